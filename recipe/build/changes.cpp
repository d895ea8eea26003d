#include "recipe/build/changes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

std::vector<std::string> lost_inputs(std::vector<std::string> removed, const BuildRecord& earlier,
                                     const BuiltFiles& built) {
  std::set<std::string> kept;
  for (const auto& [name, file] : built) kept.insert(file.hash());
  std::erase_if(removed, [&](const std::string& name) {
    return !name.ends_with(".in") || kept.contains(*earlier.files.at(name).begin());
  });
  return removed;
}

[[noreturn]] void refuse_obstacles(const fs::path& root, std::vector<std::string> obstacles,
                                   const std::string& sources) {
  constexpr std::size_t most_named = 10;
  std::string message = fmt::format(
      "a build would have to replace or delete {} that it did not make, or that changed since. "
      "Move such files away, and make changes in {} instead:",
      count_of(std::ssize(obstacles), "file"), sources);
  obstacles.resize(std::min(obstacles.size(), most_named));
  for (const std::string& name : obstacles) message += "\n  " + escape((root / name).string());
  throw Error(message);
}

}  // namespace

// A file that is about to go is read again, since the setter may have edited it during the build.
Changes find_changes(const fs::path& root, const BuildRecord& earlier, const ContentStore& store,
                     const BuiltFiles& built, const std::string& sources) {
  Changes changes;
  std::vector<std::string> obstacles;
  for (const auto& [name, file] : built) {
    if (store.found(name, file.hash())) continue;
    const std::optional<std::string> present = hash_of_entry(root / name);
    if (present == file.hash()) continue;
    // A link may stand where a file is wanted, or the other way round.
    const bool is_free =
        !present || earlier.made(name, *present) || holds(root / name, file.content.hash);
    (is_free ? changes.written : obstacles).push_back(name);
  }
  for (const auto& [name, hashes] : earlier.files) {
    if (built.contains(name)) continue;
    if (const auto present = hash_of_entry(root / name)) {
      (hashes.contains(*present) ? changes.removed : obstacles).push_back(name);
    }
  }
  if (!obstacles.empty()) refuse_obstacles(root, std::move(obstacles), sources);
  changes.lost_inputs = lost_inputs(changes.removed, earlier, built);
  return changes;
}

}  // namespace joink::recipe
