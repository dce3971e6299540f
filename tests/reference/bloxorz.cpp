// Bloxorz as the statement tells it: the block is a box of unit cubes that tips over an edge.
// Reads clean input only. Given a file with a line of moves for each solvable case, it replays
// them and prints what --route must print.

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

// It covers the cells from `low` to `low + size - 1`, in rows (axis 0) and columns (axis 1).
struct Block {
  std::array<int, 2> low{};
  std::array<int, 2> size{};
  int height = 0;

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int row = low[0]; row < low[0] + size[0]; ++row)
      for (int column = low[1]; column < low[1] + size[1]; ++column) visit(row, column);
  }
};

// Tipping over an edge trades the block's height for its size in that direction.
Block tip(Block block, char move) {
  const int axis = move == 'U' || move == 'D' ? 0 : 1;
  block.low[axis] += move == 'D' || move == 'R' ? block.size[axis] : -block.height;
  std::swap(block.size[axis], block.height);
  return block;
}

char cell_at(const Board& board, int row, int column) {
  const bool inside =
      row >= 0 && row < int(board.size()) && column >= 0 && column < int(board[0].size());
  return inside ? board[row][column] : '#';
}

bool falls(const Board& board, const Block& block) {
  bool fell = false;
  block.for_each_cell([&](int row, int column) {
    const char cell = cell_at(board, row, column);
    fell = fell || cell == '#' || (cell == 'E' && block.height == 2);
  });
  return fell;
}

bool wins(const Board& board, const Block& block) {
  return block.height == 2 && cell_at(board, block.low[0], block.low[1]) == 'O';
}

Block find_start(const Board& board) {
  int row = 0;
  while (!board[row].contains('X')) ++row;
  const int column = int(board[row].find('X'));
  const int rows = cell_at(board, row + 1, column) == 'X' ? 2 : 1;
  const int columns = cell_at(board, row, column + 1) == 'X' ? 2 : 1;
  return {{row, column}, {rows, columns}, 2 / (rows * columns)};
}

int fewest_moves(const Board& board) {
  const size_t columns = board[0].size();
  std::vector<std::array<std::array<bool, 2>, 2>> seen(board.size() * columns);
  std::queue<std::pair<Block, int>> queue;
  queue.emplace(find_start(board), 0);
  for (; !queue.empty(); queue.pop()) {
    const auto [block, moves] = queue.front();
    if (wins(board, block)) return moves;
    for (const char move : {'U', 'D', 'L', 'R'}) {
      const Block next = tip(block, move);
      if (falls(board, next)) continue;
      bool& known = seen[next.low[0] * columns + next.low[1]][next.size[0] - 1][next.size[1] - 1];
      if (!std::exchange(known, true)) queue.emplace(next, moves + 1);
    }
  }
  return -1;
}

void replay(const Board& board, const std::string& moves, int fewest) {
  Board drawn = board;
  Block block = find_start(board);
  bool legal = int(moves.size()) == fewest && moves.find_first_not_of("UDLR") == std::string::npos;
  for (size_t move = 1; move <= moves.size(); ++move) {
    block = tip(block, moves[move - 1]);
    legal = legal && !falls(board, block);
    if (!legal) break;
    block.for_each_cell([&](int row, int column) {
      if (board[row][column] != 'X' && board[row][column] != 'O')
        drawn[row][column] = "0123456789"[move % 10];
    });
  }
  std::cout << (legal && wins(board, block) ? moves : "(a shortest route to O)") << '\n';
  for (const std::string& row : drawn) std::cout << row << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::ifstream routes(argc > 1 ? argv[1] : "");
  for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
    Board board(rows);
    for (std::string& row : board) std::cin >> row;
    const int fewest = fewest_moves(board);
    std::cout << (fewest < 0 ? "Impossible" : std::to_string(fewest)) << '\n';
    if (argc == 1 || fewest < 0) continue;
    std::string moves;
    std::getline(routes, moves);
    replay(board, moves, fewest);
  }
}
