#include "judge/package/plain/test_names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// The rank of an input is 0.
std::optional<int> rank_of(std::string_view word) {
  static const std::map<std::string, int> ranks = {
      {"in", 0},     {"inp", 0},     {"input", 0},    {"inputs", 0}, {"ans", 1},
      {"answer", 1}, {"answers", 1}, {"expected", 1}, {"exp", 1},    {"ok", 1},
      {"sol", 1},    {"out", 2},     {"output", 2},   {"outputs", 2}};
  const auto found = ranks.find(to_lower(word));
  return found == ranks.end() ? std::nullopt : std::optional(found->second);
}

bool is_letter(char c) { return !is_ascii(c) || (is_alphanumeric(c) && !is_digit(c)); }

// Cuts "SampleInput_12" into "Sample", "Input", "_" and "12".
std::vector<std::string> pieces_of(std::string_view name) {
  std::vector<std::string> pieces;
  char last = '/';
  for (const char c : name) {
    const bool starts_capital = c != to_lower(c) && last == to_lower(last);
    const bool goes_on =
        (is_digit(c) && is_digit(last)) || (is_letter(c) && is_letter(last) && !starts_capital);
    if (!goes_on) pieces.emplace_back();
    pieces.back() += last = c;
  }
  return pieces;
}

// Takes the last word such as "input", or words such as "expected_output", out of the name, with
// one separator. Returns the rank.
std::optional<int> take_role(std::string& name) {
  std::vector<std::string> pieces = pieces_of(name);
  const auto is_role = [&](std::size_t i) { return rank_of(pieces[i]).has_value(); };
  const auto is_separator = [&](std::size_t i) { return pieces[i].find_first_of("._- ") == 0; };
  std::size_t end = pieces.size();
  while (end > 0 && !is_role(end - 1)) --end;
  if (end == 0) return std::nullopt;
  std::size_t start = end - 1;
  const std::size_t gap = start > 0 && is_separator(start - 1) ? 2 : 1;
  if (start >= gap && equal_ignoring_case(pieces[start - gap], "expected") &&
      to_lower(pieces[start]).starts_with("output")) {
    start -= gap;
  }
  const std::optional<int> rank = rank_of(pieces[start]);
  if (start > 0 && is_separator(start - 1)) {
    --start;
  } else if (start == 0 && end < pieces.size() && is_separator(end)) {
    ++end;
  }
  name.clear();
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i < start || i >= end) name += pieces[i];
  }
  return rank;
}

// Build tools fill in files such as these.
bool is_template(const std::filesystem::path& file) {
  const std::set<std::string> stems = {"makefile", "manifest", "configure", "requirements"};
  const std::set<std::filesystem::path> extensions = {".h", ".hpp", ".cmake", ".pc", ".py", ".sh"};
  return stems.contains(to_lower(file.stem().string())) ||
         extensions.contains(file.stem().extension());
}

}  // namespace

std::optional<TestFileName> test_file_name(const std::filesystem::path& path) {
  std::filesystem::path file = path.filename();
  const bool is_text = equal_ignoring_case(file.extension().string(), ".txt") ||
                       equal_ignoring_case(file.extension().string(), ".dat");
  if (is_text) file = file.stem();
  const std::string extension = file.has_extension() ? file.extension().string().substr(1) : "";
  const bool is_number = extension.empty() || is_digit(extension.front());
  if (is_template(file) || (!is_text && !is_number && !rank_of(extension))) return std::nullopt;

  std::string name = file;
  std::optional<int> rank = take_role(name);
  std::filesystem::path test;
  std::optional<int> folders_rank;
  for (const std::filesystem::path& folder : path.parent_path()) {
    const std::optional<int> own = rank_of(folder.string());
    if (own) folders_rank = own;
    if (!own) test /= folder;
  }
  if (!rank && !equal_ignoring_case(name, "readme")) rank = folders_rank;
  if (!rank) return std::nullopt;
  if (!name.empty()) test /= name;
  return TestFileName{.is_input = rank == 0, .test = test, .rank = *rank};
}

bool names_sample(const std::string& path) {
  const std::set<std::string> shown = {"sample", "samples", "example", "examples"};
  const std::set<std::string> denials = {"secret", "hidden", "private", "counter",
                                         "not",    "non",    "no"};
  std::vector<std::string> words = pieces_of(path);
  for (std::string& word : words) word = to_lower(word);
  return std::ranges::any_of(words, [&](const auto& word) { return shown.contains(word); }) &&
         std::ranges::none_of(words, [&](const auto& word) { return denials.contains(word); });
}

bool in_natural_order(const std::string& one, const std::string& other) {
  const auto key_of = [](const std::string& name) {
    std::vector<std::pair<std::size_t, std::string>> key;
    for (std::string& piece : pieces_of(name)) {
      const bool is_number = is_digit(piece.front());
      if (is_number) piece.erase(0, piece.find_first_not_of('0'));
      key.emplace_back(is_number ? piece.size() : std::string::npos, to_lower(piece));
    }
    return std::pair(key, name);
  };
  return key_of(one) < key_of(other);
}

}  // namespace joink::judge
