// Bloxorz as contestants write it. It is right on the judge's input, and relies on the border.
// The tests plant bugs in it, and the benchmark races it.

#include <cstdio>
#include <cstring>

struct State {
  int r;
  int c;
  int pose;  // 0 standing, 1 horizontal, 2 vertical
};

const int N = 502;
const int DR[3][4] = {{-2, 1, 0, 0}, {-1, 1, 0, 0}, {-1, 2, 0, 0}};
const int DC[3][4] = {{0, 0, -2, 1}, {0, 0, -1, 2}, {0, 0, -1, 1}};
const int POSE[3][4] = {{2, 2, 1, 1}, {1, 1, 0, 0}, {0, 0, 2, 2}};
char map[N][N];
int dist[N][N][3];
State queue[3 * N * N];
int head;
int tail;
int answer;

void visit(int r, int c, int pose, int moves) {
  if (r < 0 || c < 0 || map[r][c] == '#' || dist[r][c][pose] >= 0) return;
  if (pose == 0 && map[r][c] == 'E') return;
  if (pose == 1 && map[r][c + 1] == '#') return;
  if (pose == 2 && map[r + 1][c] == '#') return;
  dist[r][c][pose] = moves;
  const State state = {r, c, pose};
  queue[tail++] = state;
}

void visit_start(int r, int c) {
  int pose = 0;
  if (map[r][c + 1] == 'X') pose = 1;
  if (map[r + 1][c] == 'X') pose = 2;
  visit(r, c, pose, 0);
}

void search() {
  while (head != tail) {
    const State state = queue[head++];
    const int pose = state.pose;
    const int moves = dist[state.r][state.c][pose];
    if (pose == 0 && map[state.r][state.c] == 'O') {
      answer = moves;
      return;
    }
    for (int way = 0; way < 4; ++way)
      visit(state.r + DR[pose][way], state.c + DC[pose][way], POSE[pose][way], moves + 1);
  }
}

int main() {
  int rows = 0;
  int columns = 0;
  while (std::scanf("%d %d", &rows, &columns) == 2 && rows > 0) {
    for (int r = 0; r < rows; ++r) std::scanf("%s", map[r]);
    std::memset(dist, -1, rows * sizeof dist[0]);
    head = tail = 0;
    answer = -1;
    for (int r = 0; r < rows; ++r)
      for (int c = 0; c < columns; ++c)
        if (map[r][c] == 'X' && map[r - 1][c] != 'X' && map[r][c - 1] != 'X') visit_start(r, c);
    search();
    std::printf(answer < 0 ? "Impossible\n" : "%d\n", answer);
  }
}
