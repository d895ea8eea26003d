#include "packager/layout.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;

std::vector<std::string> files_under(const fs::path& root, const std::string& folder) {
  std::vector<std::string> names;
  if (!fs::is_directory(root / folder)) return names;
  for (fs::recursive_directory_iterator entry(root / folder,
                                              fs::directory_options::follow_directory_symlink);
       entry != fs::end(entry); ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      names.push_back(entry->path().lexically_relative(root));
    }
  }
  std::ranges::sort(names);
  return names;
}

FileContents read_files_under(const fs::path& root, const std::string& folder) {
  FileContents files;
  for (const std::string& name : files_under(root, folder)) files[name] = read_file(root / name);
  return files;
}

Plan load_plan(const fs::path& root) {
  if (!fs::exists(root / plan_in_package)) {
    throw Error(escape(root.string()) + " has no " + std::string(plan_in_package) +
                "; 'joink-package new' starts a problem set with one");
  }
  return read_plan(Yaml::load(root / plan_in_package));
}

const PlanGroup* group_of(const Plan& plan, const std::string& test) {
  const auto found = std::ranges::find_if(
      plan.groups, [&](const PlanGroup& group) { return test.starts_with(group.folder() + "/"); });
  return found == plan.groups.end() ? nullptr : &*found;
}

}  // namespace joink::packager
