// Writes the mutants of a C or C++ source into one program, which is known as a mutant schema. The
// smallest whole expression E around a change becomes `(it is this mutant ? (changed E) : (E))`,
// which keeps types, lvalues and short circuits. The variable JOINK_MUTANT picks the mutant.
// Without it the program is the original, and tells at its exit how often it reached each site.
// Line numbers stay as they were, and all state is in plain static storage.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "search/mutants/mutations.hpp"

namespace joink::search {

// The counts follow this on one line of standard error.
inline constexpr std::string_view hits_mark = "joink-hits:";

class Schema {
 public:
  struct Member {
    std::size_t mutation = 0;  // This is an index into the mutations.
    std::size_t site = 0;
  };

  struct Complaints {
    std::vector<std::size_t> senseless;  // These do not compile on their own either.
    std::vector<std::size_t> misplaced;  // These may.
    bool is_understood = false;          // The schema has changed, and deserves another try.
  };

  // Both must outlive it. At first it holds no mutant.
  Schema(const Code& code, const std::vector<Mutation>& mutations, std::string file, bool is_cpp);

  // It cannot hold a change to what the compiler must know: a type, a size, a constant or a macro.
  bool can_hold(std::size_t mutation) const;
  void add(std::size_t mutation);

  // Each has JOINK_MUTANT set to its position here, counted from 1.
  std::vector<Member> members() const;
  std::string write();

  // Takes out what the compiler's errors point at, in the text that was written last.
  Complaints take_out(const std::string& messages);

 private:
  enum class Form { Expression, Statement, Branch };

  struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool holds(std::size_t offset) const { return begin <= offset && offset < end; }
  };

  struct Variant {
    std::size_t mutation = 0;
    Range written;
  };

  struct Site {
    TokenSpan tokens;
    Form form = Form::Expression;
    std::vector<Variant> variants;
    Range written;
  };

  bool ends_control(TokenIndex place) const;
  TokenSpan expression_around(TokenSpan tokens) const;
  bool is_converted_at_once(TokenSpan expression) const;
  bool is_needed_to_compile(TokenIndex place) const;
  bool looks_constant(TokenSpan tokens) const;
  void open_site(std::size_t index, std::size_t& number);
  void close_site(std::size_t index);
  std::vector<std::size_t> line_starts() const;
  void blame(Range place, bool is_type_error, Complaints& complaints);

  const Code& code_;
  const std::vector<Mutation>& mutations_;
  std::string file_;  // The compiler calls the source this, whatever name a package gives it.
  bool is_cpp_;
  std::set<std::string_view> control_words_ = {"if", "for", "while", "switch"};
  std::vector<Site> sites_;  // They are in the order of the source, and the outer ones come first.
  std::string text_;
};

}  // namespace joink::search
