#include "judge/program/source/java.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "judge/program/source/lexer.hpp"
#include "judge/program/source/sources.hpp"

namespace joink::judge {
namespace {

// javac refuses a byte that is not UTF-8 even in a comment, so the JSON library replaces each one.
std::string as_utf8(const File& file) {
  using Json = nlohmann::json;
  const Json text = source_text(file);
  return Json::parse(text.dump(-1, ' ', false, Json::error_handler_t::replace));
}

// Returns the next name or operator, which is empty once the text is used up.
std::string_view next_token(std::string_view& text) {
  while (!text.empty()) {
    const Token token = take_token(text, Syntax::Java);
    if (token.kind == Token::Kind::Name || token.kind == Token::Kind::Operator) return token.text;
  }
  return {};
}

bool is_name(std::string_view text) {
  return take_token(text, Syntax::Java).kind == Token::Kind::Name;
}

// Returns the last part of the name, such as a.b.C, that the text starts with.
std::string_view simple_name(std::string_view text) {
  std::string_view name = next_token(text);
  while (next_token(text) == ".") name = next_token(text);
  return name;
}

// Classes go by their simple names here, except that Main of the default package has this one.
constexpr std::string_view default_main = ".Main";

struct Lineage {
  std::map<std::string, std::string> parents;
  std::set<std::string> with_main;  // These declare a static main method.
};

bool can_start_from_main(Lineage lineage) {
  for (std::string name(default_main); !lineage.with_main.contains(name);) {
    const auto step = lineage.parents.extract(name);
    if (step.empty()) return false;
    name = step.mapped();
  }
  return true;
}

// Follows the braces far enough to know which class each declaration is in.
class Outline {
 public:
  Outline(std::string_view text, Lineage& lineage) : lineage_(lineage) {
    std::string_view previous;
    for (auto token = next_token(text); !token.empty(); token = next_token(text)) {
      if (token == "package" && depth_ == 0) read_package(text);
      if (!declared_.empty()) read_heading(token, text);
      take(previous, token);
      previous = previous == "." && token == "class" ? "" : token;  // X.class declares nothing.
    }
  }

  const std::string& public_class() const { return public_class_; }
  const std::string& main_class() const { return main_class_; }
  bool has_default_main() const { return has_default_main_; }

 private:
  void read_package(std::string_view& text) {
    for (auto part = next_token(text); !part.empty() && part != ";"; part = next_token(text)) {
      package_ += part;
    }
    package_ += '.';
  }

  // A type parameter may extend something too.
  void read_heading(std::string_view token, std::string_view rest) {
    angles_ += std::ranges::count(token, '<') - std::ranges::count(token, '>');
    if (token == "extends" && angles_ == 0 && parent_.empty()) parent_ = simple_name(rest);
  }

  std::string innermost_class() const {
    const bool is_default = package_.empty() && classes_.size() == 1 && classes_.back() == "Main";
    return std::string(is_default ? default_main : classes_.back());
  }

  void take(std::string_view previous, std::string_view token) {
    const bool among_members = depth_ == classes_.size();
    const bool declares = previous == "class" || previous == "interface" || previous == "enum" ||
                          previous == "record";
    if (token == "public" && depth_ == 0) is_public_ = true;
    if (declares && among_members && is_name(token)) declared_ = token;
    if (previous == "void" && token == "main" && among_members) found_main();
    if (token == "static") is_static_ = true;
    if (token == ";" || token == "{" || token == "}") is_static_ = false;
    if (token == ";") declared_ = {};
    if (token == "{") open();
    if (token == "}" && depth_ > 0) classes_.resize(std::min(classes_.size(), --depth_));
  }

  void open() {
    if (depth_ == 0 && std::exchange(is_public_, false)) public_class_ = declared_;
    ++depth_;
    if (declared_.empty()) return;
    classes_.push_back(std::exchange(declared_, {}));
    has_default_main_ |= innermost_class() == default_main;
    if (!parent_.empty()) lineage_.parents[innermost_class()] = std::exchange(parent_, {});
  }

  // Library code may have main methods of its own, and a method that is not static starts nothing.
  void found_main() {
    if (classes_.empty()) return;
    if (is_static_) lineage_.with_main.insert(innermost_class());
    const std::string_view outermost = classes_.size() == 1 ? classes_.front() : "?";
    const int rank = 1 + (is_static_ ? 4 : 0) + (outermost == "Main" ? 2 : 0) +
                     (outermost == public_class_ ? 1 : 0);
    if (rank <= main_rank_) return;
    main_rank_ = rank;
    main_class_ = package_;
    for (const std::string_view name : classes_) main_class_.append(name).push_back('$');
    main_class_.pop_back();
  }

  Lineage& lineage_;
  std::string package_;
  std::string public_class_;
  std::string main_class_;
  std::vector<std::string_view> classes_;  // These are open, from the outermost one.
  std::string_view declared_;              // This class's brace has not come yet.
  std::string_view parent_;                // It extends this one.
  std::ptrdiff_t angles_ = 0;
  std::size_t depth_ = 0;
  int main_rank_ = 0;
  bool is_public_ = false;
  bool is_static_ = false;
  bool has_default_main_ = false;
};

}  // namespace

JavaProgram prepare_java(const FileSet& sources, const std::string& entry) {
  constexpr std::size_t longest_name = 200;
  JavaProgram program;
  Lineage lineage;
  int best_rank = 0;
  bool entry_decides = false;
  for (const auto& [name, file] : sources) {
    std::filesystem::path path = name;
    if (path.extension() != ".java" && sources.size() > 1) {
      program.files[name] = file;
      continue;
    }
    const std::string text = as_utf8(file);
    const Outline outline(text, lineage);
    const std::string& owner = outline.public_class();
    if (!owner.empty() && owner.size() <= longest_name) path.replace_filename(owner);
    // Another file may have that name, such as a package's driver. Then javac reports the clash.
    path.replace_extension(".java");
    if (sources.contains(path) || program.files.contains(path)) path = name;
    program.files[path] = {text};
    const bool is_main = path.stem() == "Main" || outline.main_class() == "Main";
    const int rank = 1 + (is_main ? 1 : 0) + (name == entry ? 2 : 0);
    if (outline.main_class().empty()) continue;
    if (name == entry) entry_decides = !outline.has_default_main();
    if (rank == best_rank) program.rivals.push_back(outline.main_class());
    if (rank > best_rank) {
      best_rank = rank;
      program.rivals.clear();
      program.main_class = outline.main_class();
    }
  }
  if (!entry_decides && program.main_class != "Main" && can_start_from_main(std::move(lineage))) {
    program.main_class = "Main";
    program.rivals.clear();
  }
  return program;
}

}  // namespace joink::judge
