// Bloxorz: POJ 3322, http://poj.org/problem?id=3322
//          AcWing 172, https://www.acwing.com/problem/content/174/
//
// A 1x1x2 block rolls over its edges on a board with holes (#) and with fragile cells (E) that
// support it only lying down. How few rolls take it from X until it stands on O?
//
// Idea: the block's state is its top left      STANDING    HORIZONTAL    VERTICAL
// cell (B) and one of three poses. A table        B           B b           B
// says which states the board supports.                                     b
//
// Every roll costs one move, so a breadth-first search reaches each state first by a shortest
// route. It enqueues a state at most once.
//
// Complexity: O(R * C) time, and 5 bytes a cell besides the queue. Submit as C++98 or later.

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <new>
#include <stdexcept>
#include <string>
#include <vector>

// ---- The rules ----
enum Pose { STANDING, HORIZONTAL, VERTICAL };
enum Direction { UP, DOWN, LEFT, RIGHT };
const int POSE_COUNT = 3;
const int DIRECTION_COUNT = 4;

struct Roll {
  int row_delta;  // The displacement of the top left cell.
  int column_delta;
  Pose pose;  // The pose after the roll.
};

// ROLLS[pose][direction]. A roll moves B by the block's length in that direction: its new length
// going up or left, and its old length going down or right. For a standing block:
//     B b . . .   <- LEFT, -2 --   . . B . .   -- RIGHT, +1 ->   . . . B b
const Roll ROLLS[POSE_COUNT][DIRECTION_COUNT] = {
    // UP                DOWN               LEFT                 RIGHT
    {{-2, 0, VERTICAL}, {1, 0, VERTICAL}, {0, -2, HORIZONTAL}, {0, 1, HORIZONTAL}},  // STANDING
    {{-1, 0, HORIZONTAL}, {1, 0, HORIZONTAL}, {0, -1, STANDING}, {0, 2, STANDING}},  // HORIZONTAL
    {{-1, 0, STANDING}, {2, 0, STANDING}, {0, -1, VERTICAL}, {0, 1, VERTICAL}}};     // VERTICAL

// A cell is the index width * row + column, and a state is STATES_PER_CELL * cell + pose.
// One state of each cell is unused, since division by 4 is faster than division by 3.
const int STATES_PER_CELL = 4;

// No roll needs a bounds check: the board is padded with rows of holes above and below, and with
// one hole after each row. One hole is enough, since even a roll of 2 covers a cell next to the old
// position. The second padding row only keeps the index of such a state inside the table.
const int PADDING_ROWS = 2;

struct Board {
  std::string cells;  // Row after row, with the padding.
  int width;          // The column count, plus 1 for the padding.
  int start;          // The state on X.
  int target;         // The state that stands on O.
};

// `cell` is the first X in reading order, so a second X can only be to its right or below it.
Pose get_start_pose(const Board& board, std::size_t cell) {
  if (board.cells[cell + 1] == 'X') return HORIZONTAL;
  if (board.cells[cell + std::size_t(board.width)] == 'X') return VERTICAL;
  return STANDING;
}

// Fills in offsets[pose][direction]: what that roll adds to a state.
void compute_offsets(const Board& board, int offsets[POSE_COUNT][DIRECTION_COUNT]) {
  for (int pose = 0; pose < POSE_COUNT; ++pose) {
    for (int direction = 0; direction < DIRECTION_COUNT; ++direction) {
      const Roll& roll = ROLLS[pose][direction];
      const int cell_delta = roll.row_delta * board.width + roll.column_delta;
      const int pose_delta = roll.pose - pose;  // Replaces the old pose in a state with the new.
      offsets[pose][direction] = STATES_PER_CELL * cell_delta + pose_delta;
    }
  }
}

// ---- The table ----
// table[state] is one byte. At first it says whether the board supports the state. Once visited,
// it is START, or the direction of the roll that first reached it: ROLLED_UP + direction.
enum InitialEntry { BLOCKED = false, UNVISITED = true };
enum VisitedEntry { START = UNVISITED + 1, ROLLED_UP, ROLLED_DOWN, ROLLED_LEFT, ROLLED_RIGHT };
typedef unsigned char Byte;

// Overwrites the entries of the table: UNVISITED if the board supports the state, else BLOCKED.
// __restrict, the end pointer, HORIZONTAL first and the unused entry let compilers vectorise this.
void build_table(const Board& board, Byte* __restrict entries) {
  const int width = board.width;
  // The last padding row has no row below it, and no roll reaches it.
  const char* const end = board.cells.c_str() + board.cells.size() - width;
  for (const char* cell = board.cells.c_str(); cell != end; ++cell) {
    const bool is_not_hole = cell[0] != '#';
    // & is && without the branch, which scattered holes would make slow.
    entries[HORIZONTAL] = Byte(is_not_hole & (cell[1] != '#'));
    entries[VERTICAL] = Byte(is_not_hole & (cell[width] != '#'));
    entries[STANDING] = Byte(is_not_hole & (cell[0] != 'E'));
    entries[POSE_COUNT] = BLOCKED;  // The unused entry.
    entries += STATES_PER_CELL;
  }
}

// ---- The search ----
// A level is all the states at one distance from the start. The queue's head is in one level and
// its tail in the next, so it needs only two buffers, which the levels use alternately.
struct Queue {
  std::vector<int> buffers[2];
};

const int UNREACHABLE = -1;

// Returns the fewest rolls from the start to the target, or UNREACHABLE.
int find_distance(const Board& board, Byte* table, Queue& queue) {
  int offsets[POSE_COUNT][DIRECTION_COUNT];
  compute_offsets(board, offsets);
  table[board.start] = START;
  const int* head = &board.start;  // Level 0 is the start alone.
  const int* level_end = head + 1;

  for (int distance = 0; head != level_end; ++distance) {
    const bool is_target_visited = table[board.target] != UNVISITED;  // O is never BLOCKED.
    if (is_target_visited) return distance;

    // Each state of this level enqueues at most one state in each direction.
    const std::size_t capacity = DIRECTION_COUNT * std::size_t(level_end - head);
    std::vector<int>& buffer = queue.buffers[distance % 2];
    if (buffer.size() < capacity) buffer.resize(capacity);
    int* const next_level = &buffer[0];
    int* tail = next_level;  // NOLINT(misc-const-correctness): the check misses `*tail++ =`.

    while (head != level_end) {
      const int state = *head++;  // Dequeue.
      // The remainder is the pose. An unsigned one takes a single instruction.
      const int* const offset = offsets[unsigned(state) % STATES_PER_CELL];
      const int up = state + offset[UP];
      const int down = state + offset[DOWN];
      const int left = state + offset[LEFT];
      const int right = state + offset[RIGHT];

      // Written out, since a loop or a helper function is up to 50% slower.
      if (table[up] == UNVISITED) {
        table[up] = ROLLED_UP;
        *tail++ = up;  // Enqueue.
      }
      if (table[down] == UNVISITED) {
        table[down] = ROLLED_DOWN;
        *tail++ = down;
      }
      if (table[left] == UNVISITED) {
        table[left] = ROLLED_LEFT;
        *tail++ = left;
      }
      if (table[right] == UNVISITED) {
        table[right] = ROLLED_RIGHT;
        *tail++ = right;
      }
    }
    head = next_level;
    level_end = tail;
  }
  return UNREACHABLE;
}

// ---- The route ----
// The route is drawn from its end, so a cell that already has a digit shows a later move.
void draw_move(char& cell, int move) {
  if (cell == '.' || cell == 'E') cell = char('0' + move % 10);
}

// Follows the table's directions back from the target. Draws the moves, and returns their letters.
std::string trace_route(Board& board, const Byte* table, int distance) {
  const char letters[DIRECTION_COUNT] = {'U', 'D', 'L', 'R'};
  const Direction opposites[DIRECTION_COUNT] = {DOWN, UP, RIGHT, LEFT};
  int offsets[POSE_COUNT][DIRECTION_COUNT];
  compute_offsets(board, offsets);
  char* const cells = &board.cells[0];

  std::string moves(std::size_t(distance), ' ');
  int state = board.target;
  for (int move = distance; move > 0; --move) {
    const int cell = state / STATES_PER_CELL;
    const int pose = state % STATES_PER_CELL;
    draw_move(cells[cell], move);
    if (pose == HORIZONTAL) draw_move(cells[cell + 1], move);
    if (pose == VERTICAL) draw_move(cells[cell + board.width], move);

    const int direction = table[state] - ROLLED_UP;
    moves[std::size_t(move - 1)] = letters[direction];
    state += offsets[pose][opposites[direction]];
  }
  return moves;
}

// Prints the board without its padding.
void print_map(const Board& board) {
  const std::size_t width = std::size_t(board.width);
  const std::size_t end = board.cells.size() - PADDING_ROWS * width;
  for (std::size_t row_start = PADDING_ROWS * width; row_start < end; row_start += width) {
    std::fwrite(&board.cells[row_start], 1, width - 1, stdout);
    std::putchar('\n');
  }
}

// ---- Input and options. The algorithm ends here. ----
const int MAX_SIDE = 5000;
const int MAX_LINE_LENGTH = 1000000;
const char USAGE[] = "usage: bloxorz [--route | --help] < file\n";
const char HELP[] =
    "Input:   cases, each 'R C' and R rows of C cells, then '0 0'\n"
    "         . solid   # hole   E fragile   X start (one, or two side by side)   O target\n"
    "Limits:  R and C from 1 to 5000, about 1000000 bytes in a line\n"
    "--route  after the fewest rolls, print them (U, D, L, R) and number them on the map\n";

// The separators besides ASCII whitespace.
const int SEPARATOR_COUNT = 7;
const char* const SEPARATORS[SEPARATOR_COUNT] = {
    "\x1A",          // Ctrl-Z
    "\xEF\xBB\xBF",  // Byte-order mark
    "\xC2\xA0",      // No-break space
    "\xE2\x80\x8B",  // Zero-width space
    "\xE3\x80\x80",  // Full-width space
    "```",           // Markdown fence
    "*/",            // End of a comment
};

// Returns the length in bytes of the separator that `text` starts with, or 0.
std::size_t match_separator(const char* text) {
  // Fast paths for the most frequent bytes.
  if (*text == '.' || *text == '#') return 0;
  if (*text == ' ') return 1;

  if (std::isspace(Byte(*text))) return 1;
  for (int index = 0; index < SEPARATOR_COUNT; ++index) {
    if (*text != *SEPARATORS[index]) continue;
    const std::size_t length = std::strlen(SEPARATORS[index]);
    if (std::strncmp(text, SEPARATORS[index], length) == 0) return length;
  }
  return 0;
}

// Returns the cell that `byte` stands for, or 0.
char parse_cell(char byte) {
  if (byte == '.' || byte == '#') return byte;
  if (byte == 'E' || byte == 'e') return 'E';
  if (byte == 'X' || byte == 'x') return 'X';
  if (byte == 'O' || byte == 'o') return 'O';
  return 0;
}

std::string format_integer(long value) {
  char text[24];
  std::sprintf(text, "%ld", value);
  return text;
}

// An unprintable byte is shown in hexadecimal, so that it cannot corrupt the terminal.
std::string format_byte(Byte byte) {
  char text[16];
  std::sprintf(text, std::isgraph(byte) ? "'%c'" : "byte 0x%02X", byte);
  return text;
}

// `column` counts from 1, and 0 leaves it out.
std::runtime_error make_error(const std::string& message, long line_number, long column = 0) {
  std::string location = "line " + format_integer(line_number);
  if (column > 0) location += ", column " + format_integer(column);
  return std::runtime_error(location + ": " + message);
}

// Splits stdin into tokens. It reads one line at a time, so a typed case is answered at once.
// A Reader must be static: that zeroes `line` at no cost, and keeps it off a judge's small stack.
class Reader {
  char line[MAX_LINE_LENGTH + 3];  // With room for CR, LF and NUL. Zeroed from line_end on.
  const char* line_end;
  const char* cursor;
  long line_number;

 public:
  Reader() : line_end(line), cursor(line), line_number(0) {}

  long get_line_number() const { return line_number; }

  void reject(const std::string& message) const { throw make_error(message, line_number); }

  // Skips separators, and returns whether this line has another token.
  bool find_token_in_line() {
    while (cursor != line_end) {
      const std::size_t length = match_separator(cursor);
      if (length == 0) return true;
      cursor += length;
    }
    return false;
  }

  // Skips separators, and returns whether the input has another token.
  bool find_token() {
    while (!find_token_in_line())
      if (!read_line()) return false;
    return true;
  }

  bool is_at_integer() const {
    char* end = NULL;
    std::strtol(cursor, &end, 10);
    return is_token_end(end);
  }

  // Returns the token at the cursor as cells, or an empty string if it contains anything else.
  std::string read_label_token() {
    std::string cells;
    if (append_cells(cells)) return cells;
    while (!is_token_end(cursor)) ++cursor;
    return "";
  }

  // `expected` describes the integer in an error message.
  int read_integer(int minimum, int maximum, const char* expected) {
    if (!find_token()) reject_cursor(expected);
    char* end = NULL;
    const long value = std::strtol(cursor, &end, 10);
    if (end == cursor) reject_cursor(expected);
    if (value < minimum || value > maximum) reject(std::string("expected ") + expected);
    cursor = end;
    return int(value);
  }

  // Appends a row to `cells`: the next token if it is as long as a row, else the rest of its line.
  void read_row(std::string& cells, int column_count) {
    if (!find_token()) reject_cursor("another row");
    const std::size_t length = std::size_t(column_count);
    if (std::strspn(cursor, ".#EXO") == length && is_token_end(cursor + length)) {
      cells.append(cursor, length);  // Fast path: the row is already validated.
      cursor += length;
      return;
    }
    if (is_at_integer()) reject_cursor("another row");
    const std::size_t row_start = cells.size();
    append_row_token(cells);
    if (cells.size() - row_start == length) return;
    while (find_token_in_line()) append_row_token(cells);
    const int cell_count = int(cells.size() - row_start);
    if (cell_count != column_count)
      reject("this row has " + format_integer(cell_count) + " cells, expected " +
             format_integer(column_count));
  }

 private:
  bool is_token_end(const char* text) const { return text == line_end || match_separator(text); }

  // Appends the cells at the cursor, and returns whether the token ends after them.
  bool append_cells(std::string& cells) {
    while (const char cell = parse_cell(*cursor)) {
      cells += cell;
      ++cursor;
    }
    return is_token_end(cursor);
  }

  void append_row_token(std::string& cells) {
    if (!append_cells(cells)) reject_cursor("one of . # E X O");
  }

  // Rejects the byte at the cursor, or the end of the input.
  void reject_cursor(const std::string& expected) const {
    if (cursor == line_end) reject("the input ends, expected " + expected);
    long column = 1;
    for (const char* byte = line; byte != cursor; ++byte)
      if ((*byte & 0xC0) != 0x80) ++column;  // A UTF-8 continuation byte is no new column.
    const std::string actual = format_byte(Byte(*cursor));
    throw make_error("unexpected " + actual + ", expected " + expected, line_number, column);
  }

  // Returns false at the end of the input.
  bool read_line() {
    if (std::feof(stdin)) return false;
    ++line_number;
    std::memset(line, 0, std::size_t(line_end - line));
    const bool has_line = std::fgets(line, sizeof line, stdin) != NULL;
    if (std::ferror(stdin)) throw std::runtime_error("cannot read stdin");
    cursor = line;
    line_end = line + std::strlen(line);
    const bool has_newline = line_end != line && line_end[-1] == '\n';
    if (has_line && !has_newline) check_last_line();
    return has_line;
  }

  // Only the last line may lack a newline. Otherwise it did not fit, or a NUL stopped strlen early.
  void check_last_line() const {
    const std::size_t unused_size = sizeof line - 1 - std::size_t(line_end - line);
    if (unused_size == 0) reject("this line is too long, expected at most 1000000 bytes");
    // line_end is a NUL, so the rest is zeroed if each byte equals the next.
    const bool has_hidden_text = std::memcmp(line_end, line_end + 1, unused_size) != 0;
    if (has_hidden_text || !std::feof(stdin)) reject("found a NUL byte; save the input as UTF-8");
  }
};

const std::size_t NOT_FOUND = std::string::npos;

// Labels, such as "Sample Input", are the lines above the first one that starts with an integer.
// So that no board is skipped as a label, a line of 3 or more cells and nothing else is an error,
// and so are consecutive tokens of cells that include both an X and an O.
// Returns whether there were labels.
bool skip_labels(Reader& reader) {
  const char* const message = "found a row, expected 'R C' to start a line above it";
  bool has_labels = false;
  bool has_start = false;  // In the latest consecutive tokens of cells.
  bool has_target = false;
  while (reader.find_token() && !reader.is_at_integer()) {
    has_labels = true;
    bool has_text = false;
    std::size_t cell_count = 0;
    while (reader.find_token_in_line()) {
      const std::string cells = reader.read_label_token();
      if (cells.empty()) has_text = true;
      cell_count += cells.size();
      has_start = !cells.empty() && (has_start || cells.find('X') != NOT_FOUND);
      has_target = !cells.empty() && (has_target || cells.find('O') != NOT_FOUND);
      if (has_start && has_target) reader.reject(message);
    }
    if (!has_text && cell_count >= 3) reader.reject(message);
  }
  return has_labels;
}

// Returns the state on X. line_numbers[row] is the input line of each row of board.cells.
int find_start(const Reader& reader, const Board& board, const long* line_numbers) {
  const std::string& cells = board.cells;
  const std::size_t width = std::size_t(board.width);
  const std::size_t first = cells.find('X');
  if (first == NOT_FOUND) reader.reject("this board has no X, expected a start");
  const Pose pose = get_start_pose(board, first);

  const std::size_t other_half = pose == HORIZONTAL ? first + 1 : first + width;
  std::size_t extra = cells.find('X', first + 1);
  if (extra == other_half) extra = cells.find('X', extra + 1);
  if (extra != NOT_FOUND)
    throw make_error("found another X, expected one, or two side by side",
                     line_numbers[extra / width]);
  return STATES_PER_CELL * int(first) + pose;
}

// Returns the state that stands on O.
int find_target(const Reader& reader, const Board& board, const long* line_numbers) {
  const std::size_t width = std::size_t(board.width);
  const std::size_t first = board.cells.find('O');
  if (first == NOT_FOUND) reader.reject("this board has no O, expected a target");
  const std::size_t extra = board.cells.find('O', first + 1);
  if (extra != NOT_FOUND)
    throw make_error("found another O, expected only one", line_numbers[extra / width]);
  return STATES_PER_CELL * int(first) + STANDING;
}

// Returns false at the closing "0 0".
bool read_board(Reader& reader, Board& board) {
  const int row_count =
      reader.read_integer(0, MAX_SIDE, "R, the number of rows of a new board, up to 5000");
  if (row_count == 0) {
    reader.read_integer(0, 0, "a second 0, since '0 0' ends the input");
    return false;
  }
  const int column_count =
      reader.read_integer(1, MAX_SIDE, "C, the number of columns, from 1 to 5000");

  board.width = column_count + 1;
  const std::size_t width = std::size_t(board.width);
  board.cells.assign(PADDING_ROWS * width, '#');
  board.cells.reserve((std::size_t(row_count) + 2 * PADDING_ROWS) * width);
  long line_numbers[PADDING_ROWS + MAX_SIDE];
  for (int row = PADDING_ROWS; row < PADDING_ROWS + row_count; ++row) {
    reader.read_row(board.cells, column_count);
    board.cells += '#';
    line_numbers[row] = reader.get_line_number();
  }
  board.cells.append(PADDING_ROWS * width, '#');
  board.start = find_start(reader, board, line_numbers);
  board.target = find_target(reader, board, line_numbers);
  return true;
}

void solve_cases(bool show_route) {
  static Reader reader;
  // Each case overwrites these. Reusing their memory saves page faults.
  Board board;
  std::vector<Byte> table;
  Queue queue;

  const bool has_labels = skip_labels(reader);
  while (read_board(reader, board)) {
    const std::size_t state_count = STATES_PER_CELL * board.cells.size();
    if (state_count > table.capacity()) std::vector<Byte>().swap(table);  // Free before growing.
    table.resize(state_count);
    build_table(board, &table[0]);
    const int distance = find_distance(board, &table[0], queue);
    if (distance == UNREACHABLE) {
      std::puts("Impossible");
    } else {
      std::printf("%d\n", distance);
      if (show_route) {
        std::puts(trace_route(board, &table[0], distance).c_str());
        print_map(board);
      }
    }
    if (!reader.find_token()) break;  // The closing "0 0" is optional.
  }
  if (has_labels && board.cells.empty())
    reader.reject("found only labels above '0 0', expected 'R C' and a board");
}

int report_error(const char* message) {
  std::fflush(stdout);  // The earlier answers come first.
  std::fprintf(stderr, "bloxorz: %s\n", message);
  return 1;
}

int main(int argc, char** argv) {
  const std::string option = argc == 2 ? argv[1] : "";
  if (argc > 1 && option != "--route" && option != "--help") {
    std::fputs(USAGE, stderr);
    return 2;
  }
  try {
    if (option == "--help") {
      std::printf("%s%s", USAGE, HELP);
    } else {
      solve_cases(option == "--route");
    }
  } catch (const std::runtime_error& error) {
    return report_error(error.what());
  } catch (const std::bad_alloc&) {
    return report_error("out of memory");
  }
  std::fflush(stdout);
  if (std::ferror(stdout)) return report_error("cannot write to stdout");
  return 0;
}
