#include <array>
#include <cctype>
#include <string>
#include <utility>

#include "checktestdata/regex.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::ctd {
namespace {

using Bytes = std::bitset<256>;

constexpr int max_group_depth = 50;

Bytes only(char byte) { return Bytes().set(static_cast<unsigned char>(byte)); }

// Gives no bytes for an unknown name.
Bytes named_class(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, int (*)(int)>, 12> classes = {
      {{"alnum", isalnum},
       {"alpha", isalpha},
       {"blank", isblank},
       {"cntrl", iscntrl},
       {"digit", isdigit},
       {"graph", isgraph},
       {"lower", islower},
       {"print", isprint},
       {"punct", ispunct},
       {"space", isspace},
       {"upper", isupper},
       {"xdigit", isxdigit}}};
  Bytes bytes;
  for (const auto& [known, has] : classes) {
    if (known != name) continue;
    for (int byte = 0; byte < 128; ++byte) bytes[byte] = has(byte) != 0;
  }
  return bytes;
}

class RegexParser {
 public:
  explicit RegexParser(std::string_view pattern) : pattern_(pattern), rest_(pattern) {}

  Regex whole() {
    Regex regex = choice(0);
    if (!rest_.empty()) fail("a ')' has no '('");
    return regex;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error("in the regular expression " + quote(pattern_) + ", " + cause);
  }

  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  char take_byte(const char* cause_if_none) {
    if (rest_.empty()) fail(cause_if_none);
    return std::exchange(rest_, rest_.substr(1)).front();
  }

  std::string_view take_until(std::string_view end) {
    const std::size_t length = rest_.find(end);
    if (length == std::string_view::npos) fail("a " + quote(end) + " is missing");
    return std::exchange(rest_, rest_.substr(length + end.size())).substr(0, length);
  }

  Regex choice(int depth) {
    if (depth > max_group_depth) {
      fail("groups are nested more than " + std::to_string(max_group_depth) + " deep");
    }
    Regex options{.kind = Regex::Kind::Choice};
    do {
      Regex sequence;
      while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
        sequence.parts.push_back(with_counts(atom(depth)));
      }
      options.parts.push_back(unwrapped(std::move(sequence)));
    } while (take("|"));
    return unwrapped(std::move(options));
  }

  Regex with_counts(Regex part) {
    for (int counts = 0; counts <= 2; ++counts) {
      if (take("*")) {
        part = repeated(std::move(part), 0, Regex::unbounded);
      } else if (take("+")) {
        part = repeated(std::move(part), 1, Regex::unbounded);
      } else if (take("?")) {
        part = repeated(std::move(part), 0, 1);
      } else if (take("{")) {
        const auto [least, most] = interval(take_until("}"));
        part = repeated(std::move(part), least, most);
      } else {
        return part;
      }
    }
    fail("more than two counts follow each other");
  }

  std::pair<std::size_t, std::size_t> interval(std::string_view text) const {
    const std::size_t comma = text.find(',');
    const auto least = parse_number<unsigned>(text.substr(0, comma));
    const bool is_open = comma != std::string_view::npos && comma + 1 == text.size();
    if (least && is_open) return {*least, Regex::unbounded};
    const auto most =
        comma == std::string_view::npos ? least : parse_number<unsigned>(text.substr(comma + 1));
    if (!least || !most || *least > *most) fail("a count must look like {3}, {3,} or {3,5}");
    return {*least, *most};
  }

  Regex atom(int depth) {
    if (take("^")) return {.kind = Regex::Kind::Start};
    if (take("$")) return {.kind = Regex::Kind::End};
    if (!take("(")) return {.kind = Regex::Kind::Run, .bytes = byte_set()};
    Regex group = choice(depth + 1);
    if (!take(")")) fail("a ')' is missing");
    return group;
  }

  Bytes byte_set() {
    if (take(".")) return Bytes().set();
    if (take("[^")) return ~bracket();
    if (take("[")) return bracket();
    if (take("\\")) return escaped(take_byte("a backslash stands last"));
    if (std::string_view("*+?{").find(rest_[0]) != std::string_view::npos) {
      fail(quote(rest_.substr(0, 1)) + " has nothing to repeat");
    }
    return only(take_byte(""));
  }

  Bytes escaped(char byte) const {
    if (byte == 'd') return named_class("digit");
    if (byte == 's') return named_class("space");
    if (byte == 'w') return named_class("alnum") | only('_');
    if (is_alphanumeric(byte)) fail(std::string("\\") + byte + " has no meaning");
    return only(byte);
  }

  // A ']' that comes first, a '-' that comes first or last, and any backslash stand for themselves.
  Bytes bracket() {
    Bytes bytes;
    do {
      bytes |= take("[:") ? class_in_bracket() : range();
    } while (!take("]"));
    return bytes;
  }

  Bytes class_in_bracket() {
    const std::string_view name = take_until(":]");
    const Bytes bytes = named_class(name);
    if (bytes.none()) fail("there is no character class " + quote(name));
    return bytes;
  }

  Bytes range() {
    if (take("[.") || take("[=")) fail("collating elements are not supported");
    const auto take_end = [&] { return static_cast<unsigned char>(take_byte("a ']' is missing")); };
    const unsigned first = take_end();
    const unsigned last = !rest_.starts_with("-]") && take("-") ? take_end() : first;
    if (first > last) fail("a range runs backwards");
    return Bytes().set() >> (255 - (last - first)) << first;
  }

  std::string_view pattern_;
  std::string_view rest_;
};

}  // namespace

Regex parse_regex(std::string_view pattern) { return RegexParser(pattern).whole(); }

}  // namespace joink::ctd
