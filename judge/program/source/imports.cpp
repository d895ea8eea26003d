#include "judge/program/source/imports.hpp"

#include <algorithm>

#include "common/text/words.hpp"
#include "judge/program/source/lexer.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t longest_include = 1000;

// Gives each statement a line, with only its names and dots.
std::string python_statements(std::string_view text) {
  std::string lines;
  int depth = 0;
  bool continues = false;
  while (!text.empty()) {
    const auto [kind, token] = take_token(text, Syntax::Python);
    depth += static_cast<int>(token == "(") - static_cast<int>(token == ")");
    const bool ends_line = kind == Token::Kind::Space && depth <= 0 && !continues &&
                           token.find_first_of("\r\n") != std::string_view::npos;
    continues = token == "\\";
    if (kind == Token::Kind::Name || token == ".") {
      lines += token;
    } else {
      lines += ends_line || token == ";" || token == ":" ? '\n' : ' ';
    }
  }
  return lines;
}

}  // namespace

std::vector<std::string> words_in(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return is_ascii(c) && !is_alphanumeric(c) && c != '_'; }, ' ');
  return split_words(spaced);
}

std::set<std::string> imported_words(std::string_view text) {
  const std::set<std::string> verbs = {"import",       "require", "require_relative",
                                       "require_once", "include", "use",
                                       "include_once", "uses",    "mod",
                                       "open",         "load"};
  std::set<std::string> imported;
  for (const std::string& line : split_lines(to_lower(text))) {
    // OCaml opens modules, but in other languages that word calls a function on a data file.
    if (line.find("open(") != std::string::npos) continue;
    const std::vector<std::string> words = words_in(line);
    const bool ends_an_import = trim(line).starts_with("} from");
    if (ends_an_import ||
        std::ranges::any_of(words, [&](const std::string& word) { return verbs.contains(word); })) {
      imported.insert(words.begin(), words.end());
    }
  }
  return imported;
}

std::vector<Include> includes_in(std::string_view text) {
  std::vector<Include> includes;
  const std::string_view keyword = "include";
  for (std::size_t at = 0; (at = text.find(keyword, at)) != std::string_view::npos;) {
    const std::string_view before = trim(text.substr(0, at));
    at = std::min(text.find_first_not_of(" \t(", at + keyword.size()), text.size());
    const std::string_view rest = text.substr(at, longest_include);
    const bool is_quoted = rest.starts_with('"');
    const std::size_t end = rest.find(is_quoted ? '"' : '>', 1);
    if ((before.ends_with('#') || before.ends_with("__has_")) &&
        (is_quoted || rest.starts_with('<')) && end < rest.find('\n')) {
      includes.push_back({std::string(rest.substr(1, end - 1)), at + 1, is_quoted});
      at += end;
    }
  }
  return includes;
}

std::vector<std::string> quoted_includes(std::string_view text) {
  std::vector<std::string> names;
  for (Include& include : includes_in(text)) {
    if (include.is_quoted) names.push_back(std::move(include.name));
  }
  return names;
}

std::vector<std::string> python_imports(std::string_view text) {
  std::vector<std::string> modules;
  for (const std::string& statement : split_lines(python_statements(text))) {
    const std::vector<std::string> words = split_words(statement);
    const bool has_package = words.size() > 2 && words[0] == "from" && words[2] == "import";
    if (!has_package && (words.empty() || words[0] != "import")) continue;
    std::string package = has_package ? words[1] : "";
    if (has_package) modules.push_back(package);
    if (has_package && !package.ends_with('.')) package += '.';
    for (std::size_t i = has_package ? 3 : 1; i < words.size(); ++i) {
      if (words[i] != "as" && words[i - 1] != "as") modules.push_back(package + words[i]);
    }
  }
  return modules;
}

}  // namespace joink::judge
