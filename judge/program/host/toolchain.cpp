#include "judge/program/host/toolchain.hpp"

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/program/host/languages.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// `locate` prints the tool, or the folder whose bin/ holds it.
std::optional<fs::path> look_behind_shim(const ToolSearch& search, const fs::path& shim) {
  std::vector<std::string> command = search.locate;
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

// Python knows that it is in a virtual environment by the path that it was started with, so the
// tool stays a link. The environment may be the user's working folder, so only its parts are shown.
void enter_virtual_environment(const fs::path& link, Toolchain& toolchain) {
  const fs::path environment = link.parent_path().parent_path();
  if (!fs::exists(environment / "pyvenv.cfg")) return;
  toolchain.tool = link;
  toolchain.view.tool_folder = link.parent_path();
  std::vector<fs::path>& exposed = toolchain.view.exposed;
  std::erase(exposed, environment);
  for (const char* part : {"pyvenv.cfg", "bin", "lib", "lib64"}) {
    if (fs::exists(environment / part)) exposed.push_back(environment / part);
  }
  for (const std::string& line : split_lines(read_file(environment / "pyvenv.cfg"))) {
    if (!line.starts_with("home")) continue;
    const fs::path base = needed_for(trim(line.substr(line.find('=') + 1)) / link.filename());
    if (base.is_absolute() && fs::exists(base)) exposed.push_back(base);
  }
}

// The date counts too, since many tools are small drivers that an upgrade leaves as they were.
std::string identity_of(const fs::path& tool) {
  return fmt::format("{} {} {}", tool.string(), hash(Data::of_file(tool)),
                     fs::last_write_time(tool).time_since_epoch().count());
}

Toolchain missing_toolchain(const ToolSearch& search, const std::string& program, const char* why) {
  const std::string remedy = search.package.empty() ? "" : "; try: apt install " + search.package;
  return {.problem = fmt::format("needs {}, {}{}", program, why, remedy)};
}

}  // namespace

Toolchain find_toolchain(const ToolSearch& search) {
  const std::string name = fill_in(search.tool, {{"libexec", runner_program().parent_path()}});
  std::optional<fs::path> found = find_program(name);
  if (!found) return missing_toolchain(search, name, "which is not installed");
  if (!search.locate.empty()) found = look_behind_shim(search, *found);
  const std::optional<fs::path> tool = found ? real_program(*found) : std::nullopt;
  if (!found || !tool) {
    return missing_toolchain(search, name, "which is on the PATH but does not work");
  }

  Toolchain toolchain{.tool = *tool,
                      .view = {.exposed = {needed_for(*tool)}, .tool_folder = tool->parent_path()},
                      .identity = identity_of(*tool)};
  enter_virtual_environment(fs::absolute(*found), toolchain);
  if (!search.runtime.empty()) {
    const std::optional<fs::path> runtime = find_program(search.runtime);
    if (!runtime) return missing_toolchain(search, search.runtime, "which is not installed");
    toolchain.runtime = fs::canonical(*runtime);
    toolchain.view.exposed.push_back(needed_for(toolchain.runtime));
    toolchain.identity += " " + identity_of(toolchain.runtime);
  }
  std::vector<fs::path> exposed;
  for (const std::string& pattern : search.expose) {
    std::ranges::move(paths_matching(pattern), std::back_inserter(exposed));
  }
  std::ranges::copy(exposed, std::back_inserter(toolchain.view.exposed));
  toolchain.libraries =
      Libraries(search.modules, toolchain.view.tool_folder.parent_path(), exposed);
  return toolchain;
}

}  // namespace joink::judge
