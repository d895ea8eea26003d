#include "search/mutants/mutations.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>

#include "common/text/words.hpp"

namespace joink::search {
namespace {

struct Swap {
  std::string_view from;
  std::string_view to;
  MutationKind kind;
};

constexpr auto swaps = [] {
  using enum MutationKind;
  return std::to_array<Swap>({
      {"<", "<=", Comparison},
      {"<=", "<", Comparison},
      {">", ">=", Comparison},
      {">=", ">", Comparison},
      {">=", "==", Comparison},
      {"==", "!=", Comparison},
      {"!=", "==", Comparison},
      {"+", "-", Arithmetic},
      {"-", "+", Arithmetic},
      {"+=", "-=", Arithmetic},
      {"-=", "+=", Arithmetic},
      {"++", "--", Arithmetic},
      {"--", "++", Arithmetic},
      {"&&", "||", Logic},
      {"||", "&&", Logic},
      {"and", "or", Logic},
      {"or", "and", Logic},
      {"true", "false", Logic},
      {"false", "true", Logic},
      {"True", "False", Logic},
      {"False", "True", Logic},
      {"INT_MAX", "1000000", SmallInfinity},
      {"LONG_MAX", "1000000000L", SmallInfinity},
      {"LLONG_MAX", "1000000000LL", SmallInfinity},
  });
}();

bool mentions(std::string_view name, std::string_view part) {
  return to_lower(name).find(part) != std::string::npos;
}

class MutationFinder {
 public:
  explicit MutationFinder(const Code& code) : code_(code) {
    for (TokenIndex place = 0; place < code.size(); ++place) learn_name(place);
  }

  std::vector<Mutation> find() && {
    for (TokenIndex place = 0; place < code_.size(); ++place) {
      if (is_idle(place)) {
        place = code_[place].partner;
        continue;
      }
      if (code_[place].is_number()) change_number(place);
      swap_token(place);
      swap_function(place);
      swap_arguments(place);
      drop_modulus(place);
      drop_statement(place);
      if (!is_python_) narrow_type(place);
    }
    return std::move(found_);
  }

 private:
  using enum MutationKind;

  void learn_name(TokenIndex place) {
    const CodeToken& token = code_[place];
    if (!token.is_name()) return;
    ++uses_[token.text];
    if (code_.opens_array_size(token.parent)) sizes_.insert(token.text);
    if (!code_.is_declared(place)) return;
    declared_.insert(token.text);
    if (code_[code_.statement_start(place)].is({"string", "String"})) strings_.insert(token.text);
    if (code_[place + 1].text == "(" && code_.opens(place + 1) &&
        (is_python_ || code_[code_[place + 1].partner + 1].is({"{", "const"}))) {
      parameters_[token.text] = code_.items(place + 1);
    }
    const bool comes_first = code_[place - 1].is({"using", "define"});
    if (!comes_first && code_[code_.statement_start(place)].text != "typedef") return;
    const TokenIndex type = comes_first ? place + (code_[place + 1].text == "=" ? 2 : 1)
                                        : code_.statement_start(place) + 1;
    const auto [last, narrow] = narrower(type);
    if (!narrow.empty() && token.text != "int" &&
        code_[last + (comes_first ? 1 : 2)].is({";", "\n"})) {
      aliases_[token.text] = narrow;
    }
  }

  // No change inside these brackets can alter an answer. A header of the user's may use any macro.
  bool is_idle(TokenIndex open) {
    if (!code_.opens(open)) return false;
    if (code_[open].text == "#") {
      return uses_[code_[open + 2].text] == 1 && !mentions(code_.source(), "include \"");
    }
    return code_[open].text == "(" &&
           (code_[open - 1].is({"sync_with_stdio", "time", "reserve"}) ||
            (code_[open - 1].text == "tie" && code_[open - 2].is({".", "->"})));
  }

  void add(TokenSpan tokens, std::string to, MutationKind kind) {
    const std::size_t offset = code_[tokens.first].offset;
    const std::string_view before = code_.source().substr(0, offset);
    found_.push_back({offset, static_cast<int>(std::ranges::count(before, '\n')) + 1,
                      static_cast<int>(offset - before.rfind('\n')),
                      std::string(code_.source().substr(offset, code_[tokens.last].end() - offset)),
                      std::move(to), kind, tokens});
  }

  // Returns the name that the number helps to define, as in `const int N = 2e5 + 5`.
  std::string_view defined_name(TokenIndex place) const {
    while (code_[place - 1].is_number() || code_[place - 1].is({"+", "-", "*", "<<", "("})) --place;
    if (code_[place - 1].text == "=") return code_[place - 2].text;
    return code_[place - 2].text == "define" ? code_[place - 1].text : "";
  }

  // Makes an array too small. Returns whether the number is the size of one.
  bool change_size(TokenIndex place, std::int64_t size, bool is_shift) {
    const TokenIndex parent = code_[place].parent;
    const bool is_enclosed = code_.opens_array_size(parent) || code_[parent].text == "<";
    const bool is_alone =
        code_[place - 1].is({"[", "<", ","}) && code_[place + 1].is({"]", ">", ">>"});
    const bool is_named = sizes_.contains(defined_name(place)) && is_constant(place);
    if (!is_named && (!is_enclosed || (!is_alone && size <= 9))) return false;
    if (size > 9 || (is_alone && size > 1)) {
      add({place, place}, std::to_string(size > 9 && !is_shift ? size / 2 : size - 1), SmallArray);
    }
    return true;
  }

  void change_number(TokenIndex place) {
    const std::string text = replace_all(std::string(code_[place].text), "'", "");
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const std::string_view name = defined_name(place);
    const TokenIndex parent = code_[place].parent;
    const bool is_shift = code_[place - 1].text == "<<" && code_[place - 2].is_number();
    const bool is_power =
        is_python_ && code_[place - 1].text == "*" && code_[place - 2].text == "*";
    const auto whole = static_cast<std::int64_t>(std::min(value, 1e18));
    const auto change = [&](std::int64_t to, MutationKind kind) {
      add({place, place}, to < 0 ? "(-1)" : std::to_string(to), kind);
    };
    if (change_size(place, whole, is_shift)) return;
    if (!mentions(name, "mod") && code_[place + 1].text != "+" &&
        ((is_shift && whole >= 30) || (is_power && whole >= 9))) {
      change(whole / 2, SmallInfinity);
    } else if (value >= 1e9 && is_infinity(place, name, whole)) {
      add({place, place}, smaller_infinity(text, value, end), SmallInfinity);
    } else if (text.size() < 10 && parse_integer(text)) {
      change(whole + 1, Constant);
      change(whole - 1, Constant);
    } else if (mentions(end, "l") && value <= 1 && !code_[place + 1].is({";", ","}) &&
               code_[parent - 1].text != "max" && code_[parent - 1].text != "min") {
      add({place, place}, std::to_string(whole), NarrowedType);
    }
  }

  bool is_constant(TokenIndex place) const {
    return code_.statement_has(place, {"const", "constexpr", "final", "define"});
  }

  bool is_infinity(TokenIndex place, std::string_view name, std::int64_t value) const {
    if (mentions(name, "inf") || mentions(code_[place].text, "0x")) return true;
    return !mentions(name, "mod") && value % 1000 == 0 && code_[place + 1].text != "+";
  }

  // It has the type of the number that it replaces.
  std::string smaller_infinity(const std::string& text, double value, std::string suffix) const {
    const bool is_wide = value > 2.2e9;
    if (!mentions(text, "0x") && (mentions(text, "e") || mentions(text, "."))) {
      return (is_wide ? "1e9" : "1e6") + suffix;
    }
    if (is_wide && suffix.empty() && !is_python_) suffix = "L";
    return (is_wide ? "1000000000" : "1000000") + suffix;
  }

  bool is_text(TokenIndex place, TokenIndex beyond) const {
    const CodeToken& token = code_[place];
    return token.text.ends_with('"') || token.is({"to_string", "string", "str"}) ||
           (strings_.contains(token.text) && !code_[beyond].is({"[", "."}));
  }

  // Strings cannot be subtracted, nor iterators added.
  bool cannot_swap(TokenIndex place) const {
    const CodeToken& token = code_[place];
    const CodeToken& before = code_[place - 1];
    if (token.partner != nowhere || before.text == "operator") return true;
    if (token.is({"+", "+="})) return is_text(place - 1, place) || is_text(place + 1, place + 2);
    if (token.text == "&&") {
      return before.text == "auto" || code_.is_declared(place - 1) ||
             code_[before.partner].text == "<";
    }
    return token.text == "-" &&
           (code_[place + 1].text == "begin" || code_[place + 3].text == "begin" ||
            (before.text == ")" &&
             code_[before.partner - 1].is(
                 {"lower_bound", "upper_bound", "unique", "min_element", "max_element"})));
  }

  void swap_token(TokenIndex place) {
    for (const Swap& swap : swaps) {
      if (swap.from == code_[place].text && !cannot_swap(place)) {
        add({place, place}, std::string(swap.to), swap.kind);
      }
    }
    if (code_[place].is({"Integer", "Long"}) && code_[place + 2].text == "MAX_VALUE") {
      add({place, place + 2}, code_[place].text == "Long" ? "1000000000L" : "1000000",
          SmallInfinity);
    } else if (code_[place].text == "float" && code_[place + 2].is({"'inf'", "\"inf\""})) {
      add({place + 2, place + 2}, "1e9", SmallInfinity);
    }
  }

  void swap_function(TokenIndex place) {
    const CodeToken& token = code_[place];
    if (code_[place + 1].text != "(" || code_[place + 2].text == ")" || code_.is_declared(place)) {
      return;
    }
    const bool is_member = code_[place - 1].text == "." && code_[place - 2].text != "Math";
    if (token.is({"min", "max"}) && !is_member) {
      const std::string other = token.text == "min" ? "max" : "min";
      if (declared_.contains(token.text) == declared_.contains(other)) {
        add({place, place}, other, Comparison);
      }
    } else if (token.is({"any", "all"}) && is_python_) {
      add({place, place}, token.text == "any" ? "all" : "any", Logic);
    }
  }

  // Two indices change places, or two arguments whose parameters have one type.
  void swap_arguments(TokenIndex place) {
    const auto exchange = [&](TokenSpan one, TokenSpan other, const std::string& between) {
      if (code_.flat(one) == code_.flat(other)) return false;
      add({one.first, other.last}, code_.flat(other) + between + code_.flat(one), SwappedArguments);
      return true;
    };
    const TokenIndex close = code_[place - 1].partner;
    if (code_[place - 1].text == "[" && code_[place - 2].is_name() && code_[place].is_name() &&
        code_[close + 1].text == "[" && code_.opens(close + 1) && code_[close + 2].is_name() &&
        !code_.opens_array_size(place - 1)) {
      exchange({place, close - 1}, {close + 2, code_[close + 1].partner - 1}, "][");
    }
    const auto known = parameters_.find(code_[place - 2].text);
    if (code_[place - 1].text != "(" || known == parameters_.end() ||
        code_.is_declared(place - 2)) {
      return;
    }
    const auto type = [&](std::size_t i) {
      return code_.flat({known->second[i].first, known->second[i].last - 1});
    };
    const std::vector<TokenSpan> given = code_.items(place - 1);
    for (std::size_t i = 1; i < given.size() && given.size() == known->second.size(); ++i) {
      const bool is_plain =
          code_[given[i].first].text != "*" && code_[given[i].first + 1].text != "=";
      if (is_plain && type(i - 1) == type(i) && exchange(given[i - 1], given[i], ", ")) return;
    }
  }

  void drop_modulus(TokenIndex place) {
    const CodeToken& before = code_[place - 1];
    if (code_[place].text != "%" || before.text == "operator" ||
        before.kind == judge::Token::Kind::Literal) {
      return;
    }
    const bool assigns = code_[place + 1].text == "=";
    TokenIndex last = place + (assigns ? 2 : 1);
    if (code_[last].text == "(" && code_.opens(last)) {
      last = code_[last].partner;
    } else if (!code_[last].is_name() && !code_[last].is_number()) {
      return;
    }
    if (code_[last + 1].is({"(", "[", ".", "->", "::", "++", "--"}) ||
        (assigns && !is_python_ && !code_[last + 1].is({";", ",", ")"}))) {
      return;
    }
    add({place, last}, assigns ? "+= 0" : "", DroppedModulus);
  }

  // Returns the last token of a statement that only empties or zeroes something, or `nowhere`.
  TokenIndex end_of_reset(TokenIndex first) const {
    TokenIndex place = first;
    while (code_[place + 1].is({".", "::", "["})) {
      place = code_.opens(place + 1) ? code_[place + 1].partner : place + 2;
    }
    if (code_[place].is({"clear", "memset", "fill", "reset"}) && code_[place + 1].text == "(") {
      return code_[place + 1].partner;
    }
    const bool zeroes = code_[place + 1].text == "=" && code_[place + 2].is({"0", "false", "\"\""});
    return zeroes && !is_python_ ? place + 2 : nowhere;
  }

  void drop_statement(TokenIndex place) {
    const CodeToken& before = code_[place - 1];
    const std::string nothing = is_python_ ? "pass" : "";
    if (code_[place].is({"break", "continue"})) {
      if (is_python_ || code_[place + 1].text == ";") add({place, place}, nothing, DroppedJump);
      return;
    }
    const TokenIndex parent = code_[place].parent;
    const bool starts = is_python_
                            ? parent == nowhere && starts_line(place)
                            : code_[parent].text == "{" && before.is({";", "{", "}", ")", "else"});
    const TokenIndex last = starts && code_[place].is_name() ? end_of_reset(place) : nowhere;
    if (last != nowhere && (is_python_ ? starts_line(last + 1) : code_[last + 1].text == ";")) {
      add({place, last}, nothing, MissingReset);
    }
  }

  bool starts_line(TokenIndex place) const {
    return place == 0 || place >= code_.size() ||
           code_.source().find('\n', code_[place - 1].end()) < code_[place].offset;
  }

  // Returns the last token of the wide type that starts here, and what a careless author has for
  // it.
  std::pair<TokenIndex, std::string> narrower(TokenIndex place) const {
    const CodeToken& token = code_[place];
    if (code_[place - 1].text == "long") return {};
    if (token.text == "long") {
      if (code_[place + 1].text == "double") return {place + 1, "float"};
      while (code_[place + 1].is({"long", "int"})) ++place;
      return {place, "int"};
    }
    if (token.text == "double") return {place, "float"};
    if (token.is({"__int128", "__int128_t"})) return {place, "long long"};
    if (token.is({"int64_t", "uint64_t"})) {
      return {place, replace_all(std::string(token.text), "64", "32")};
    }
    const auto alias = aliases_.find(token.text);
    if (alias == aliases_.end() || code_[place + 1].is({";", "="}) ||
        code_[place - 1].text == "define") {
      return {};
    }
    return {place, alias->second};
  }

  // Each of these costs a build, so global constants, and a function's parameters and result, are
  // left as they are.
  void narrow_type(TokenIndex place) {
    auto [last, narrow] = narrower(place);
    if (narrow.empty() ||
        (code_[place - 1].is({"const", "constexpr"}) && !code_.is_in_function(place))) {
      return;
    }
    TokenIndex outer = place;
    while (code_[code_[outer].parent].text == "<") outer = code_[outer].parent;
    const TokenIndex after = (outer == place ? last : code_[outer].partner) + 1;
    const TokenIndex parent = code_[outer].parent;
    const bool is_parameter = code_[parent].text == "(" && code_[parent - 1].text != "for" &&
                              (code_[after].is_name() || code_[after].is({"&", "*"}));
    if (is_parameter || (parameters_.contains(code_[after].text) && code_[after + 1].text == "(")) {
      return;
    }
    // In `vector<vector<long>> a(n, vector<long>(m))`, neither type can change alone.
    const bool is_repeated = outer != place && code_[outer - 1].text == "vector" &&
                             (code_[after].text == "(" ||
                              (code_[place].parent != outer && code_[after + 1].text == "("));
    const bool is_unused = code_.statement_has(place, {"typedef"}) && uses_[code_[after].text] == 1;
    if (!is_repeated && !is_unused) add({place, last}, std::move(narrow), NarrowedType);
  }

  const Code& code_;
  bool is_python_ = code_.syntax() == Syntax::Python;
  std::map<std::string_view, int> uses_;
  std::set<std::string_view> declared_;
  std::set<std::string_view> sizes_;  // These names stand in the size of some array.
  std::set<std::string_view> strings_;
  std::map<std::string_view, std::string> aliases_;  // Each has a narrower type.
  std::map<std::string_view, std::vector<TokenSpan>> parameters_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> find_mutations(const Code& code) { return MutationFinder(code).find(); }

}  // namespace joink::search
