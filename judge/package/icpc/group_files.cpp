#include "judge/package/icpc/group_files.hpp"

#include <algorithm>
#include <set>

#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {

std::optional<Yaml> read_data_yaml(const Package& package, const std::string& path) {
  const std::string relative = std::filesystem::path("data/" + path).lexically_normal();
  const std::optional<std::string> bytes = package.folder.small_file(relative);
  if (!bytes) return std::nullopt;
  return Yaml::parse(with_constants(*bytes, package.metadata), package.folder.place(relative).file);
}

std::optional<Yaml> read_group_file(const Package& package, const std::string& folder,
                                    Warnings& warnings) {
  std::optional<Yaml> file = read_data_yaml(package, folder + "/test_group.yaml");
  // A test may be called "testdata" where groups have their newer file.
  if (package.metadata.package_format != PackageFormat::Legacy &&
      exists(package.folder.path("data/" + folder + "/testdata.in"))) {
    return file;
  }
  if (!file) return read_data_yaml(package, folder + "/testdata.yaml");
  const std::string older = std::filesystem::path("data") / folder / "testdata.yaml";
  if (exists(package.folder.path(older))) {
    warn(package.folder.place(older), "it is ignored, since test_group.yaml is there too",
         warnings);
  }
  return file;
}

ScoringStyle scoring_style(const Package& package) {
  if (package.metadata.package_format == PackageFormat::Legacy) return ScoringStyle::Legacy;
  std::vector<std::string> folders = {"", "secret"};
  for (const auto& [name, is_folder] : package.folder.list("data/secret")) {
    if (is_folder && is_allowed_path(name) &&
        !is_folder_of_extra_files(package, package.folder.path("data/secret/" + name))) {
      folders.push_back("secret/" + name);
    }
  }
  std::set<std::string> keys;
  bool has_old_files = false;
  for (const std::string& folder : folders) {
    if (exists(package.folder.path("data/" + folder + "/test_group.yaml"))) {
      return ScoringStyle::Current;
    }
    const std::optional<Yaml> file = read_data_yaml(package, folder + "/testdata.yaml");
    if (!file) continue;
    has_old_files = true;
    for (const Yaml& entry : file->entries()) keys.insert(entry.key());
  }
  if (keys.contains("scoring")) return ScoringStyle::EarlyDraft;
  if (package.metadata.package_format != PackageFormat::Draft || !has_old_files ||
      keys.contains("max_score")) {
    return ScoringStyle::Current;
  }
  const bool has_legacy_keys = std::ranges::any_of(
      split_words(legacy_scoring_keys), [&](const std::string& key) { return keys.contains(key); });
  return has_legacy_keys ? ScoringStyle::Legacy : ScoringStyle::EarlyDraft;
}

}  // namespace joink::judge
