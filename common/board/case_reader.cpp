#include "common/board/case_reader.hpp"

#include <algorithm>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink {
namespace {

constexpr bool is_cell(char c) { return c == '.' || c == 'R' || c == 'B'; }

// Tells whether `rows` is exactly n lines of n cells.
bool are_clean_rows(std::string_view rows, int n) {
  if (rows.empty()) return false;
  // Blocks of a fixed size, without branches, are what compilers turn into vector code.
  constexpr std::size_t block = 64;
  std::size_t cells = 0;
  std::size_t i = 0;
  for (; i + block <= rows.size(); i += block) {
    unsigned char count = 0;
    for (std::size_t j = 0; j < block; ++j) {
      const auto c = static_cast<unsigned char>(rows[i + j]);
      const bool is_piece = (c | ('R' ^ 'B')) == 'R';
      count = static_cast<unsigned char>(count + (c == '.' ? 1 : 0) + (is_piece ? 1 : 0));
    }
    cells += count;
  }
  cells += std::count_if(rows.begin() + static_cast<std::ptrdiff_t>(i), rows.end(), is_cell);
  for (std::size_t end = n; end < rows.size(); end += n + 1) {
    if (rows[end] != '\n') return false;
  }
  return cells + n == rows.size();
}

// Quotes the character that starts `text`, with all its bytes.
std::string quote_character(std::string_view text) {
  std::size_t length = 1;
  while (length < std::min<std::size_t>(text.size(), 4) && is_continuation(text[length])) ++length;
  return quote(text.substr(0, length));
}

}  // namespace

void refuse_unless_form(const Fault& fault) {
  if (fault.kind != FaultKind::Form) throw InputError(fault.where, fault.cause);
}

CaseReader::CaseReader(Source source, InputLimits limits, FaultHandler on_fault)
    : scanner_(std::move(source)), limits_(limits), on_fault_(std::move(on_fault)) {
  if (scanner_.encoding() != Encoding::Plain) {
    note_form(Form::Encoding, {"", 1, 1},
              scanner_.encoding() == Encoding::Utf16
                  ? "the file is UTF-16, with a byte-order mark (BOM); it must be plain ASCII"
                  : "the file starts with a UTF-8 byte-order mark (BOM); it must be plain ASCII");
  }
  const std::optional<Text> first = next_text();
  if (!first) fail({"", 1, 1}, "the file is empty; expected T, the number of cases");
  total_ = read_number(*first, "T", 1, limits_.max_cases, widest_limits.max_cases);
}

CaseReader::CaseReader(Source source, NoCount /*tag*/)
    : scanner_(std::move(source)), limits_(widest_limits), on_fault_(refuse_unless_form) {}

Case CaseReader::read_grid(Source source, int k) {
  CaseReader reader(std::move(source), NoCount{});
  const std::optional<Text> first = reader.next_text();
  if (!first) reader.fail({"", 1, 1}, "the file is empty; expected the rows of a board");
  if (is_digit(first->text.front())) {
    reader.fail(*first, "expected the top row of a bare grid, found " + quote(first->text) +
                            "; a file that gives T, N and K needs no --k");
  }
  const int n = reader.n_ = static_cast<int>(first->text.size());
  if (n < k || n > widest_limits.max_n) {
    reader.fail(*first, "the top row has " + count_of(n, "cell") + ", but N must be from K = " +
                            std::to_string(k) + " to " + std::to_string(widest_limits.max_n));
  }
  Case test{Board(), k};
  for (int row = 0; row < n; ++row) {
    reader.read_row(row, row == 0 ? first : reader.next_text(), test.board);
  }
  if (const std::optional<Text> extra = reader.next_text()) {
    reader.fail(*extra, "a board is square, so the grid must end after " + count_of(n, "row") +
                            ", found " + quote(extra->text));
  }
  return test;
}

bool CaseReader::next(Case& test) {
  if (!next_header()) return false;
  read_rows(test);
  return true;
}

bool CaseReader::next_header() {
  if (number_ == total_) {
    if (const std::optional<Text> extra = next_text()) {
      throw InputError(scanner_.location(extra->line, extra->column),
                       "expected the end of the file after " + count_of(total_, "case") +
                           ", as T says, found " + quote(extra->text));
    }
    return false;
  }
  ++number_;
  if (!read_clean_header()) read_header();
  return true;
}

// Reads the usual header, "N K" with up to two digits each, faster than read_header can.
bool CaseReader::read_clean_header() {
  const std::string_view text = scanner_.peek(6);
  if (text.size() < 6) return false;
  std::size_t length = 0;
  const auto number_before = [&](char end) {
    const char first = text[length++];
    int value = first - '0';
    if (is_digit(text[length])) value = value * 10 + text[length++] - '0';
    return first != '0' && is_digit(first) && text[length++] == end ? value : 0;
  };
  n_ = number_before(' ');
  k_ = number_before('\n');
  if (k_ < smallest_size || k_ > n_ || n_ > limits_.max_n) return false;
  header_line_ = scanner_.line();
  scanner_.skip_lines(length, 1);
  return true;
}

void CaseReader::read_header() {
  const std::optional<Text> line = next_text();
  if (!line) {
    fail_at_end("the file ends after " + count_of(number_ - 1, "case") + ", but T is " +
                std::to_string(total_));
  }
  header_line_ = line->line;
  const std::size_t gap = line->text.find_first_of(" \t");
  if (gap == std::string_view::npos) {
    fail(*line, "expected two numbers, N and K, found " + quote(line->text));
  }
  const std::size_t second = line->text.find_first_not_of(" \t", gap);
  const int widest = widest_limits.max_n;
  n_ = static_cast<int>(read_number(line->part(0, gap), "N", smallest_size, limits_.max_n, widest));
  if (line->text.substr(gap, second - gap) != " ") {
    note_form(Form::Gap, line->part(gap), "N and K must have exactly one space between them");
  }
  k_ = static_cast<int>(read_number(line->part(second), "K", smallest_size, n_, n_));
}

std::int64_t CaseReader::read_number(const Text& word, const std::string& name, std::int64_t low,
                                     std::int64_t high, std::int64_t readable) {
  const std::string range = "from " + std::to_string(low) + " to " + std::to_string(high);
  if (!std::all_of(word.text.begin(), word.text.end(), is_digit)) {
    fail(word, "expected " + name + ", a whole number " + range + ", found " + quote(word.text));
  }
  const std::int64_t value = parse_integer(word.text).value_or(-1);
  if (value < low || value > high) {
    const std::string cause = name + " must be " + range + ", found " + quote(word.text);
    if (value < low || value > readable) fail(word, cause);
    note(FaultKind::Limit, word, cause);
  }
  if (word.text.front() == '0') note_form(Form::Digits, word, name + " has a leading zero");
  return value;
}

void CaseReader::read_rows(Case& test) {
  test.k = k_;
  row_places_.clear();
  if (const std::string_view rows = peek_rows(); are_clean_rows(rows, n_)) {
    test.board.assign(n_, rows);
    skip_rows();
    return;
  }
  for (int row = 0; row < n_; ++row) read_row(row, next_text(), test.board);
}

void CaseReader::read_row(int row, const std::optional<Text>& line, Board& board) {
  const auto name = [&] { return "row " + std::to_string(row + 1) + " of " + std::to_string(n_); };
  if (!line) fail_at_end("the file ends before " + name());
  const std::string_view text = line->text;
  if (is_digit(text.front()) && text.find_first_not_of("0123456789 \t") == std::string_view::npos) {
    fail(*line, "expected " + name() + ", found " + quote(text));
  }
  if (row == 0) {
    // A large board is allocated only once a long row has shown that the header is true.
    if (text.size() < static_cast<std::size_t>(n_) / 8) {
      fail(line->part(text.size()),
           name() + " has " + count_of(static_cast<int>(text.size()), "cell"));
    }
    board.clear(n_);
  }
  row_places_.push_back(line->part(0, 0));

  const auto length = static_cast<int>(text.size());
  for (int column = 0; column < length; ++column) {
    char c = text[column];
    if (c == 'r' || c == 'b') {
      note_form(Form::Letter, line->part(column), "a lower-case piece; pieces are 'R' and 'B'");
      c = c == 'r' ? 'R' : 'B';
    } else if (!is_cell(c)) {
      note(FaultKind::Damage, line->part(column),
           "expected '.', 'R' or 'B', found " + quote_character(text.substr(column)));
      return;
    }
    if (column < n_) board.set({row, column}, static_cast<Cell>(c));
  }
  if (length != n_) {
    note(FaultKind::Damage, line->part(std::min(length, n_)),
         name() + " has " + count_of(length, "cell") + "; expected " + std::to_string(n_));
  }
}

std::optional<CaseReader::Text> CaseReader::next_text() {
  while (const std::optional<Line> line = scanner_.next_line()) {
    const Text whole{line->text, line->number, 1};
    const std::string_view kept = trim(line->text);
    const std::size_t indent = kept.data() - line->text.data();
    if (kept.empty()) {
      note_form(Form::BlankLine, whole, "a blank line");
    } else {
      if (indent > 0) note_form(Form::Indent, whole, "leading white space");
      if (indent + kept.size() < line->text.size()) {
        note_form(Form::Trail, whole.part(indent + kept.size()), "trailing white space");
      }
    }
    const Text end = whole.part(line->text.size());
    if (line->end == LineEnd::None) {
      note_form(Form::LastLineEnd, end, "no final newline; the last line must end in LF too");
    } else if (line->end != LineEnd::Lf) {
      note_form(Form::LineEnd, end,
                line->end == LineEnd::CrLf ? "a CRLF line end; lines must end in LF alone"
                                           : "a CR line end; lines must end in LF");
    }
    if (!kept.empty()) return whole.part(indent, kept.size());
  }
  return std::nullopt;
}

Location CaseReader::locate(Position cell) const {
  if (row_places_.empty()) return scanner_.location(header_line_ + 1 + cell.row, cell.column + 1);
  const Text& row = row_places_[cell.row];
  return scanner_.location(row.line, row.column + cell.column);
}

std::string CaseReader::in_case(const std::string& cause) const {
  return number_ == 0 ? cause : "case " + std::to_string(number_) + ": " + cause;
}

void CaseReader::note_form(Form sort, const Text& at, std::string_view cause) {
  const unsigned bit = 1U << static_cast<unsigned>(sort);
  if ((forms_noted_ & bit) == 0) note(FaultKind::Form, at, std::string(cause));
  forms_noted_ |= bit;
}

void CaseReader::note(FaultKind kind, const Text& at, const std::string& cause) {
  on_fault_({kind, scanner_.location(at.line, at.column), in_case(cause)});
}

void CaseReader::fail(const Text& at, const std::string& cause) const {
  throw InputError(scanner_.location(at.line, at.column), in_case(cause));
}

void CaseReader::fail_at_end(const std::string& cause) const {
  throw InputError(scanner_.location(), in_case(cause));
}

}  // namespace joink
