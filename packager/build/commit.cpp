#include "packager/build/commit.hpp"

#include <fcntl.h>

#include <cerrno>
#include <cstdio>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

bool is_in_data(const std::string& name) { return name.starts_with("data/"); }

// Inside data/, a change through a link could not be made in the one step.
void refuse_linked_folders(const fs::path& root, const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    if (!is_in_data(name)) continue;
    for (fs::path folder = fs::path(name).parent_path(); folder != "data";
         folder = folder.parent_path()) {
      if (!fs::is_symlink(root / folder)) continue;
      throw InputError({root / folder},
                       "a build cannot change files through a link; data/ itself may be one");
    }
  }
}

void remove_with_emptied_folders(const fs::path& root, const fs::path& name) {
  fs::remove(root / name);
  std::error_code not_empty;
  for (fs::path folder = name.parent_path(); !folder.empty() && folder != "data";
       folder = folder.parent_path()) {
    if (fs::is_symlink(root / folder) || !fs::remove(root / folder, not_empty)) return;
  }
}

void copy_by_links(const fs::path& folder, const fs::path& draft) {
  constexpr auto whole = fs::copy_options::recursive | fs::copy_options::copy_symlinks;
  std::error_code no_links;
  fs::copy(folder, draft, whole | fs::copy_options::create_hard_links, no_links);
  if (!no_links) return;
  fs::remove_all(draft);
  fs::copy(folder, draft, whole);
}

// Only names change, so a file that has other links keeps its contents there.
void change_draft(const fs::path& stage, const Changes& changes, const BuiltFiles& built,
                  const ContentStore& store) {
  for (const std::string& name : changes.removed) {
    if (is_in_data(name)) remove_with_emptied_folders(stage, name);
  }
  for (const std::string& name : changes.written) {
    if (!is_in_data(name)) continue;
    cli::throw_if_interrupted();
    fs::create_directories((stage / name).parent_path());
    fs::remove(stage / name);
    if (const BuiltFile& file = built.at(name); file.link.empty()) {
      store.place(file.content, stage / name);
    } else {
      fs::create_symlink(file.link, stage / name);
    }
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

}  // namespace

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

void commit(const fs::path& root, const Changes& changes, const BuiltFiles& built,
            const ContentStore& store) {
  refuse_linked_folders(root, changes.written);
  refuse_linked_folders(root, changes.removed);
  FileContents outside_data;
  for (const std::string& name : changes.written) {
    if (!is_in_data(name)) outside_data[name] = built.at(name).content.data().bytes();
  }

  fs::create_directories(root / "data");
  const fs::path data = fs::canonical(root / "data");
  const TemporaryFolder stage(data.parent_path());
  copy_by_links(data, stage.path() / "data");
  change_draft(stage.path(), changes, built, store);
  cli::throw_if_interrupted();
  exchange(stage.path() / "data", data);

  write_files(outside_data, root);
  for (const std::string& name : changes.removed) {
    if (!is_in_data(name)) remove_with_emptied_folders(root, name);
  }
}

}  // namespace joink::packager
