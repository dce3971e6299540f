// Phillip and Trains as contestants write it. It is right on the judge's input, and relies on
// trains of two cells. The tests plant bugs in it, and the benchmark races it.

#include <cstdio>
#include <cstring>

char map[3][110];
bool seen[3][110];

bool train(int row, int column) { return 'A' <= map[row][column] && map[row][column] <= 'Z'; }

// NOLINTNEXTLINE(misc-no-recursion): the usual solution, and 34 calls deep at most.
bool escapes(int row, int column, int length) {
  if (column >= length - 1) return true;
  if (seen[row][column] || train(row, column + 1)) return false;
  seen[row][column] = true;
  for (int to = row > 0 ? row - 1 : 0; to <= row + 1 && to < 3; ++to)
    if (!train(to, column + 1) && !train(to, column + 3) && escapes(to, column + 3, length))
      return true;
  return false;
}

int main() {
  int sets = 0;
  int length = 0;
  for (std::scanf("%d", &sets); sets > 0; --sets) {
    std::memset(map, 0, sizeof map);
    std::memset(seen, 0, sizeof seen);
    std::scanf("%d %*d %s %s %s", &length, map[0], map[1], map[2]);
    int start = 0;
    while (map[start][0] != 's') ++start;
    std::puts(escapes(start, 0, length) ? "YES" : "NO");
  }
}
