// Where joink's own files are, and the user's. Ours are found from the running program, so an
// installation can be moved as a whole.
#pragma once

#include <filesystem>
#include <optional>

namespace joink {

std::filesystem::path share_folder();     // ../share/joink
std::filesystem::path default_package();  // ../share/joink/rotate
std::filesystem::path runner_program();   // ../libexec/joink/joink-runner
std::filesystem::path judge_program();    // ./joink-judge

// By the XDG conventions. A user without a home folder has none of these.
std::optional<std::filesystem::path> home_folder();
std::optional<std::filesystem::path> cache_folder();   // ~/.cache/joink
std::optional<std::filesystem::path> config_folder();  // ~/.config/joink

}  // namespace joink
