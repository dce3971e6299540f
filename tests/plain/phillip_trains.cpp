// Phillip and Trains as contestants write it: a depth-first search, with the trains held still.
// It is correct on the judge's input, and relies on trains of at least two cells.
// The tests apply mutations to it, and it is the benchmark's default baseline.

#include <cstdio>
#include <cstring>

char cells[3][110];
bool visited[3][110];

bool is_train(int row, int column) {
  return 'A' <= cells[row][column] && cells[row][column] <= 'Z';
}

// NOLINTNEXTLINE(misc-no-recursion): the usual solution, and 34 calls deep at most.
bool can_reach_exit(int row, int column, int column_count) {
  if (column >= column_count - 1) return true;
  if (visited[row][column] || is_train(row, column + 1)) return false;
  visited[row][column] = true;
  for (int next_row = row > 0 ? row - 1 : 0; next_row <= row + 1 && next_row < 3; ++next_row) {
    // A train at column + 2 also covers one of these two cells.
    if (is_train(next_row, column + 1) || is_train(next_row, column + 3)) continue;
    if (can_reach_exit(next_row, column + 3, column_count)) return true;
  }
  return false;
}

int main() {
  int set_count = 0;
  int column_count = 0;
  for (std::scanf("%d", &set_count); set_count > 0; --set_count) {
    std::memset(cells, 0, sizeof cells);
    std::memset(visited, 0, sizeof visited);
    std::scanf("%d %*d %s %s %s", &column_count, cells[0], cells[1], cells[2]);
    int start_row = 0;
    while (cells[start_row][0] != 's') ++start_row;
    std::puts(can_reach_exit(start_row, 0, column_count) ? "YES" : "NO");
  }
}
