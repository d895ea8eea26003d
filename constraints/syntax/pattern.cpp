#include "constraints/syntax/pattern.hpp"

#include <algorithm>
#include <utility>

#include "common/text/words.hpp"
#include "constraints/syntax/expression_text.hpp"

namespace joink::constraints {
namespace {

LetterSet visible_letters() {
  LetterSet letters;
  for (unsigned letter = '!'; letter <= '~'; ++letter) letters.set(letter);
  return letters;
}

class PatternParser {
 public:
  PatternParser(Scanner& scanner, ExpressionParser& expressions)
      : scanner_(scanner), expressions_(expressions) {}

  // Outside brackets, a blank or a sign of the notation ends the pattern.
  Pattern sequence(std::string_view ends) {
    Pattern all;
    while (!scanner_.rest().empty() &&
           ends.find(scanner_.rest().front()) == std::string_view::npos && !is_at_bar()) {
      all.parts.push_back(with_count(atom()));
    }
    return all.parts.size() == 1 ? all.parts.front() : all;
  }

 private:
  bool is_at_bar() const { return trim(scanner_.rest()).substr(0, 1) == "|"; }

  bool take(char sign) {
    const bool is_there = !scanner_.rest().empty() && scanner_.rest().front() == sign;
    scanner_.skip(is_there ? 1 : 0);
    return is_there;
  }

  unsigned char take_letter() {
    take('\\');
    if (scanner_.rest().empty() || scanner_.rest().front() == '\n') {
      scanner_.fail("this pattern is not closed");
    }
    const char letter = scanner_.rest().front();
    scanner_.skip(1);
    return static_cast<unsigned char>(letter);
  }

  Pattern atom() {
    if (take('(')) return group();
    if (take('[')) return {Regex::Kind::Run, letter_class()};
    if (std::string_view("*+?{)").find(scanner_.rest().front()) != std::string_view::npos) {
      scanner_.expected("a letter; a backslash makes a sign stand for itself");
    }
    return {Regex::Kind::Run, LetterSet().set(take_letter())};
  }

  Pattern group() {
    const Scanner::Level level(scanner_);
    Pattern choice{Regex::Kind::Choice};
    for (bool more = true; more;) {
      choice.parts.push_back(sequence(")\n"));
      more = scanner_.take("|");
      while (more && take(' ')) continue;
    }
    scanner_.expect(")");
    return choice.parts.size() == 1 ? choice.parts.front() : choice;
  }

  LetterSet letter_class() {
    const bool is_negated = take('^');
    LetterSet letters;
    do {
      const unsigned first = take_letter();
      const unsigned last =
          scanner_.rest().substr(0, 2) != "-]" && take('-') ? take_letter() : first;
      if (first > last) scanner_.fail("this range of letters runs backwards");
      if (!is_ascii(static_cast<char>(last))) {
        scanner_.fail(
            "square brackets take ASCII letters; write others as a choice, in round ones");
      }
      for (unsigned letter = first; letter <= last; ++letter) letters.set(letter);
    } while (!take(']'));
    if (!is_negated) return letters;
    letters = visible_letters() & ~letters;
    if (letters.none()) scanner_.fail("this leaves no letter");
    return letters;
  }

  Pattern with_count(Pattern part) {
    Pattern repeat{Regex::Kind::Repeat, {}, {}, constant(0), std::nullopt};
    if (take('+')) {
      repeat.least = constant(1);
    } else if (take('?')) {
      repeat.most = constant(1);
    } else if (take('{')) {
      repeat.most = repeat.least = expressions_.number();
      if (scanner_.take(",") || scanner_.take("..")) {
        repeat.most = scanner_.sees("}") ? std::nullopt : std::optional(expressions_.number());
      }
      scanner_.expect("}");
    } else if (!take('*')) {
      return part;
    }
    if (part.kind == Regex::Kind::Run && part.least == constant(1) && part.most == constant(1)) {
      return {part.kind, part.letters, {}, repeat.least, repeat.most};
    }
    repeat.parts.push_back(std::move(part));
    return repeat;
  }

  Scanner& scanner_;
  ExpressionParser& expressions_;
};

std::string escaped_letter(std::size_t letter, std::string_view signs) {
  const auto byte = static_cast<char>(letter);
  return (signs.find(byte) == std::string_view::npos ? "" : "\\") + std::string(1, byte);
}

}  // namespace

Pattern read_pattern(Scanner& scanner, ExpressionParser& expressions) {
  const std::size_t start = scanner.here();
  Pattern pattern = PatternParser(scanner, expressions).sequence(" \t\r\n,;]}#");
  if (pattern.kind == Regex::Kind::Sequence && pattern.parts.empty()) {
    scanner.fail_at(start, "expected a pattern, such as [a-z]{1,50}");
  }
  return pattern;
}

// A count that is negative or undefined leaves no word that fits.
Regex Pattern::regex_for(const Values& values) const {
  const Exact low = least.number(values);
  const Exact high = most ? most->number(values) : Regex::unbounded / 2;
  if (!low.is_defined() || !high.is_defined() || high.floor() < std::max<Wide>(low.floor(), 0)) {
    return {Regex::Kind::Run};
  }
  const auto size = [](const Exact& count) {
    return static_cast<std::size_t>(std::clamp<Wide>(count.floor(), 0, Regex::unbounded / 2));
  };
  Regex regex{kind, letters, {}, size(low), size(high)};
  for (const Pattern& part : parts) regex.parts.push_back(part.regex_for(values));
  return regex;
}

LetterSet Pattern::all_letters() const {
  LetterSet all = letters;
  for (const Pattern& part : parts) all |= part.all_letters();
  return all;
}

Range Pattern::lengths(const Constraints& format) const {
  Range once = kind == Regex::Kind::Run      ? Range{1, 1}
               : kind == Regex::Kind::Choice ? Range()
                                             : Range{0, 0};
  for (const Pattern& part : parts) {
    const Range own = part.lengths(format);
    once = kind == Regex::Kind::Choice
               ? Range{std::min(once.low, own.low), std::max(once.high, own.high)}
               : Range{once.low + own.low, once.high + own.high};
  }
  return {once.low * std::max<Number>(range_of(least, format).low, 0),
          std::min(past_64_bits, once.high * (most ? range_of(*most, format).high : past_64_bits))};
}

void Pattern::for_each_count(const std::function<void(Expression&)>& visit) {
  visit(least);
  if (most) visit(*most);
  for (Pattern& part : parts) part.for_each_count(visit);
}

std::string Pattern::text(const Constraints& format) const {
  std::string all;
  for (const Pattern& part : parts) {
    all += (kind == Regex::Kind::Choice && &part != parts.data() ? "|" : "") + part.text(format);
  }
  if (kind == Regex::Kind::Choice ||
      (kind == Regex::Kind::Repeat && parts.front().kind != Regex::Kind::Choice)) {
    all = "(" + all + ")";
  }
  if (kind == Regex::Kind::Run) all = class_text_of(letters);
  if (least == constant(1) && most == least) return all;
  return all + "{" + text_of(least, format) +
         (most == least ? "" : "," + (most ? text_of(*most, format) : "")) + "}";
}

LetterSet letters_in(std::string_view text) {
  LetterSet letters;
  for (const char letter : text) letters.set(static_cast<unsigned char>(letter));
  return letters;
}

std::string class_text_of(const LetterSet& letters) {
  constexpr std::string_view signs = "\\]-^";
  if (letters == visible_letters()) return "[!-~]";
  std::string text;
  for (std::size_t first = 0; first < letters.size(); ++first) {
    if (!letters[first]) continue;
    if (letters.count() == 1) return literal_text_of(std::string(1, static_cast<char>(first)));
    std::size_t last = first;
    while (is_alphanumeric(static_cast<char>(last)) &&
           is_alphanumeric(static_cast<char>(last + 1)) && letters[last + 1]) {
      ++last;
    }
    text += escaped_letter(first, signs);
    if (last > first + 1) text += "-" + escaped_letter(first = last, signs);
  }
  return "[" + text + "]";
}

std::string literal_text_of(std::string_view word) {
  std::string text;
  for (const char letter : word) {
    text += escaped_letter(static_cast<unsigned char>(letter), "\\()[]{}|*+?,;# \t\r");
  }
  return text;
}

}  // namespace joink::constraints
