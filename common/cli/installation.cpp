#include "common/cli/installation.hpp"

#include <cstdlib>

namespace joink {
namespace fs = std::filesystem;
namespace {

fs::path prefix() { return fs::read_symlink("/proc/self/exe").parent_path().parent_path(); }

std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* const value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

std::optional<fs::path> user_folder(const char* variable, const char* usual_name) {
  if (const auto chosen = absolute_path_in(variable)) return *chosen / "joink";
  if (const auto home = home_folder()) return *home / usual_name / "joink";
  return std::nullopt;
}

}  // namespace

fs::path share_folder() { return prefix() / "share/joink"; }
fs::path default_package() { return share_folder() / "rotate"; }
fs::path judge_program() { return prefix() / "bin/joink-judge"; }
fs::path runner_program() { return prefix() / "libexec/joink/joink-runner"; }

std::optional<fs::path> home_folder() {
  std::error_code ignored;
  const auto home = absolute_path_in("HOME");
  return home && fs::is_directory(*home, ignored) ? home : std::nullopt;
}

std::optional<fs::path> cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
std::optional<fs::path> config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace joink
