// A Checktestdata script as a tree of commands, and the parser that makes it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checktestdata/regex.hpp"
#include "checktestdata/value.hpp"
#include "common/text/error.hpp"

namespace joink::ctd {

constexpr std::size_t max_script_bytes = std::size_t{1} << 20U;
constexpr int max_nesting = 100;        // This bounds blocks and brackets together.
constexpr int max_operator_run = 1000;  // This bounds chains such as 1 + 2 + 3.

// A value, or from Compare on, a test.
struct Expression {
  enum class Kind {
    Integer,
    Float,
    String,
    Variable,
    Length,
    Calculate,
    Compare,
    Not,
    And,
    Or,
    IsEof,
    Match,
    Unique,
    InArray
  };
  // The outcomes that make a comparison true.
  struct Relation {
    bool less = false;
    bool equal = false;
    bool greater = false;
  };

  Kind kind = Kind::Integer;
  std::vector<Expression> operands;  // Those of a variable are its indices.
  std::string literal;
  std::size_t variable = 0;  // This is a position in Script::variables.
  Arithmetic arithmetic = Arithmetic::Add;
  Relation relation;
  int height = 0;
  bool is_constant = false;
  mutable Value constant;  // It is computed when it is first needed.

  bool is_test() const { return kind >= Kind::Compare; }
};

enum class Notation { Any, Fixed, Scientific };

struct Command {
  enum class Kind {
    Space,
    Newline,
    Eof,
    Int,
    Float,
    String,
    Regex,
    Assert,
    Set,
    Unset,
    Rep,
    While,
    If
  };

  Kind kind = Kind::Eof;
  std::size_t offset = 0;  // It stands at these bytes of the script, without its block.
  std::size_t length = 0;
  std::vector<Expression> arguments;  // Those of SET are a variable and its value, in turn.
  std::optional<Expression> target;   // This variable takes what was read, or a loop's count.
  Notation notation = Notation::Any;
  std::optional<Regex> regex;      // It is here when the pattern is a literal.
  std::vector<Command> separator;  // There is at most one.
  std::vector<Command> body;
  std::vector<Command> otherwise;
};

struct Script {
  std::string name;
  std::string text;
  std::vector<std::string> variables;
  std::vector<Command> commands;  // The last is the EOF that every script implies.
};

// A fault of syntax is an InputError.
Script parse_script(std::string text, std::string name);

// The line and column of a byte of `text`.
Location locate(std::string_view text, std::size_t offset, const std::string& name);

}  // namespace joink::ctd
