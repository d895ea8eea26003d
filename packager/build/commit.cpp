#include "packager/build/commit.hpp"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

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

// It stays in the user's own group if the user is no member of that one.
void give_to_group(const fs::path& path, gid_t group) {
  [[maybe_unused]] const int status = chown(path.c_str(), static_cast<uid_t>(-1), group);
}

// Only root can give a folder to another user, and a file system may have no access lists.
void copy_rights(const fs::path& folder, const fs::path& draft) {
  struct stat status = {};
  if (stat(folder.c_str(), &status) != 0) return;
  if (chown(draft.c_str(), status.st_uid, status.st_gid) != 0) give_to_group(draft, status.st_gid);
  std::string list(XATTR_SIZE_MAX, '\0');
  for (const char* name : {"system.posix_acl_access", "system.posix_acl_default"}) {
    const ssize_t size = getxattr(folder.c_str(), name, list.data(), list.size());
    size > 0 ? setxattr(draft.c_str(), name, list.data(), size, 0)
             : removexattr(draft.c_str(), name);
  }
  chmod(draft.c_str(), status.st_mode & ALLPERMS);
  for (const fs::directory_entry& entry : fs::directory_iterator(draft)) {
    if (entry.is_symlink() || !entry.is_directory()) continue;
    copy_rights(folder / entry.path().filename(), entry.path());
  }
}

// A file that was made elsewhere gets the group that it would have got in its folder.
void join_folders_group(const fs::path& file) {
  struct stat folder = {};
  if (stat(file.parent_path().c_str(), &folder) == 0 && (folder.st_mode & S_ISGID) != 0) {
    give_to_group(file, folder.st_gid);
  }
}

// Only names change, so a file that has other links keeps its contents there.
void change_draft(const fs::path& stage, const recipe::Changes& changes,
                  const recipe::BuiltFiles& built, const recipe::ContentStore& store) {
  for (const std::string& name : changes.removed) {
    if (is_in_data(name)) remove_with_emptied_folders(stage, name);
  }
  for (const std::string& name : changes.written) {
    if (!is_in_data(name)) continue;
    cli::throw_if_interrupted();
    fs::create_directories((stage / name).parent_path());
    fs::remove(stage / name);
    if (const recipe::BuiltFile& file = built.at(name); file.link.empty()) {
      store.place(file.content, stage / name);
      join_folders_group(stage / name);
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

void commit(const fs::path& root, const recipe::Changes& changes, const recipe::BuiltFiles& built,
            const recipe::ContentStore& store) {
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
  copy_rights(data, stage.path() / "data");
  change_draft(stage.path(), changes, built, store);
  cli::throw_if_interrupted();
  exchange(stage.path() / "data", data);

  write_files(outside_data, root);
  for (const std::string& name : changes.removed) {
    if (!is_in_data(name)) remove_with_emptied_folders(root, name);
  }
}

}  // namespace joink::packager
