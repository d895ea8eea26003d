// A place in the text of some constraints. It passes over blanks and comments, and takes the signs
// that statements are printed with for their plain forms.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "constraints/tree/exact.hpp"

namespace joink::constraints {

inline constexpr std::size_t most_constraints_bytes = 16 * 1024;
inline constexpr int most_nesting = 32;

class Scanner {
 public:
  // Counts one level of nesting while it lives.
  class Level {
   public:
    explicit Level(Scanner& scanner);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --scanner_.depth_; }

   private:
    Scanner& scanner_;
  };

  // The name is that of a file or an option. Throws InputError if the text is too long.
  Scanner(std::string_view text, std::string name);

  // A line's end is no blank, since it ends a line of the input too.
  std::size_t here();
  bool is_at_end() { return here() == text_.size(); }
  bool sees(std::string_view sign);
  bool take(std::string_view sign);
  void expect(std::string_view sign);
  void skip_line_ends();

  std::string_view next_name();  // It is empty if no name stands here.
  std::string take_name();
  bool take_word(std::string_view word);
  std::optional<Exact> take_number();
  std::optional<Exact> take_superscript();
  std::optional<std::string> take_quoted();

  // Patterns are read byte by byte, with these.
  std::string_view rest() const { return text_.substr(at_); }
  void skip(std::size_t bytes) { at_ += bytes; }

  // Calls `look`, which may move on, and then comes back here.
  template <class Look>
  bool looking_ahead(Look look) {
    const std::size_t start = at_;
    const bool result = look();
    at_ = start;
    return result;
  }

  // Quotes the text from `start` up to here, with its place if there are several lines.
  std::string source_from(std::size_t start) const;
  [[noreturn]] void fail_at(std::size_t offset, const std::string& cause) const;
  [[noreturn]] void fail(const std::string& cause) { fail_at(here(), cause); }
  [[noreturn]] void expected(const std::string& what);

 private:
  std::pair<std::string_view, std::size_t> sign_here() const;
  Exact take_digits();

  std::string_view text_;
  std::string name_;
  std::size_t at_ = 0;
  int depth_ = 0;
};

}  // namespace joink::constraints
