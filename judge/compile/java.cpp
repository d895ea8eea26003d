#include "judge/compile/java.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// A byte that is not part of a printable UTF-8 character is nearly always in a comment, and
// becomes '?'.
std::string as_utf8(const std::string& bytes) {
  std::string text = read_all(decode(text_source(bytes)).source, 2 * max_file_set_bytes);
  for (auto at = text.begin(); at != text.end();) {
    const auto first = std::find_if_not(at, text.end(), is_ascii);
    at = std::find_if(first, text.end(), is_ascii);
    const std::string run(first, at);
    if (escape(run) != run) std::fill(first, at, '?');
  }
  return text;
}

bool is_name_part(char c) { return is_alphanumeric(c) || c == '_' || c == '$' || !is_ascii(c); }

// The length of the comment or literal that starts `text`, or 0 if none does.
std::size_t opaque_length(std::string_view text) {
  const auto until = [&](std::string_view end, std::size_t at, bool escapes) {
    while (at < text.size() && !text.substr(at).starts_with(end)) {
      at += escapes && text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + end.size(), text.size());
  };
  if (text.starts_with("//")) return std::min(text.find_first_of("\r\n"), text.size());
  if (text.starts_with("/*")) return until("*/", 2, false);
  for (const std::string_view mark : {R"(""")", "\"", "'"}) {
    if (text.starts_with(mark)) return until(mark, mark.size(), true);
  }
  return 0;
}

// Names and single signs. Empty once the text is used up.
std::string_view next_token(std::string_view& text) {
  while (!text.empty()) {
    const std::size_t skipped = is_space(text.front()) ? 1 : opaque_length(text);
    if (skipped == 0) break;
    text.remove_prefix(skipped);
  }
  const std::size_t name = std::ranges::find_if_not(text, is_name_part) - text.begin();
  const std::string_view token = text.substr(0, std::max<std::size_t>(name, 1));
  text.remove_prefix(token.size());
  return token;
}

// Follows the braces far enough to know which class each declaration is in.
class Outline {
 public:
  explicit Outline(std::string_view text) {
    std::string_view previous;
    for (auto token = next_token(text); !token.empty(); token = next_token(text)) {
      if (token == "package" && depth_ == 0) read_package(text);
      take(previous, token);
      previous = previous == "." && token == "class" ? "" : token;  // Not a declaration.
    }
  }

  const std::string& public_class() const { return public_class_; }
  const std::string& main_class() const { return main_class_; }

 private:
  void read_package(std::string_view& text) {
    for (auto part = next_token(text); !part.empty() && part != ";"; part = next_token(text)) {
      package_ += part;
    }
    package_ += '.';
  }

  void take(std::string_view previous, std::string_view token) {
    const bool among_members = depth_ == classes_.size();
    const bool declares = previous == "class" || previous == "interface" || previous == "enum" ||
                          previous == "record";
    if (token == "public" && depth_ == 0) is_public_ = true;
    if (declares && among_members && is_name_part(token.front())) declared_ = token;
    if (previous == "void" && token == "main" && among_members) found_main();
    if (token == ";") declared_ = {};
    if (token == "{") open();
    if (token == "}" && depth_ > 0) classes_.resize(std::min(classes_.size(), --depth_));
  }

  void open() {
    if (depth_ == 0 && std::exchange(is_public_, false)) public_class_ = declared_;
    if (!declared_.empty()) classes_.push_back(std::exchange(declared_, {}));
    ++depth_;
  }

  // The public class's own main method wins over those in library code beside it.
  void found_main() {
    const bool preferred = classes_.size() == 1 && classes_.front() == public_class_;
    if (classes_.empty() || (!main_class_.empty() && !preferred)) return;
    main_class_ = package_;
    for (const std::string_view name : classes_) main_class_.append(name).push_back('$');
    main_class_.pop_back();
  }

  std::string package_;
  std::string public_class_;
  std::string main_class_;
  std::vector<std::string_view> classes_;  // That are open, from the outermost.
  std::string_view declared_;              // Whose brace has not come yet.
  std::size_t depth_ = 0;
  bool is_public_ = false;
};

}  // namespace

JavaProgram prepare_java(const FileSet& sources) {
  constexpr std::size_t longest_name = 200;
  JavaProgram program;
  for (const auto& [name, file] : sources) {
    std::filesystem::path path = name;
    if (path.extension() != ".java" && sources.size() > 1) {
      program.files[name] = file;
      continue;
    }
    const std::string text = as_utf8(file.bytes);
    const Outline outline(text);
    const std::string& owner = outline.public_class();
    if (!owner.empty() && owner.size() <= longest_name) path.replace_filename(owner);
    program.files[path.replace_extension(".java")] = {text};
    if (!outline.main_class().empty() && (program.main_class.empty() || path.stem() == "Main")) {
      program.main_class = outline.main_class();
    }
  }
  return program;
}

}  // namespace joink::judge
