#include "judge/package/files/links.hpp"

#include <algorithm>
#include <set>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

class LinkChecker {
 public:
  explicit LinkChecker(const fs::path& package) : package_(package), root_(canonical(package)) {}

  OutsideLinks check(const fs::path& relative) && {
    follow(relative);
    return std::move(outside_);
  }

 private:
  // A link that leads nowhere gives nothing away, and is named by whoever needs it.
  void follow(const fs::path& relative) {
    std::error_code broken;
    const fs::path target = canonical(root_ / relative, broken);
    if (broken) return;
    if (!is_within(target, root_)) {
      require_in_reach(relative, target);
      outside_[relative] = target;
    }
    if (is_directory(target) && entered_.insert(target).second) enter(relative);
  }

  void enter(const fs::path& folder) {
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(root_ / folder, unreadable)) {
      const bool is_link = entry.is_symlink(unreadable);
      if ((!is_link && !entry.is_directory(unreadable)) ||
          has_hidden_name(entry.path().filename())) {
        continue;
      }
      const fs::path inner = folder / entry.path().filename();
      is_link ? follow(inner) : enter(inner);
    }
  }

  void require_in_reach(const fs::path& link, const fs::path& target) const {
    const auto refuse = [&](const std::string& why) {
      throw InputError({package_ / link}, "this link leads to " + quote(target.string(), 200) +
                                              ", " + why + "; copy the file into the package");
    };
    fs::path tree = root_;
    while (tree.has_relative_path() && !exists(tree / ".git")) tree = tree.parent_path();
    const bool has_tree = exists(tree / ".git");
    if (!is_within(target, has_tree ? tree : root_.parent_path())) {
      refuse(has_tree ? "outside the package's git work tree"
                      : "outside the folder that holds the package");
    }
    // Problems may share a hidden file of settings, such as .timelimit.
    const fs::path way = target.lexically_relative(root_);
    if (has_hidden_name(link.filename() == way.filename() ? way.parent_path() : way)) {
      refuse("which is hidden");
    }
  }

  fs::path package_;
  fs::path root_;
  std::set<fs::path> entered_;
  OutsideLinks outside_;
};

}  // namespace

OutsideLinks check_links(const fs::path& package, const fs::path& relative) {
  return LinkChecker(package).check(relative);
}

bool has_hidden_name(const fs::path& path) {
  return std::ranges::any_of(path, [](const fs::path& name) {
    return name.native().starts_with('.') && name != "." && name != "..";
  });
}

}  // namespace joink::judge
