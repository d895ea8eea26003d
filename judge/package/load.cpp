#include "judge/package/load.hpp"

#include "judge/package/cms/cms.hpp"
#include "judge/package/icpc/data_tree.hpp"
#include "judge/package/icpc/domjudge.hpp"
#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/icpc/programs.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/plain/plain.hpp"
#include "judge/package/plain/saved_problem.hpp"
#include "judge/package/polygon/polygon.hpp"

namespace joink::judge {
namespace {

void read_icpc_package(Package& package) {
  const PackageFolder& folder = package.folder;
  package.metadata = parse_metadata(folder.small_file("problem.yaml").value_or(""),
                                    folder.place("problem.yaml").file, package.warnings);
  read_domjudge_files(folder, package.metadata, package.warnings);
  for (const std::string inner : {"", "data/"}) {
    for (const auto& [name, is_folder] : folder.list(inner)) {
      folder.warn_if_broken_link(inner + name, package.warnings);
    }
  }
  find_programs(package);
  read_tests(package);
  find_group_programs(package);
}

}  // namespace

Package open_package(const std::filesystem::path& folder_or_zip,
                     const std::vector<std::string>& programs) {
  if (may_be_saved_problem(folder_or_zip)) {
    return open_plain_package(folder_or_zip, PackageFolder(("." / folder_or_zip).parent_path()),
                              {});
  }
  Package package{.folder = PackageFolder(folder_or_zip)};
  const PackageFolder& folder = package.folder;
  if (!is_package_folder(folder.path(""))) {
    return open_plain_package(folder_or_zip, folder, programs);
  }
  if (exists(folder.path("problem.xml")) && !exists(folder.path("problem.yaml"))) {
    read_polygon_package(package);
  } else if (exists(folder.path("task.yaml")) && !exists(folder.path("problem.yaml"))) {
    read_cms_task(package);
  } else {
    read_icpc_package(package);
  }
  if (package.metadata.name.empty()) package.metadata.name = folder.name();
  return package;
}

Package load_package(const std::filesystem::path& folder_or_zip) {
  Package package = open_package(folder_or_zip);
  require_test_data(package);
  return package;
}

}  // namespace joink::judge
