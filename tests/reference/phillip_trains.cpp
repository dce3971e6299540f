// Phillip and Trains as the statement tells it: the trains really move, and Philip is in every
// row that he could be in. Reads clean input only. Given a file with a line of moves for each
// YES, it replays them and prints what --route must print.

#include <array>
#include <cstddef>
#include <deque>
#include <fstream>
#include <iostream>
#include <set>
#include <string>

namespace {

using Map = std::array<std::string, 3>;

std::set<int> sidestep(const std::set<int>& rows, const std::string& choices) {
  std::set<int> moved;
  for (const int row : rows) {
    for (const char move : choices) {
      if (move == 'U' && row > 0) moved.insert(row - 1);
      if (move == '-') moved.insert(row);
      if (move == 'D' && row < 2) moved.insert(row + 1);
    }
  }
  return moved;
}

// Plays the game with the given moves, or with every move if `moves` is null. When it follows
// given moves, it marks in `drawn` each cell of the first picture that passes under Philip.
bool escapes(const Map& map, const std::string* moves, Map& drawn) {
  std::array<std::deque<char>, 3> tunnel;
  std::set<int> rows;
  for (int row = 0; row < 3; ++row) {
    tunnel[row].assign(map[row].begin(), map[row].end());
    if (map[row][0] == 's') rows.insert(row);
  }
  const size_t length = map[0].size();
  size_t column = 0;
  size_t rolled_out = 0;
  const auto collide = [&] {
    for (int row = 0; row < 3; ++row) {
      if (tunnel[row][column] != '.') rows.erase(row);
      if (moves && rows.contains(row) && column + rolled_out < length)
        drawn[row][column + rolled_out] = "0123456789"[column % 10];
    }
  };
  while (column + 1 < length && !rows.empty()) {
    ++column;
    collide();
    rows = sidestep(rows, moves ? moves->substr(column - 1, 1) : "U-D");
    collide();
    for (int step = 0; step < 2; ++step) {
      for (std::deque<char>& row : tunnel) {
        row.pop_front();
        row.push_back('.');
      }
      ++rolled_out;
      collide();
    }
  }
  return !rows.empty();
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::ifstream routes(argc > 1 ? argv[1] : "");
  int sets = 0;
  for (std::cin >> sets; sets > 0; --sets) {
    size_t length = 0;
    size_t trains = 0;
    Map map;
    std::cin >> length >> trains >> map[0] >> map[1] >> map[2];
    Map drawn = map;
    const bool possible = escapes(map, nullptr, drawn);
    std::cout << (possible ? "YES\n" : "NO\n");
    if (argc == 1 || !possible) continue;
    std::string moves;
    std::getline(routes, moves);
    const bool legal = moves.size() == length - 1 && escapes(map, &moves, drawn);
    std::cout << (legal ? moves : "(n - 1 safe moves)") << '\n';
    for (const std::string& row : drawn) std::cout << row << '\n';
  }
}
