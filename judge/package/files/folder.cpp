#include "judge/package/files/folder.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/files/zip.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

PackageFolder::Listing entries_of(const fs::path& folder) {
  PackageFolder::Listing listing;
  if (!fs::is_directory(folder)) return listing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code broken_link;
    listing[entry.path().filename()] = entry.is_directory(broken_link);
  }
  return listing;
}

bool is_allowed_name(std::string_view name, bool is_folder) {
  // The format's own table of languages has this extension.
  if (!is_folder && name.ends_with(".c++")) name.remove_suffix(2);
  return name.find_first_of(".-") != 0 && std::ranges::all_of(name, [](char c) {
           return is_alphanumeric(c) || c == '_' || c == '.' || c == '-';
         });
}

bool holds_package(const fs::path& folder) {
  return is_package_folder(folder) ||
         std::ranges::any_of(fs::recursive_directory_iterator(folder), [](const auto& entry) {
           return entry.is_directory() && is_package_folder(entry);
         });
}

// Editors and other tools leave hidden files and backups, and a test needs only one warning.
bool looks_important(const fs::path& name) {
  const std::string& text = name.native();
  if (text.starts_with('.')) return text.ends_with(".in") && !text.starts_with("._");
  const std::set<fs::path> companions = {".ans", ".out", ".yaml", ".desc", ".hint", ".md"};
  return !text.ends_with('~') && !companions.contains(name.extension());
}

}  // namespace

PackageFolder::PackageFolder(const fs::path& folder_or_zip)
    : name_(folder_or_zip), root_(folder_or_zip) {
  if (is_package_folder(root_)) outside_links_ = check_links(root_);
  if (fs::is_directory(root_)) return;
  if (!fs::exists(root_)) throw InputError({name_}, "there is no such package");
  unpacked_ = std::make_shared<TemporaryFolder>();
  root_ = unpacked_->path();
  unzip(folder_or_zip, root_);
  while (!is_package_folder(root_)) {
    Listing folders = list("");
    folders.erase("__MACOSX");
    const bool has_more = folders.size() > 1;
    std::erase_if(folders, [](const auto& entry) { return !entry.second; });
    if (has_more) {
      std::erase_if(folders, [&](auto& entry) { return !holds_package(path(entry.first)); });
    }
    if (folders.empty()) return;
    if (folders.size() > 1) {
      throw InputError({name_}, "it holds several packages, such as " +
                                    quote(folders.begin()->first) + "; unpack it, and name one");
    }
    root_ /= folders.begin()->first;
  }
}

// Hidden folders, such as .venv, hold links of all kinds, so they are checked only when they are
// used. A whole path is that of a test which we have made ourselves.
fs::path PackageFolder::path(const std::string& relative) const {
  const bool may_be_hidden = relative.starts_with('.') || relative.find("/.") != std::string::npos;
  if (may_be_hidden && !relative.starts_with('/') && has_hidden_name(relative)) {
    check_links(root_, relative);
  }
  return root_ / relative;
}

Location PackageFolder::place(const std::string& relative) const {
  return {fs::path(name_) / relative};
}

PackageFolder::Listing PackageFolder::list(const std::string& relative) const {
  Listing listing = entries_of(path(relative));
  std::erase_if(listing, [](const auto& entry) { return entry.first.starts_with('.'); });
  return listing;
}

PackageFolder::Listing PackageFolder::members(const std::string& relative,
                                              Warnings& warnings) const {
  Listing listing = entries_of(path(relative));
  std::erase_if(listing, [&](const auto& entry) {
    if (is_allowed_name(entry.first, entry.second)) return false;
    if (looks_important(entry.first)) {
      warn(place(fs::path(relative) / entry.first), name_is_not_allowed, warnings);
    }
    return true;
  });
  for (const auto& [name, is_folder] : listing) {
    // Whoever loads a test looks for these two, which are by far the most numerous.
    if (name.ends_with(".in") || name.ends_with(".ans")) continue;
    warn_if_broken_link(fs::path(relative) / name, warnings);
  }
  return listing;
}

void PackageFolder::warn_if_broken_link(const std::string& relative, Warnings& warnings) const {
  if (std::error_code loop; !exists(path(relative), loop)) {
    warn(place(relative), "it is a link that leads nowhere", warnings);
  }
}

void PackageFolder::check_names_below(const std::string& relative, Warnings& warnings) const {
  for (const auto& [name, is_folder] : list(relative)) {
    const std::string inner = fs::path(relative) / name;
    if (!is_allowed_name(name, is_folder)) {
      if (!name.ends_with('~')) warn(place(inner), name_is_not_allowed, warnings);
    } else if (is_folder && !is_symlink(path(inner))) {
      check_names_below(inner, warnings);
    } else {
      warn_if_broken_link(inner, warnings);
    }
  }
}

std::optional<std::string> PackageFolder::small_file(const std::string& relative) const {
  if (!fs::is_regular_file(path(relative))) return std::nullopt;
  return read_file(path(relative), Yaml::max_bytes);
}

bool is_package_folder(const fs::path& folder) {
  std::error_code unreadable;
  return std::ranges::any_of(
      std::array{"problem.yaml", "domjudge-problem.ini", "problem.xml", "task.yaml"},
      [&](const char* name) { return exists(folder / name, unreadable); });
}

bool is_package_file(const fs::path& file) {
  const std::vector<std::string> starts = split_words(
      ".joink-build .timelimit answer_validators/ attachments/ data/ domjudge-problem.ini files/ "
      "generators/ graders/ include/ input_format_validators/ input_validators/ input_visualizer/ "
      "output_validator/ output_validators/ output_visualizer/ pretests/ problem.html problem.md "
      "problem.pdf problem.txt problem.xml "
      "problem_slide/ problem_statement/ scripts/ solution/ solutions/ statement/ "
      "statement-sections/ "
      "statements/ static_validator/ submissions/ tests/");
  for (fs::path root = file; root.has_relative_path();) {
    root = root.parent_path();
    const std::string inside = file.lexically_relative(root);
    const auto starts_it = [&](const std::string& start) { return inside.starts_with(start); };
    if (std::ranges::any_of(starts, starts_it) && is_package_folder(root)) return true;
    const auto of_cms = split_words("att/ check/ cor/ gen/ input/ output/ sol/ testo/");
    if (std::ranges::any_of(of_cms, starts_it) && exists(root / "task.yaml")) return true;
  }
  return false;
}

bool is_allowed_path(const fs::path& path) {
  return std::all_of(path.begin(), path.end(), [&](const fs::path& name) {
    return is_allowed_name(name.native(), name != path.filename());
  });
}

}  // namespace joink::judge
