#include "judge/sandbox/layout.hpp"

#include <algorithm>
#include <map>

#include "common/cli/installation.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

void add(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

// Hiding these would break every program, and they are nobody's private files.
bool is_system_folder(const fs::path& path) {
  return is_within("/usr/bin", path) || is_within("/usr/lib", path) || path == "/usr/include";
}

// Says for each path whether it is shown. The map's order puts a folder before those inside it.
std::map<fs::path, bool> plan_mounts(const std::vector<fs::path>& exposed,
                                     const std::vector<fs::path>& secrets) {
  std::map<fs::path, bool> wanted;
  for (const fs::path& path : secrets) {
    if (!is_system_folder(path)) wanted[path] = false;
  }
  for (const fs::path& path : exposed) wanted[path] = true;

  // Every mount is copied for every run, so those that change nothing are left out.
  std::map<fs::path, bool> mounts = {{"/", false}};
  for (const auto& [path, shown] : wanted) {
    fs::path above = path;
    while (!mounts.contains(above)) above = above.parent_path();
    if (mounts[above] != shown) mounts[path] = shown;
  }
  mounts.erase("/");
  return mounts;
}

// Bubblewrap would make the folders on the way private, and a guest of root could not pass them.
void add_parents(Words& words, const fs::path& path) {
  fs::path parent;
  for (const fs::path& part : path.parent_path()) {
    parent /= part;
    if (parent != "/") add(words, {"--dir", parent});
  }
}

void add_devices(Words& words) {
  add(words, {"--dir", "/dev"});
  for (const char* device : {"/dev/null", "/dev/full", "/dev/urandom"}) {
    add(words, {"--dev-bind", device, device});
  }
  // /dev/full reads as zeros too. The real /dev/zero could be mapped to escape the memory count.
  const std::map<std::string, std::string> links = {{"/dev/zero", "full"},
                                                    {"/dev/random", "urandom"},
                                                    {"/dev/shm", "/scratch"},
                                                    {"/dev/fd", "/proc/self/fd"},
                                                    {"/dev/stdin", "/proc/self/fd/0"},
                                                    {"/dev/stdout", "/proc/self/fd/1"},
                                                    {"/dev/stderr", "/proc/self/fd/2"}};
  for (const auto& [link, target] : links) add(words, {"--symlink", target, link});
}

}  // namespace

Words layout_arguments(const std::vector<fs::path>& exposed, const std::vector<fs::path>& secrets) {
  Words words = {"--dir", "/program", "--dir", "/scratch", "--dir", "/etc", "--proc", "/proc"};
  add(words, {"--ro-bind", runner_program(), runner_inside});
  add_devices(words);
  // A toolchain in one of these keeps its place, and programs must then go by $TMPDIR.
  for (const fs::path temporary : {"/tmp", "/var/tmp"}) {
    const auto is_there = [&](const fs::path& path) { return is_within(path, temporary); };
    if (std::ranges::any_of(exposed, is_there)) continue;
    add_parents(words, temporary);
    add(words, {"--symlink", "/scratch", temporary});
  }

  std::vector<fs::path> shown = exposed;
  for (const fs::path path : {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64",
                              "/etc/alternatives", "/etc/ld.so.cache"}) {
    if (fs::is_symlink(path) && path.parent_path() == "/") {
      add(words, {"--symlink", fs::read_symlink(path), path});
    } else if (fs::exists(path)) {
      shown.push_back(path);
    }
  }
  const std::map<fs::path, bool> mounts = plan_mounts(shown, secrets);
  for (const auto& [path, is_shown] : mounts) {
    add_parents(words, path);
    add(words, is_shown ? Words{"--ro-bind", path, path} : Words{"--tmpfs", path});
  }
  for (const auto& [path, is_shown] : mounts) {
    if (!is_shown) add(words, {"--remount-ro", path});
  }
  return words;
}

}  // namespace joink::judge
