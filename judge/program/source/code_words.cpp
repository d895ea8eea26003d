#include "judge/program/source/code_words.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

Syntax nearest_syntax(const std::string& file_name) {
  const std::set<std::string> hash_comments = {"", ".py", ".py2", ".py3", ".rb", ".pl", ".sh"};
  const std::string extension = to_lower(std::filesystem::path(file_name).extension().string());
  return hash_comments.contains(extension) ? Syntax::Python : Syntax::Java;
}

// Follows #ifdef, #ifndef and the simplest #if. Any other condition counts as true.
class Conditions {
 public:
  bool hold() const { return std::ranges::count(open_, false) == 0; }

  void take(std::string_view directive) {
    const std::vector<std::string> words = split_words(directive.substr(1));
    if (words.empty()) return;
    const std::string& verb = words.front();
    const std::string name = words.size() > 1 ? words[1] : "";
    if (verb == "define" && hold()) defined_.insert(name);
    if (verb == "ifdef" || verb == "ifndef") {
      open_.push_back(defined_.contains(name) == (verb == "ifdef"));
    }
    if (verb == "if") open_.push_back(name != "0");
    if (verb == "else" && !open_.empty()) open_.back().flip();
    if (verb == "endif" && !open_.empty()) open_.pop_back();
  }

 private:
  std::set<std::string> defined_ = {"ONLINE_JUDGE"};
  std::vector<bool> open_;
};

// In some languages an apostrophe is part of a name, so a quotation must close on its own line.
Token take_word(std::string_view& text, Syntax syntax) {
  const bool is_short_quote = (text.front() == '\'' || text.front() == '"') &&
                              !text.starts_with("'''") && !text.starts_with(R"(""")");
  if (!is_short_quote) return take_token(text, syntax);
  constexpr std::size_t longest = 1000;
  std::string_view line = text.substr(0, text.substr(0, longest).find('\n'));
  Token token = take_token(line, syntax);
  if (token.text.size() < 2 || token.text.back() != token.text.front()) {
    token = {Token::Kind::Operator, text.substr(0, 1)};
  }
  text.remove_prefix(token.text.size());
  return token;
}

}  // namespace

std::vector<Token> code_words(const std::string& file_name, std::string_view text) {
  const Syntax syntax = nearest_syntax(file_name);
  std::vector<Token> words;
  Conditions conditions;
  int depth = 0;
  while (!text.empty()) {
    if (syntax != Syntax::Python && text.front() == '#') {
      conditions.take(text.substr(0, text.substr(0, 200).find('\n')));
    }
    const Token token = take_word(text, syntax);
    if (!conditions.hold() || token.kind == Token::Kind::Comment) continue;
    depth = std::max(0, depth + (token.text == "(" ? 1 : 0) - (token.text == ")" ? 1 : 0));
    if (token.kind != Token::Kind::Space) {
      words.push_back(token);
    } else if (depth == 0 && token.text.find('\n') != std::string_view::npos) {
      words.push_back({Token::Kind::Operator, "\n"});
    }
  }
  return words;
}

}  // namespace joink::judge
