#include "packager/build/package_programs.hpp"

#include <algorithm>

#include "judge/package/icpc/domjudge.hpp"
#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/icpc/programs.hpp"

namespace joink::packager {
namespace fs = std::filesystem;

judge::Package open_without_data(const fs::path& root, judge::Warnings& warnings) {
  if (!fs::exists(root / "problem.yaml") && !fs::exists(root / "domjudge-problem.ini")) {
    throw InputError({root}, "this is not a problem package: it has no problem.yaml");
  }
  judge::Package package{.folder = judge::PackageFolder(root)};
  package.metadata = judge::parse_metadata(package.folder.small_file("problem.yaml").value_or(""),
                                           package.folder.place("problem.yaml").file, warnings);
  judge::read_domjudge_files(package.folder, package.metadata, warnings);
  judge::find_programs(package);
  std::ranges::copy(package.warnings, std::back_inserter(warnings));
  return package;
}

}  // namespace joink::packager
