// Phillip and Trains: Codeforces 585B, https://codeforces.com/problemset/problem/585/B
//
// Philip runs along a tunnel of 3 rows. Each turn he steps right, may step up or down, and then
// every train moves two columns left. Can he reach the last column without meeting a train?
//
// Idea: only the distance between Philip and the trains matters, so hold the trains still and
// give their two steps to him. A turn then carries him three columns over a fixed map:
//
//     column  0 1 2 3 4       a  his step right
//             s a . . .       b  his step down (or up, or none)
//             . b c d e       c, d  the trains' two steps       e  his next step right
//
// Why it is right: once the trains have moved m columns, the cell at column c holds what the map
// shows at column c + m. So the map is asked exactly the statement's questions, one for each
// moment. After turn t he is at column 3t of it, and the cells that he must find empty in his new
// row are four in a line, b to e. Step e starts the next turn, but he takes it in this row whatever
// he does after it, so it belongs to this state. No train lies beyond the map, so from its last
// column on he is safe, and can walk to the real exit.
//
// A table says which (turn, row) states have their four cells empty, and a breadth-first search
// looks for a path through them.
//
// Complexity: O(n) time and memory for a tunnel of n columns. Submit as C++20 or later.

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

// ---- The rules ----
constexpr std::size_t ROW_COUNT = 3;
constexpr std::size_t COLUMNS_PER_TURN = 3;  // One step of Philip's, and two of the trains'.
constexpr std::size_t MAX_COLUMN_COUNT = 100'000;

struct Tunnel {
  std::size_t column_count = 0;
  std::size_t start_row = 0;
  std::array<std::string, ROW_COUNT> rows;  // Padded with dots: the last turn looks past the end.
};

// Philip after this many turns: in this row, at column COLUMNS_PER_TURN * turn of the map.
struct State {
  std::size_t turn;
  std::size_t row;
};

// Returns the turn that takes him to the last column of the map, or past it.
constexpr std::size_t get_last_turn(std::size_t column_count) {
  const std::size_t distance = column_count - 1;
  return (distance + COLUMNS_PER_TURN - 1) / COLUMNS_PER_TURN;  // Rounded up.
}

constexpr std::size_t MAX_TURN_COUNT = get_last_turn(MAX_COLUMN_COUNT) + 1;  // With turn 0.

// ---- The table ----
enum class Status : std::uint8_t { BLOCKED, UNVISITED, VISITED };

struct Entry {
  Status status;
  std::size_t parent_row;  // Of a visited state: Philip's row in the turn before.
};

// table[turn][row]
using Table = std::array<std::array<Entry, ROW_COUNT>, MAX_TURN_COUNT>;

// Overwrites the status of each state of this tunnel.
void build_table(const Tunnel& tunnel, Table& table) {
  const std::size_t last_turn = get_last_turn(tunnel.column_count);
  for (std::size_t row = 0; row < ROW_COUNT; ++row) {
    const std::string_view cells = tunnel.rows[row];
    // Turn 0 has only the next step right.
    table[0][row].status = cells[1] == '.' ? Status::UNVISITED : Status::BLOCKED;
    for (std::size_t turn = 1; turn <= last_turn; ++turn) {
      const std::string_view four_cells(&cells[COLUMNS_PER_TURN * turn - 2], 4);  // Cells b to e.
      table[turn][row].status = four_cells == "...." ? Status::UNVISITED : Status::BLOCKED;
    }
  }
}

// ---- The search ----
// Each state is enqueued at most once, so an array holds them all. It is faster than std::queue.
using Queue = std::array<State, MAX_TURN_COUNT * ROW_COUNT>;

// Returns a state in which Philip has survived the last turn, if there is one.
std::optional<State> find_final_state(const Tunnel& tunnel, Table& table, Queue& queue) {
  if (table[0][tunnel.start_row].status == Status::BLOCKED) return std::nullopt;
  const std::size_t last_turn = get_last_turn(tunnel.column_count);
  std::size_t head = 0;
  std::size_t tail = 0;
  queue[tail++] = {.turn = 0, .row = tunnel.start_row};  // Unmarked: no move returns to turn 0.

  while (head != tail) {
    const State state = queue[head++];
    if (state.turn == last_turn) return state;

    const auto visit_row = [&](std::size_t row) {
      Entry& entry = table[state.turn + 1][row];
      if (entry.status != Status::UNVISITED) return;
      entry = {.status = Status::VISITED, .parent_row = state.row};
      queue[tail++] = {.turn = state.turn + 1, .row = row};
    };
    visit_row(state.row);  // Staying comes first, so the route leaves a row only when it must.
    if (state.row > 0) visit_row(state.row - 1);
    if (state.row + 1 < ROW_COUNT) visit_row(state.row + 1);
  }
  return std::nullopt;
}

// ---- The route ----
// Follows the parent rows back from final_state. Draws cells a to d of the diagram for each turn,
// and returns the moves. Those after the last turn stay '-': he is past every train by then.
std::string trace_route(Tunnel& tunnel, const Table& table, State final_state) {
  std::string moves(tunnel.column_count - 1, '-');
  std::size_t row = final_state.row;
  for (std::size_t turn = final_state.turn; turn > 0; --turn) {
    const std::size_t parent_row = table[turn][row].parent_row;
    if (row < parent_row) moves[turn - 1] = 'U';
    if (row > parent_row) moves[turn - 1] = 'D';

    const char digit = static_cast<char>('0' + turn % 10);
    const std::size_t column = COLUMNS_PER_TURN * (turn - 1) + 1;  // After his step right.
    tunnel.rows[parent_row][column] = digit;
    std::fill_n(&tunnel.rows[row][column], COLUMNS_PER_TURN, digit);
    row = parent_row;
  }
  return moves;
}

// Prints the rows without their padding.
void print_map(const Tunnel& tunnel) {
  for (const std::string& cells : tunnel.rows) {
    std::fwrite(cells.data(), 1, tunnel.column_count, stdout);
    std::putchar('\n');
  }
}

// ---- Input and options. The algorithm ends here. ----
constexpr std::size_t MAX_LINE_LENGTH = 1'000'000;
constexpr const char* CELLS = ".ABCDEFGHIJKLMNOPQRSTUVWXYZs";
constexpr const char* USAGE = "usage: phillip_trains [--route | --help] < file\n";
constexpr const char* HELP =
    "Input:   't', then t sets, each 'n k' and 3 rows of n cells\n"
    "         . empty   s Philip, in the first column   A-Z one of the k trains\n"
    "Limits:  t from 0 to 1000000000, n from 1 to 100000, about 1000000 bytes in a line\n"
    "--route  after each YES, print his moves (U, D or -) and number them on the map\n";

// The separators besides ASCII whitespace.
constexpr auto SEPARATORS = std::to_array<std::string_view>({
    "\x1A",          // Ctrl-Z
    "\xEF\xBB\xBF",  // Byte-order mark
    "\xC2\xA0",      // No-break space
    "\xE2\x80\x8B",  // Zero-width space
    "\xE3\x80\x80",  // Full-width space
    "```",           // Markdown fence
    "*/",            // End of a comment
});

// Returns the length in bytes of the separator that the non-empty `text` starts with, or 0.
std::size_t match_separator(std::string_view text) {
  // Fast paths for the most frequent bytes.
  if (text[0] == '.') return 0;
  if (text[0] == ' ') return 1;

  if (std::isspace(static_cast<unsigned char>(text[0]))) return 1;
  for (const std::string_view separator : SEPARATORS)
    if (text[0] == separator[0] && text.starts_with(separator)) return separator.size();
  return 0;
}

bool is_token_end(std::string_view text) { return text.empty() || match_separator(text) > 0; }

// Returns the cell that `byte` stands for, or 0. Lower-case letters other than s are trains too.
char parse_cell(char byte) {
  if (byte == '.' || byte == 's' || ('A' <= byte && byte <= 'Z')) return byte;
  if ('a' <= byte && byte <= 'z') return static_cast<char>(byte - 'a' + 'A');
  return 0;
}

bool is_integer(std::string_view token) {
  if (token.starts_with('+') || token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

// An unprintable byte is shown in hexadecimal, so that it cannot corrupt the terminal.
std::string format_byte(char character) {
  const auto byte = static_cast<unsigned char>(character);
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), std::isgraph(byte) ? "'%c'" : "byte 0x%02X", byte);
  return text.data();
}

// Splits stdin into tokens. It reads one line at a time, so a typed set is answered at once.
class Reader {
  std::array<char, MAX_LINE_LENGTH + 3> buffer{};  // With room for CR, LF and NUL.
  std::string_view line;                           // The buffer is zeroed after it.
  std::string_view unread;                         // The line from the cursor on.
  std::size_t line_number = 0;

 public:
  // `column` counts from 1, and 0 leaves it out.
  [[noreturn]] void reject(const std::string& message, std::size_t column = 0) const {
    std::string location = "line " + std::to_string(line_number);
    if (column > 0) location += ", column " + std::to_string(column);
    throw std::runtime_error(location + ": " + message);
  }

  // Skips separators, and returns whether this line has another token.
  bool find_token_in_line() {
    while (!unread.empty()) {
      const std::size_t length = match_separator(unread);
      if (length == 0) return true;
      unread.remove_prefix(length);
    }
    return false;
  }

  // Skips separators, and returns whether the input has another token.
  bool find_token() {
    while (!find_token_in_line())
      if (!read_line()) return false;
    return true;
  }

  [[nodiscard]] std::string_view peek_token() const {
    std::size_t length = 0;
    while (!is_token_end(unread.substr(length))) ++length;
    return unread.substr(0, length);
  }

  std::string_view read_token() {
    const std::string_view token = peek_token();
    unread.remove_prefix(token.size());
    return token;
  }

  // Reads an integer from 0 to `maximum`. `expected` describes it in an error message.
  std::size_t read_integer(int maximum, const char* expected) {
    if (!find_token()) reject_cursor(expected);
    const char* const first = unread.data() + (unread.starts_with('+') ? 1 : 0);
    const char* const last = unread.data() + unread.size();
    int value = 0;
    const auto [end, error] = std::from_chars(first, last, value);
    if (error == std::errc::invalid_argument) reject_cursor(expected);
    if (error == std::errc::result_out_of_range || value < 0 || value > maximum)
      reject(std::string("expected ") + expected);
    unread = {end, last};
    return static_cast<std::size_t>(value);
  }

  // Reads a row into `cells`: the next token if it is as long as a row, else the rest of its line.
  void read_row(std::string& cells, std::size_t column_count) {
    if (!find_token()) reject_cursor("another row");
    const std::size_t clean_length = std::strspn(&unread.front(), CELLS);
    if (clean_length == column_count && is_token_end(unread.substr(column_count))) {
      cells = unread.substr(0, column_count);  // Fast path: the row is already validated.
      unread.remove_prefix(column_count);
      return;
    }
    if (is_integer(peek_token())) reject_cursor("another row");
    cells.clear();
    append_token(cells);
    if (cells.size() == column_count) return;
    while (find_token_in_line()) append_token(cells);
    if (cells.size() != column_count)
      reject("this row has " + std::to_string(cells.size()) + " cells, expected " +
             std::to_string(column_count));
  }

 private:
  // Appends the cells of the token at the cursor.
  void append_token(std::string& cells) {
    std::size_t length = 0;
    for (const char byte : unread) {
      const char cell = parse_cell(byte);
      if (!cell) break;
      cells += cell;
      ++length;
    }
    unread.remove_prefix(length);
    if (!is_token_end(unread)) reject_cursor("one of . s A-Z");
  }

  // Rejects the byte at the cursor, or the end of the input.
  [[noreturn]] void reject_cursor(const std::string& expected) const {
    if (unread.empty()) reject("the input ends, expected " + expected);
    std::size_t column = 1;
    for (const char byte : line.substr(0, line.size() - unread.size()))
      if ((byte & 0xC0) != 0x80) ++column;  // A UTF-8 continuation byte is no new column.
    reject("unexpected " + format_byte(unread[0]) + ", expected " + expected, column);
  }

  // Returns false at the end of the input.
  bool read_line() {
    if (std::feof(stdin)) return false;
    ++line_number;
    std::fill_n(buffer.begin(), line.size(), '\0');
    const bool has_line = std::fgets(buffer.data(), sizeof buffer, stdin) != nullptr;
    if (std::ferror(stdin)) throw std::runtime_error("cannot read stdin");
    line = buffer.data();
    unread = line;
    if (has_line && !line.ends_with('\n')) check_last_line();
    return has_line;
  }

  // Only the last line may lack a newline. Otherwise it did not fit, or a NUL ended `line` early.
  void check_last_line() const {
    const std::size_t unused_size = buffer.size() - 1 - line.size();
    if (unused_size == 0) reject("this line is too long, expected at most 1000000 bytes");
    // The first unused byte is a NUL, so the rest is zeroed if each byte equals the next.
    const char* const unused = &buffer[line.size()];
    const bool has_hidden_text = std::memcmp(unused, unused + 1, unused_size) != 0;
    if (has_hidden_text || !std::feof(stdin)) reject("found a NUL byte; save the input as UTF-8");
  }
};

// Returns whether the token is an s and two or more dots or capitals.
bool is_start_row(std::string_view token) {
  return token.size() >= 3 && token[0] == 's' && token.find('s', 1) == std::string_view::npos &&
         token.find_first_not_of(CELLS) == std::string_view::npos;
}

// Labels, such as "Sample Input", are the lines above the first one that starts with an integer.
// So that no set is skipped as a label, Philip's row is an error there, and so are three
// consecutive integers on a line, which may be t, n and k.
void skip_labels(Reader& reader) {
  while (reader.find_token() && !is_integer(reader.peek_token())) {
    int integer_count = 0;
    while (reader.find_token_in_line()) {
      const std::string_view token = reader.read_token();
      integer_count = is_integer(token) ? integer_count + 1 : 0;
      if (integer_count == 3 || is_start_row(token))
        reader.reject("found a set in a label, expected t, the number of sets, to start a line");
    }
  }
}

// Reads "n k" and returns n. The answer does not depend on k.
std::size_t read_column_count(Reader& reader, bool is_first_set) {
  const char* const expected_n = "n, the number of columns of a new set, from 1 to 100000";
  const char* expected_k = "k, the number of trains";
  // If t is missing, "n k" was read as t and n, so a row comes instead of the first k.
  if (is_first_set) expected_k = "k, the number of trains; t, the number of sets, may be missing";
  const std::size_t column_count = reader.read_integer(MAX_COLUMN_COUNT, expected_n);
  reader.read_integer(std::numeric_limits<int>::max(), expected_k);
  // Checked after k, so that "n 0" without t gets that hint too.
  if (column_count == 0) reader.reject(std::string("expected ") + expected_n);
  return column_count;
}

void read_rows(Reader& reader, Tunnel& tunnel) {
  std::optional<std::size_t> start_row;
  for (std::size_t row = 0; row < ROW_COUNT; ++row) {
    std::string& cells = tunnel.rows[row];
    reader.read_row(cells, tunnel.column_count);
    cells.append(COLUMNS_PER_TURN, '.');
    if (cells.find('s', 1) != std::string::npos)
      reader.reject("found an s outside the first column; s is Philip (for a train, use S)");
    if (cells[0] != 's') continue;
    if (start_row) reader.reject("found another s, expected only one Philip (for a train, use S)");
    start_row = row;
  }
  if (!start_row) reader.reject("this set has no Philip, expected an s in its first column");
  tunnel.start_row = *start_row;
  if (reader.find_token_in_line() && std::ranges::all_of(reader.peek_token(), parse_cell))
    reader.reject("this row has more cells, expected " + std::to_string(tunnel.column_count));
}

void solve_cases(bool show_route) {
  // Static, so that they take no stack and no time to zero. Each set overwrites what it uses.
  static Reader reader;
  static Table table;
  static Queue queue;
  Tunnel tunnel;

  skip_labels(reader);
  const std::size_t set_count =
      reader.read_integer(1'000'000'000, "t, the number of sets, up to 1000000000");
  for (std::size_t set = 0; set < set_count; ++set) {
    tunnel.column_count = read_column_count(reader, set == 0);
    read_rows(reader, tunnel);
    build_table(tunnel, table);
    const std::optional<State> final_state = find_final_state(tunnel, table, queue);
    std::puts(final_state ? "YES" : "NO");
    if (final_state && show_route) {
      std::puts(trace_route(tunnel, table, *final_state).c_str());
      print_map(tunnel);
    }
  }
}

int main(int argc, char** argv) {
  const std::string_view option = argc == 2 ? argv[1] : "";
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
    std::fflush(stdout);
    if (std::ferror(stdout)) throw std::runtime_error("cannot write to stdout");
  } catch (const std::exception& error) {
    std::fflush(stdout);  // The earlier answers come first.
    std::fprintf(stderr, "phillip_trains: %s\n", error.what());
    return 1;
  }
  return 0;
}
