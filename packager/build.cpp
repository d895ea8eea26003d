#include "packager/build.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/program/hash.hpp"
#include "packager/build_record.hpp"
#include "problem/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view data_prefix = "data/";

// Returns nothing if there is no such file. A link or a folder reads as something that no build
// makes.
std::optional<std::string> present_contents(const fs::path& path) {
  cli::throw_if_interrupted();
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return std::nullopt;
  return fs::is_regular_file(status) ? read_file(path) : "";
}

problem::BuildState state_of(const fs::path& root, const BuildRecord& record) {
  problem::BuildState state{.root = root};
  for (const auto& [name, hashes] : record.files) state.built_earlier.insert(name);
  for (const char* folder : {"data/sample", "data/secret"}) {
    for (std::string& name : problem::files_under(root, folder)) {
      if (!record.files.contains(name)) state.added_by_hand.push_back(std::move(name));
    }
  }
  return state;
}

// This changes whenever what a build makes might.
std::string recipe_hash(const fs::path& root, const BuildRecord& record,
                        const problem::ProblemTemplate& problem) {
  std::vector<fs::path> sources = problem.installed_sources;
  sources.insert(sources.end(),
                 {root / problem.tests_source, root / problem.statement_source, "/proc/self/exe"});
  std::string hashes;
  for (const std::string& name : state_of(root, record).added_by_hand) {
    sources.push_back(root / name);
    hashes += judge::hash(name);
  }
  for (const fs::path& source : sources) {
    hashes += fs::is_regular_file(source) ? judge::hash(judge::Data::of_file(source)) : "-";
  }
  return judge::hash(hashes);
}

bool is_up_to_date(const fs::path& root, const BuildRecord& record,
                   const problem::ProblemTemplate& problem) {
  return record.recipe == recipe_hash(root, record, problem) &&
         std::ranges::all_of(record.files, [&](const auto& entry) {
           return record.made(entry.first, present_contents(root / entry.first).value_or(""));
         });
}

Changes compare(const fs::path& root, const BuildRecord& record, const FileContents& built,
                const problem::ProblemTemplate& problem) {
  constexpr std::size_t most_named = 10;
  Changes changes;
  std::vector<std::string> obstacles;
  for (const auto& [name, bytes] : built) {
    const std::optional<std::string> present = present_contents(root / name);
    if (present == bytes) continue;
    (!present || record.made(name, *present) ? changes.written : obstacles).push_back(name);
  }
  for (const auto& [name, hashes] : record.files) {
    if (built.contains(name)) continue;
    if (const auto present = present_contents(root / name)) {
      (record.made(name, *present) ? changes.removed : obstacles).push_back(name);
    }
  }
  if (obstacles.empty()) return changes;
  std::string message = fmt::format(
      "a build would have to replace or delete {} that it did not make, or that changed since. "
      "Move such files away, and make changes in {} or {} instead:",
      count_of(std::ssize(obstacles), "file"), problem.tests_source, problem.statement_source);
  obstacles.resize(std::min(obstacles.size(), most_named));
  for (const std::string& name : obstacles) message += "\n  " + escape((root / name).string());
  throw Error(message);
}

// Inside data/, a change through a link could not be made in the one step.
void refuse_linked_folders(const fs::path& root, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (!name.starts_with(data_prefix)) continue;
    for (fs::path folder = fs::path(name).parent_path(); folder != "data";
         folder = folder.parent_path()) {
      if (!fs::is_symlink(root / folder)) continue;
      throw InputError({root / folder},
                       "a build cannot change files through a link; data/ itself may be one");
    }
  }
}

// Only names change, so a file that has other links keeps its contents there.
void apply(const Changes& changes, const FileContents& built, const fs::path& root, bool in_data) {
  for (const std::string& name : changes.written) {
    if (in_data) cli::throw_if_interrupted();
    if (name.starts_with(data_prefix) == in_data) write_files({{name, built.at(name)}}, root);
  }
  for (const std::string& name : changes.removed) {
    if (name.starts_with(data_prefix) != in_data) continue;
    fs::remove(root / name);
    std::error_code not_empty;
    fs::remove((root / name).parent_path(), not_empty);
  }
}

void exchange(const fs::path& draft, const fs::path& data) {
  if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, data.c_str(), RENAME_EXCHANGE) == 0) return;
  if (errno != EINVAL) throw_system_error("cannot replace " + escape(data.string()));
  // Some file systems cannot swap. There the earlier data spends a moment under another name.
  const fs::path earlier = data.string() + ".earlier";
  fs::rename(data, earlier);
  fs::rename(draft, data);
  fs::rename(earlier, draft);
}

// A build that was killed may have left drafts of data/ and of single files. No other build is at
// work, since this one holds the lock.
void clear_leftovers(const fs::path& root) {
  const fs::path data = fs::weakly_canonical(root / "data");
  const fs::path earlier = data.string() + ".earlier";
  if (!fs::exists(data) && fs::is_directory(earlier)) fs::rename(earlier, data);
  std::vector<fs::path> drafts;
  for (fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied);
       entry != fs::end(entry); ++entry) {
    if (is_draft(entry->path())) drafts.push_back(entry->path());
    if (entry->path().filename().string().starts_with('.')) entry.disable_recursion_pending();
  }
  for (const fs::path& draft : drafts) fs::remove_all(draft);
}

void replace_data(const fs::path& root, const Changes& changes, const FileContents& built) {
  fs::create_directories(root / "data");
  const fs::path data = fs::canonical(root / "data");
  const TemporaryFolder stage(data.parent_path());
  const fs::path draft = stage.path() / "data";
  constexpr auto whole = fs::copy_options::recursive | fs::copy_options::copy_symlinks;
  std::error_code no_links;
  fs::copy(data, draft, whole | fs::copy_options::create_hard_links, no_links);
  if (no_links) {
    fs::remove_all(draft);
    fs::copy(data, draft, whole);
  }
  apply(changes, built, stage.path(), true);
  cli::throw_if_interrupted();
  exchange(draft, data);
}

}  // namespace

Changes build(const fs::path& root, const problem::ProblemTemplate& problem) {
  const FolderLock lock(root);
  clear_leftovers(root);
  BuildRecord earlier = BuildRecord::load(root);
  if (is_up_to_date(root, earlier, problem)) return {};

  const FileContents built = problem.build(state_of(root, earlier));
  Changes changes = compare(root, earlier, built, problem);
  refuse_linked_folders(root, changes.written);
  refuse_linked_folders(root, changes.removed);
  BuildRecord later;
  earlier.recipe.clear();
  for (const auto& [name, bytes] : built) {
    cli::throw_if_interrupted();
    earlier.add(name, bytes);
    later.add(name, bytes);
  }
  if (!changes.empty()) {
    earlier.save(root);
    replace_data(root, changes, built);
    apply(changes, built, root, false);
  }
  later.recipe = recipe_hash(root, later, problem);
  later.save(root);
  return changes;
}

Changes pending_changes(const fs::path& root, const problem::ProblemTemplate& problem) {
  const BuildRecord record = BuildRecord::load(root);
  if (is_up_to_date(root, record, problem)) return {};
  return compare(root, record, problem.build(state_of(root, record)), problem);
}

}  // namespace joink::packager
