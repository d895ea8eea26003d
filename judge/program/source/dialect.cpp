#include "judge/program/source/dialect.hpp"

#include <algorithm>
#include <vector>

#include "common/text/words.hpp"
#include "judge/program/source/lexer.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_judged_bytes = std::size_t{1} << 20U;

bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::count(choices, text) > 0;
}

// Python 2 wrote a long as 10L, and an octal number as 0755.
bool is_old_number(std::string_view number) {
  return to_lower(number.back()) == 'l' ||
         (number.front() == '0' && std::ranges::all_of(number, is_digit) &&
          number.find_first_not_of('0') != std::string_view::npos);
}

// Collects the signs of either version, one token at a time.
class PythonSigns {
 public:
  bool only_python2() const { return old_ && !new_; }

  void take(const Token& token) {
    if (token.kind == Token::Kind::Comment || token.text == "\\") {
      continues_line_ = token.text == "\\";
    } else if (token.kind != Token::Kind::Space) {
      look_at(token);
      advance(token);
    } else if (depth_ == 0 && !continues_line_ && token.text.find('\n') != std::string::npos) {
      end_statement();
    }
  }

 private:
  void look_at(const Token& token) {
    const std::string_view text = token.text;
    const bool touches = last_.text.data() + last_.text.size() == text.data();
    if (token.kind == Token::Kind::Literal && touches) {
      old_ |= to_lower(last_.text) == "ur";
      new_ |= is_one_of(to_lower(last_.text), {"f", "rf", "fr"});
    }
    // The lexer cuts 1e-09 at the sign, and .05 at the point.
    if (token.kind == Token::Kind::Number && !(touches && ends_inside_number_)) {
      old_ |= is_old_number(text);
    }
    old_ |= text == "`" || (touches && last_.text == "<" && text == ">");
    old_ |= last_.text == "lambda" && text == "(";
    old_ |= keyword_ == "def" && depth_ == 1 && text == "(" && is_one_of(last_.text, {"(", ","});
    old_ |= depth_ == 0 && text == "," && keyword_ == "raise";
    old_ |= length_ == 1 && is_one_of(keyword_, {"print", "exec"}) &&
            (token.kind != Token::Kind::Operator || is_one_of(text, {">>", "{"}));
    // Python 3.14 reads "except A, B" as two types, and nobody names a type in lower case.
    old_ |= depth_ == 0 && keyword_ == "except" && last_.text == "," && to_lower(text) == text;
    new_ |= is_one_of(text, {"->", "nonlocal"}) || (touches && last_.text == ":" && text == "=");
    new_ |= keyword_ == "print" && depth_ == 1 && text == "=" &&
            is_one_of(last_.text, {"end", "sep", "flush"});
  }

  void advance(const Token& token) {
    const std::string_view text = token.text;
    if (length_++ == 0) keyword_ = text;
    if (is_one_of(text, {"(", "[", "{"})) ++depth_;
    if (is_one_of(text, {")", "]", "}"}) && depth_ > 0) --depth_;
    if (depth_ == 0 && is_one_of(text, {":", ";"})) end_statement();
    ends_inside_number_ =
        text == "." || (last_.kind == Token::Kind::Number && to_lower(last_.text.back()) == 'e');
    continues_line_ = false;
    last_ = token;
  }

  void end_statement() {
    keyword_ = {};
    length_ = 0;
  }

  Token last_;
  std::string_view keyword_;  // The statement starts with this token.
  std::size_t length_ = 0;    // The statement has had this many tokens.
  std::size_t depth_ = 0;
  bool continues_line_ = false;
  bool ends_inside_number_ = false;
  bool old_ = false;
  bool new_ = false;
};

}  // namespace

bool is_python2(std::string_view text) {
  if (const std::string_view line = text.substr(0, text.find('\n')); line.starts_with("#!")) {
    if (line.find("python2") != std::string_view::npos) return true;
    if (line.find("python3") != std::string_view::npos) return false;
  }
  PythonSigns signs;
  for (text = text.substr(0, max_judged_bytes); !text.empty();) {
    signs.take(take_token(text, Syntax::Python));
  }
  return signs.only_python2();
}

// Prolog defines a rule with ":-", and hardly any Perl does without a "$".
bool is_prolog(std::string_view text) {
  return text.find(":-") != std::string_view::npos && text.find('$') == std::string_view::npos;
}

}  // namespace joink::judge
