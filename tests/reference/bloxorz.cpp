// Bloxorz, simulated as the statement defines it: the block is a cuboid that rolls over an edge.
// Reads clean input only. Given a file with a line of moves for each solvable case, it replays
// them and prints the expected output of --route.

#include <array>
#include <cstddef>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace {

using Board = std::vector<std::string>;

// It covers the cells from `corner` to `corner + size - 1`, in rows (axis 0) and columns (axis 1).
struct Block {
  std::array<int, 2> corner{};
  std::array<int, 2> size{};
  int height = 0;

  template <class Visitor>
  void for_each_cell(Visitor visit_cell) const {
    for (int row = corner[0]; row < corner[0] + size[0]; ++row)
      for (int column = corner[1]; column < corner[1] + size[1]; ++column) visit_cell(row, column);
  }
};

// A roll swaps the block's height with its size along the axis of the move.
Block roll_block(Block block, char move) {
  const int axis = move == 'U' || move == 'D' ? 0 : 1;
  block.corner[axis] += move == 'D' || move == 'R' ? block.size[axis] : -block.height;
  std::swap(block.size[axis], block.height);
  return block;
}

char get_cell(const Board& board, int row, int column) {
  const bool is_inside =
      row >= 0 && row < int(board.size()) && column >= 0 && column < int(board[0].size());
  return is_inside ? board[row][column] : '#';
}

bool is_supported(const Board& board, const Block& block) {
  bool has_support = true;
  block.for_each_cell([&](int row, int column) {
    const char cell = get_cell(board, row, column);
    if (cell == '#' || (cell == 'E' && block.height == 2)) has_support = false;
  });
  return has_support;
}

bool is_on_target(const Board& board, const Block& block) {
  return block.height == 2 && get_cell(board, block.corner[0], block.corner[1]) == 'O';
}

Block find_start(const Board& board) {
  int row = 0;
  while (!board[row].contains('X')) ++row;
  const int column = int(board[row].find('X'));
  const int row_count = get_cell(board, row + 1, column) == 'X' ? 2 : 1;
  const int column_count = get_cell(board, row, column + 1) == 'X' ? 2 : 1;
  return {{row, column}, {row_count, column_count}, 2 / (row_count * column_count)};
}

int find_distance(const Board& board) {
  const size_t column_count = board[0].size();
  std::vector<std::array<std::array<bool, 2>, 2>> visited(board.size() * column_count);
  std::queue<std::pair<Block, int>> queue;
  queue.emplace(find_start(board), 0);
  for (; !queue.empty(); queue.pop()) {
    const auto [block, distance] = queue.front();
    if (is_on_target(board, block)) return distance;
    for (const char move : {'U', 'D', 'L', 'R'}) {
      const Block next_block = roll_block(block, move);
      if (!is_supported(board, next_block)) continue;
      bool& is_visited = visited[next_block.corner[0] * column_count + next_block.corner[1]]
                                [next_block.size[0] - 1][next_block.size[1] - 1];
      if (!std::exchange(is_visited, true)) queue.emplace(next_block, distance + 1);
    }
  }
  return -1;
}

void replay_moves(const Board& board, const std::string& moves, int distance) {
  Board route_map = board;
  Block block = find_start(board);
  bool is_legal =
      int(moves.size()) == distance && moves.find_first_not_of("UDLR") == std::string::npos;
  for (size_t move = 1; move <= moves.size(); ++move) {
    block = roll_block(block, moves[move - 1]);
    is_legal = is_legal && is_supported(board, block);
    if (!is_legal) break;
    block.for_each_cell([&](int row, int column) {
      if (board[row][column] != 'X' && board[row][column] != 'O')
        route_map[row][column] = "0123456789"[move % 10];
    });
  }
  std::cout << (is_legal && is_on_target(board, block) ? moves : "(a shortest route to O)") << '\n';
  for (const std::string& row : route_map) std::cout << row << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::ifstream moves_file(argc > 1 ? argv[1] : "");
  for (int row_count = 0, column_count = 0;
       std::cin >> row_count >> column_count && row_count > 0;) {
    Board board(row_count);
    for (std::string& row : board) std::cin >> row;
    const int distance = find_distance(board);
    std::cout << (distance < 0 ? "Impossible" : std::to_string(distance)) << '\n';
    if (argc == 1 || distance < 0) continue;
    std::string moves;
    std::getline(moves_file, moves);
    replay_moves(board, moves, distance);
  }
}
