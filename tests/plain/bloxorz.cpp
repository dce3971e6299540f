// Bloxorz as contestants write it. It is correct on the judge's input, and relies on the border.
// The tests apply mutations to it, and it is the benchmark's default baseline.

#include <cstdio>
#include <cstring>

struct State {
  int row;
  int column;
  int pose;  // 0 standing, 1 horizontal, 2 vertical
};

const int SIDE = 502;
// Indexed by the pose, and then by the direction: up, down, left, right.
const int ROW_DELTAS[3][4] = {{-2, 1, 0, 0}, {-1, 1, 0, 0}, {-1, 2, 0, 0}};
const int COLUMN_DELTAS[3][4] = {{0, 0, -2, 1}, {0, 0, -1, 2}, {0, 0, -1, 1}};
const int NEXT_POSES[3][4] = {{2, 2, 1, 1}, {1, 1, 0, 0}, {0, 0, 2, 2}};
char cells[SIDE][SIDE];
int distances[SIDE][SIDE][3];  // -1 for an unvisited state.
State queue[3 * SIDE * SIDE];
int head;
int tail;
int answer;

// Enqueues the state if it is unvisited and the board supports it.
void visit_state(int row, int column, int pose, int distance) {
  if (row < 0 || column < 0 || cells[row][column] == '#') return;
  if (distances[row][column][pose] >= 0) return;
  if (pose == 0 && cells[row][column] == 'E') return;
  if (pose == 1 && cells[row][column + 1] == '#') return;
  if (pose == 2 && cells[row + 1][column] == '#') return;
  distances[row][column][pose] = distance;
  const State state = {row, column, pose};
  queue[tail++] = state;
}

// The row and the column are those of the top left X.
void visit_start(int row, int column) {
  int pose = 0;
  if (cells[row][column + 1] == 'X') pose = 1;
  if (cells[row + 1][column] == 'X') pose = 2;
  visit_state(row, column, pose, 0);
}

void search_board() {
  while (head != tail) {
    const State state = queue[head++];
    const int pose = state.pose;
    const int distance = distances[state.row][state.column][pose];
    if (pose == 0 && cells[state.row][state.column] == 'O') {
      answer = distance;
      return;
    }
    for (int direction = 0; direction < 4; ++direction)
      visit_state(state.row + ROW_DELTAS[pose][direction],
                  state.column + COLUMN_DELTAS[pose][direction], NEXT_POSES[pose][direction],
                  distance + 1);
  }
}

int main() {
  int row_count = 0;
  int column_count = 0;
  while (std::scanf("%d %d", &row_count, &column_count) == 2 && row_count > 0) {
    for (int row = 0; row < row_count; ++row) std::scanf("%s", cells[row]);
    std::memset(distances, -1, row_count * sizeof distances[0]);
    head = tail = 0;
    answer = -1;
    for (int row = 0; row < row_count; ++row)
      for (int column = 0; column < column_count; ++column)
        if (cells[row][column] == 'X' && cells[row - 1][column] != 'X' &&
            cells[row][column - 1] != 'X')
          visit_start(row, column);
    search_board();
    std::printf(answer < 0 ? "Impossible\n" : "%d\n", answer);
  }
}
