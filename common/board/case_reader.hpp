// Streams the cases of an input file, in memory that depends on N alone.
//
// There is one reader for every program. It understands files as people save them, and tells its
// caller of each fault: the solver and checker overlook those of form, the validator lists all.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/board.hpp"
#include "common/board/limits.hpp"
#include "common/text/scanner.hpp"

namespace joink {

enum class FaultKind {
  Form,    // The meaning is clear, as with CR LF. Each sort of these is reported once.
  Limit,   // The file can be read, but is over the limits that were asked for.
  Damage,  // The board cannot be known. Reading goes on with the next row.
};

struct Fault {
  FaultKind kind;
  Location where;
  std::string cause;  // It starts with the case, if the fault is in one.
};

using FaultHandler = std::function<void(const Fault&)>;

// This handler overlooks faults of form, and throws any other as an InputError.
void refuse_unless_form(const Fault& fault);

// A fault after which the next case cannot be found is always thrown as an InputError.
class CaseReader {
 public:
  explicit CaseReader(Source source, InputLimits limits = widest_limits,
                      FaultHandler on_fault = refuse_unless_form);
  // Reads a bare grid, which is the rows of one board without T, N or K, as a file of one case.
  static Case read_grid(Source source, int k);

  std::int64_t total() const { return total_; }
  std::int64_t number() const { return number_; }  // The current case is counted from 1.

  // Reads the next case into `test`. After the last, makes sure that the file ends there.
  bool next(Case& test);

  // A caller that checks clean rows faster itself can read a case in two steps: next_header, and
  // then either read_rows, or peek_rows and skip_rows.
  bool next_header();
  int n() const { return n_; }
  int k() const { return k_; }
  void read_rows(Case& test);
  // Gives the bytes that clean rows would take up, unchecked and padded, if they are all in view.
  std::string_view peek_rows() {
    const std::string_view rows = scanner_.peek(rows_size());
    return rows.size() == rows_size() ? rows : std::string_view();
  }
  void skip_rows() { scanner_.skip_lines(rows_size(), n_); }

  // These tell where the current case, or one of its cells, stands in the file.
  Location locate_header() const { return scanner_.location(header_line_, 1); }
  Location locate(Position cell) const;
  std::string in_case(const std::string& cause) const;

 private:
  enum class Form { Encoding, LineEnd, LastLineEnd, BlankLine, Indent, Trail, Gap, Digits, Letter };

  // This is a line or a word, without the blanks around it.
  struct Text {
    std::string_view text;
    std::int64_t line = 0;
    std::int64_t column = 0;

    Text part(std::size_t from, std::size_t count = std::string_view::npos) const {
      return {text.substr(from, count), line, column + static_cast<std::int64_t>(from)};
    }
  };

  struct NoCount {};
  CaseReader(Source source, NoCount tag);

  std::size_t rows_size() const { return static_cast<std::size_t>(n_) * (n_ + 1); }
  bool read_clean_header();
  void read_header();
  void read_row(int row, const std::optional<Text>& line, Board& board);
  std::int64_t read_number(const Text& word, const std::string& name, std::int64_t low,
                           std::int64_t high, std::int64_t readable);
  std::optional<Text> next_text();
  void note_form(Form sort, const Text& at, std::string_view cause);
  void note(FaultKind kind, const Text& at, const std::string& cause);
  [[noreturn]] void fail(const Text& at, const std::string& cause) const;
  [[noreturn]] void fail_at_end(const std::string& cause) const;

  Scanner scanner_;
  InputLimits limits_;
  FaultHandler on_fault_;
  unsigned forms_noted_ = 0;
  std::int64_t total_ = 0;
  std::int64_t number_ = 0;
  int n_ = 0;
  int k_ = 0;
  std::int64_t header_line_ = 0;
  std::vector<Text> row_places_;  // It is empty when the rows were clean.
};

}  // namespace joink
