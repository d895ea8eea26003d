#include "judge/package/package.hpp"

#include <algorithm>

#include "judge/package/data_tree.hpp"
#include "judge/package/domjudge.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/polygon.hpp"
#include "judge/package/programs.hpp"

namespace joink::judge {
namespace {

std::string relative_path(const Test& test, const char* extension) {
  const auto own = test.paths.find(extension);
  return own != test.paths.end() ? own->second : "data/" + test.name + extension;
}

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

std::vector<const Group*> Group::flattened() const {
  std::vector<const Group*> all = {this};
  for (const Group& inner : groups) std::ranges::copy(inner.flattened(), std::back_inserter(all));
  return all;
}

std::filesystem::path Package::file(const Test& test, const char* extension) const {
  return folder.path(relative_path(test, extension));
}

Location Package::place(const Test& test, const char* extension) const {
  return folder.place(relative_path(test, extension));
}

Sources Package::program(const std::string& relative) const {
  Sources sources{.path = folder.path(relative)};
  if (metadata.constants.empty() && !is_directory(sources.path)) return sources;
  // Even an example submission is the jury's work, and so is trusted with its links.
  sources = load({.path = sources.path, .role = Role::Jury});
  sources.role = Role::Submission;
  std::erase_if(sources.files, [](const auto& file) { return !is_allowed_path(file.first); });
  if (metadata.constants.empty()) return sources;
  for (auto& [name, source] : sources.files) source.bytes = with_constants(source.bytes, metadata);
  return sources;
}

Package open_package(const std::filesystem::path& folder_or_zip) {
  Package package{.folder = PackageFolder(folder_or_zip)};
  const PackageFolder& folder = package.folder;
  if (!is_package_folder(folder.path(""))) {
    throw InputError({folder.name()},
                     "this is not a problem package: it has no problem.yaml, nor Polygon's "
                     "problem.xml");
  }
  if (exists(folder.path("problem.xml")) && !exists(folder.path("problem.yaml"))) {
    read_polygon_package(package);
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
