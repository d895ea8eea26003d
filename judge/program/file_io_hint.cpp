#include "judge/program/file_io_hint.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/program/file_io.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_scanned_bytes = 256 * 1024;
constexpr std::size_t max_options = 4;

constexpr std::array<std::string_view, 5> first_argument = {"argv[1]", "args[0]", "args[1]",
                                                            "argv[2]", "args().nth(1)"};

// The option that would give a program the file `name`; empty if that is no data file's name.
std::string option_for(std::string name, const FileIo& io) {
  for (std::size_t at = 0; (at = name.find(R"(\\)", at)) != std::string::npos; ++at) {
    name.erase(at, 1);
  }
  const std::size_t base = name.find_last_of("/\\") + 1;
  const std::string lower = to_lower(name.substr(base));
  const bool text = lower.ends_with(".txt");
  const bool output = lower.ends_with(".out") || lower.ends_with(".ans") ||
                      (text && lower.find("out") != std::string::npos);
  if (!(output || text || lower.ends_with(".in")) || lower.starts_with('.') || name.size() > 200 ||
      lower.find_first_of("%{ ") != std::string::npos || !is_scratch_path(name) ||
      std::ranges::count(output ? io.output_files : io.input_files, name) > 0) {
    return "";
  }
  return (output ? "--output-file " : "--input-file ") + shell_word(name);
}

void scan(std::string_view line, const FileIo& io, std::set<std::string>& options) {
  if (line.starts_with("//") || line.starts_with('#')) return;
  const auto in_line = [&](std::string_view part) { return line.find(part) != std::string::npos; };
  if (!io.input_argument && std::ranges::any_of(first_argument, in_line)) {
    options.insert("--input-argument");
  }
  for (std::size_t open = 0; (open = line.find_first_of("\"'")) != std::string_view::npos;) {
    const std::size_t close = line.find(line[open], open + 1);
    if (close == std::string_view::npos) break;
    const std::string option = option_for(std::string(line, open + 1, close - open - 1), io);
    if (!option.empty() && options.size() < max_options) options.insert(option);
    line.remove_prefix(close + 1);
  }
}

}  // namespace

std::string io_hint(const FileSet& sources, const FileIo& io) {
  std::set<std::string> options;
  for (const auto& [name, file] : sources) {
    if (file.bytes.size() > max_scanned_bytes) continue;
    for (const std::string& line : split_lines(file.bytes)) scan(trim(line), io, options);
  }
  if (options.empty()) return "";
  return fmt::format("it may not use the standard streams; try {}", fmt::join(options, " "));
}

}  // namespace joink::judge
