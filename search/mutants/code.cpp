#include "search/mutants/code.hpp"

#include <algorithm>
#include <span>

#include "common/text/words.hpp"

namespace joink::search {
namespace {

using TokenKind = judge::Token::Kind;

// The lexer cuts "::", ".5" and "1e-9" apart.
bool continues(const CodeToken& before, judge::Token token, Syntax syntax) {
  if (before.text == ":") return token.text == ":" && syntax != Syntax::Python;
  if (before.text == ".") return token.kind == TokenKind::Number;
  if (!before.is_number() || to_lower(before.text).starts_with("0x")) return false;
  const char last = to_lower(before.text.back());
  return last == 'e' ? token.text == "-" || token.text == "+" : last == '-' || last == '+';
}

bool ends_directive(judge::Token token, std::string_view before) {
  if (token.kind == TokenKind::Comment) return token.text.starts_with("//");
  if (token.kind != TokenKind::Space) return false;
  return std::ranges::count(token.text, '\n') > (before.ends_with('\\') ? 1 : 0);
}

}  // namespace

bool CodeToken::is(std::initializer_list<std::string_view> texts) const {
  return std::ranges::find(texts, text) != texts.end();
}

bool CodeToken::is_name() const {
  return kind == TokenKind::Name && !is({"return", "else", "do", "case", "throw", "new", "delete",
                                         "and", "or", "not", "in", "if", "while", "for", "switch"});
}

Code::Code(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {
  read_tokens();
  pair_brackets();
  for (TokenIndex place = 0; place < size() && syntax != Syntax::Python; ++place) {
    const CodeToken& before = (*this)[place - 1];
    if (tokens_[place].text == "<" && !opens(place) && before.is_name() &&
        before.text != "operator") {
      pair_template(place);
    }
  }
  find_parents();
}

const CodeToken& Code::operator[](TokenIndex place) const {
  static constexpr CodeToken none;
  return place >= 0 && place < size() ? tokens_[place] : none;
}

void Code::read_tokens() {
  bool is_in_directive = false;
  bool is_kept = true;
  for (std::string_view rest = source_; !rest.empty();) {
    const std::size_t offset = source_.size() - rest.size();
    if (rest.starts_with("import ")) {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
      continue;
    }
    const judge::Token token = judge::take_token(rest, syntax_);
    if (is_in_directive && ends_directive(token, source().substr(0, offset))) {
      tokens_.push_back({TokenKind::Operator, "\n", offset});
      is_in_directive = false;
      is_kept = true;
    }
    if (token.kind == TokenKind::Space || token.kind == TokenKind::Comment || !is_kept) continue;
    add(token, offset);
    if (token.text == "#" && !is_in_directive) {
      is_in_directive = true;
      is_kept = trim(rest.substr(0, 32)).starts_with("define");
    }
  }
  if (is_in_directive) tokens_.push_back({TokenKind::Operator, "\n", source_.size()});
}

void Code::add(judge::Token token, std::size_t offset) {
  if (tokens_.empty() || tokens_.back().end() != offset ||
      !continues(tokens_.back(), token, syntax_)) {
    tokens_.push_back({token.kind, token.text, offset});
    return;
  }
  CodeToken& joined = tokens_.back();
  joined.text = source_.substr(joined.offset, joined.text.size() + token.text.size());
  if (token.kind == TokenKind::Number) joined.kind = token.kind;
}

void Code::pair_brackets() {
  constexpr std::string_view openers = "([{#";
  constexpr std::string_view closers = ")]}\n";
  std::vector<TokenIndex> open;
  TokenIndex directive = nowhere;
  for (TokenIndex place = 0; place < size(); ++place) {
    const CodeToken& token = tokens_[place];
    if (token.is({"(", "[", "{"}) || (token.text == "#" && directive == nowhere)) {
      if (token.text == "#") directive = place;
      open.push_back(place);
    } else if (token.is({")", "]", "}", "\n"})) {
      if (token.text == "\n") {
        while (open.back() != directive) open.pop_back();
        directive = nowhere;
      }
      if (!open.empty() && tokens_[open.back()].text[0] == openers[closers.find(token.text)]) {
        tokens_[place].partner = open.back();
        tokens_[open.back()].partner = place;
        open.pop_back();
      }
    }
  }
}

// A "<" opens a template if a ">" comes before anything that no type can hold. The partner of ">>"
// is the outermost bracket that it closes.
void Code::pair_template(TokenIndex open) {
  std::vector<TokenIndex> unclosed;
  std::vector<TokenSpan> pairs;
  for (TokenIndex place = open; place == open || !unclosed.empty(); ++place) {
    const CodeToken& token = (*this)[place];
    if (token.text == "<") {
      unclosed.push_back(place);
    } else if (token.is({">", ">>", ">>>"}) && token.text.size() <= unclosed.size()) {
      for (std::size_t i = 0; i < token.text.size(); ++i) {
        pairs.push_back({unclosed.back(), place});
        unclosed.pop_back();
      }
    } else if (token.is({"(", "["}) && opens(place)) {
      place = token.partner;
    } else if (!token.is_name() && !token.is_number() &&
               !token.is({",", "::", "*", "&", "+", "-", "."}) &&
               !(token.is({"?", "="}) && tokens_[open - 1].text == "template")) {
      return;
    }
  }
  for (const auto [first, last] : pairs) {
    tokens_[first].partner = last;
    tokens_[last].partner = first;
  }
}

void Code::find_parents() {
  TokenIndex parent = nowhere;
  for (TokenIndex place = 0; place < size(); ++place) {
    while (parent != nowhere && tokens_[parent].partner <= place) parent = tokens_[parent].parent;
    tokens_[place].parent = parent;
    if (opens(place)) parent = place;
  }
}

bool Code::is_block(TokenIndex place) const {
  const CodeToken& brace = (*this)[place];
  if (!brace.is({"{", "}"})) return false;
  if (brace.partner == nowhere) return true;
  const auto [open, close] = std::minmax(place, brace.partner);
  return (*this)[open - 1].is({")", "else"}) ||
         std::ranges::any_of(std::span(tokens_).subspan(open, close - open),
                             [](const CodeToken& token) { return token.text == ";"; });
}

TokenIndex Code::inside(TokenIndex place, std::string_view bracket) const {
  do {
    place = (*this)[place].parent;
  } while (place != nowhere && tokens_[place].text != bracket);
  return place;
}

bool Code::is_in_function(TokenIndex place) const {
  const TokenIndex brace = inside(place, "{");
  return brace != nowhere &&
         ((*this)[brace - 1].is({")", "const", "noexcept"}) || is_in_function(brace));
}

TokenIndex Code::statement_start(TokenIndex place) const {
  while (place > 0 && !tokens_[place - 1].is({";", "#", "\n"}) && !is_block(place - 1)) {
    place = closes(place - 1) ? tokens_[place - 1].partner : place - 1;
  }
  return place;
}

bool Code::statement_has(TokenIndex place, std::initializer_list<std::string_view> words) const {
  for (TokenIndex other = statement_start(place); other < place; ++other) {
    if (tokens_[other].is(words)) return true;
    if (opens(other) && tokens_[other].partner < place) other = tokens_[other].partner;
  }
  return false;
}

bool Code::is_declared(TokenIndex name) const {
  if (!(*this)[name].is_name()) return false;
  const CodeToken& before = (*this)[name - 1];
  if (syntax_ == Syntax::Python) return before.text == "def";
  if (before.is_name() || (before.is({">", ">>", ">>>"}) && closes(name - 1))) return true;
  if (before.text != ",") return false;
  for (TokenIndex other = statement_start(name); other < name; ++other) {
    if (tokens_[other].parent == before.parent && (*this)[other - 1].text != "," &&
        is_declared(other)) {
      return true;
    }
  }
  return false;
}

bool Code::opens_array_size(TokenIndex place) const {
  if ((*this)[place].text != "[" || syntax_ == Syntax::Python) return false;
  while ((*this)[place - 1].text == "]" && closes(place - 1)) place = tokens_[place - 1].partner;
  return is_declared(place - 1) || (*this)[place - 2].text == "new";
}

std::vector<TokenSpan> Code::items(TokenIndex open) const {
  std::vector<TokenSpan> found;
  const TokenIndex close = (*this)[open].partner;
  TokenIndex first = open + 1;
  for (TokenIndex place = first; place <= close; ++place) {
    if (place == close || (tokens_[place].text == "," && tokens_[place].parent == open)) {
      if (first < place) found.push_back({first, place - 1});
      first = place + 1;
    }
  }
  return found;
}

std::string Code::flat(TokenSpan span) const {
  std::string text;
  for (TokenIndex place = span.first; place <= span.last; ++place) {
    if (place > span.first && tokens_[place - 1].end() != tokens_[place].offset) text += ' ';
    text += tokens_[place].text;
  }
  return text;
}

}  // namespace joink::search
