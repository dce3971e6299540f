// Phillip and Trains, simulated as the statement defines it: the trains move, and a set holds every
// row that Philip can be in. Reads clean input only. Given a file with a line of moves for each
// YES, it replays them and prints the expected output of --route.

#include <array>
#include <cstddef>
#include <deque>
#include <fstream>
#include <iostream>
#include <set>
#include <string>

namespace {

using Map = std::array<std::string, 3>;

std::set<int> apply_moves(const std::set<int>& rows, const std::string& moves) {
  std::set<int> next_rows;
  for (const int row : rows) {
    for (const char move : moves) {
      if (move == 'U' && row > 0) next_rows.insert(row - 1);
      if (move == '-') next_rows.insert(row);
      if (move == 'D' && row < 2) next_rows.insert(row + 1);
    }
  }
  return next_rows;
}

// Simulates the given moves, or every move if `moves` is null. With given moves, it marks in
// route_map each cell of the initial map that Philip occupies.
bool can_reach_exit(const Map& map, const std::string* moves, Map& route_map) {
  std::array<std::deque<char>, 3> tunnel;
  std::set<int> rows;
  for (int row = 0; row < 3; ++row) {
    tunnel[row].assign(map[row].begin(), map[row].end());
    if (map[row][0] == 's') rows.insert(row);
  }
  const size_t column_count = map[0].size();
  size_t column = 0;
  size_t train_offset = 0;
  const auto remove_collisions = [&] {
    for (int row = 0; row < 3; ++row) {
      if (tunnel[row][column] != '.') rows.erase(row);
      if (moves && rows.contains(row) && column + train_offset < column_count)
        route_map[row][column + train_offset] = "0123456789"[column % 10];
    }
  };
  while (column + 1 < column_count && !rows.empty()) {
    ++column;
    remove_collisions();
    rows = apply_moves(rows, moves ? moves->substr(column - 1, 1) : "U-D");
    remove_collisions();
    for (int step = 0; step < 2; ++step) {
      for (std::deque<char>& row : tunnel) {
        row.pop_front();
        row.push_back('.');
      }
      ++train_offset;
      remove_collisions();
    }
  }
  return !rows.empty();
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::ifstream moves_file(argc > 1 ? argv[1] : "");
  int set_count = 0;
  for (std::cin >> set_count; set_count > 0; --set_count) {
    size_t column_count = 0;
    size_t train_count = 0;
    Map map;
    std::cin >> column_count >> train_count >> map[0] >> map[1] >> map[2];
    Map route_map = map;
    const bool is_solvable = can_reach_exit(map, nullptr, route_map);
    std::cout << (is_solvable ? "YES\n" : "NO\n");
    if (argc == 1 || !is_solvable) continue;
    std::string moves;
    std::getline(moves_file, moves);
    const bool is_legal =
        moves.size() == column_count - 1 && can_reach_exit(map, &moves, route_map);
    std::cout << (is_legal ? moves : "(n - 1 safe moves)") << '\n';
    for (const std::string& row : route_map) std::cout << row << '\n';
  }
}
