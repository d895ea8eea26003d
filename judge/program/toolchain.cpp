#include "judge/program/toolchain.hpp"

#include <glob.h>

#include <span>

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// `locate` prints the tool, or the folder whose bin/ holds it.
std::optional<fs::path> look_behind_shim(const Language& language, const fs::path& shim) {
  std::vector<std::string> command = language.locate;
  for (std::string& word : command) word = fill_in(word, {{"tool", shim}});
  const std::optional<std::string> answer = output_of(command);
  if (!answer) return std::nullopt;
  const fs::path place = trim(*answer);
  return find_program(fs::is_directory(place) ? place / "bin" / shim.filename() : place);
}

// ccache stands in for compilers through links, and needs a writable cache of its own.
std::optional<fs::path> real_program(const fs::path& found) {
  fs::path real = fs::canonical(found);
  if (real.filename() != "ccache") return real;
  const auto compiler = find_program("/usr/bin" / found.filename());
  return compiler ? std::optional(fs::canonical(*compiler)) : std::nullopt;
}

// A tool in PREFIX/bin needs the rest of PREFIX, unless that is where the user keeps other things.
fs::path needed_for(const fs::path& tool) {
  if (tool.parent_path().filename() != "bin") return tool;
  const fs::path prefix = tool.parent_path().parent_path();
  const fs::path home = fs::weakly_canonical(home_folder().value_or("/"));
  return is_within(home, prefix) || prefix == home / ".local" ? tool : prefix;
}

void add_matches(std::vector<fs::path>& paths, const std::string& pattern) {
  glob_t found{};
  if (glob(pattern.c_str(), GLOB_TILDE, nullptr, &found) != 0) return;
  for (const char* path : std::span(found.gl_pathv, found.gl_pathc)) {
    if (fs::exists(path)) paths.push_back(fs::absolute(path).lexically_normal());
  }
  globfree(&found);
}

}  // namespace

Toolchain find_toolchain(const Language& language) {
  const auto missing = [&](const char* why) {
    const std::string remedy =
        language.package.empty() ? "" : "; try: apt install " + language.package;
    return Toolchain{
        .problem = fmt::format("{} needs {}, {}{}", language.name, language.tool, why, remedy)};
  };
  std::optional<fs::path> tool = find_program(language.tool);
  if (!tool) return missing("which is not installed");
  if (!language.locate.empty()) tool = look_behind_shim(language, *tool);
  if (tool) tool = real_program(*tool);
  if (!tool) return missing("which is on the PATH but does not work");

  Toolchain toolchain{
      .tool = *tool,
      .view = {.exposed = {needed_for(*tool)}, .tool_folder = tool->parent_path()},
      .identity = fmt::format("{} {} {}", tool->string(), fs::file_size(*tool),
                              fs::last_write_time(*tool).time_since_epoch().count())};
  for (const std::string& pattern : language.expose) add_matches(toolchain.view.exposed, pattern);
  return toolchain;
}

}  // namespace joink::judge
