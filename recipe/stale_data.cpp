#include "recipe/stale_data.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/files/folder.hpp"
#include "judge/process/threads.hpp"
#include "recipe/build/package_data.hpp"
#include "recipe/data_rules.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

// A test that the setter has both written and answered does not come from the build.
std::optional<std::string> stale_file_of_built_in_set(const fs::path& root,
                                                      const BuildRecord& record,
                                                      const ContentStore& store) {
  for (const auto& [path, hash] : record.sources) {
    const bool is_test = path.starts_with("data/");
    const std::string answer = fs::path(path).replace_extension(".ans");
    if ((is_test && !record.files.contains(answer)) || holds(root / path, hash)) continue;
    return is_test ? answer : "data/";
  }
  for (const auto& [path, hashes] : record.files) {
    if (path.starts_with("data/") && !store.is_intact(path)) return path;
  }
  return std::nullopt;
}

std::optional<std::string> stale_file(const fs::path& root, BuildRecord record) {
  ContentStore store(root, record, temporary_root(), {.settings = {.jobs = judge::core_count()}});
  if (!exists(root / generators_yaml) && (!record.recipe.empty() || !record.sources.empty())) {
    return stale_file_of_built_in_set(root, record, store);
  }
  const auto recalled = recall_package_data(root, record, store);
  if (const auto* const unknown = std::get_if<NotOnRecord>(&recalled)) {
    // Without steps, the record is that of tests adopted into data that another tool has made.
    return record.steps.empty() ? std::nullopt : std::optional(unknown->path);
  }
  const auto& built = std::get<BuiltFiles>(recalled);
  for (const auto& [path, file] : built) {
    if (!store.found(path, file.hash()) && !holds(root / path, file.content.hash)) return path;
  }
  for (const auto& [path, hashes] : record.files) {
    if (!built.contains(path) && exists(symlink_status(root / path))) return path;
  }
  return std::nullopt;
}

// A folder in a package's data/ may be named by itself, as a plain folder of tests.
std::optional<fs::path> built_package_at(const fs::path& folder) {
  std::error_code unreadable;
  const auto is_built = [&](const fs::path& root) {
    return exists(root / build_record_file, unreadable) && judge::is_package_folder(root);
  };
  if (is_built(folder)) return folder;
  for (fs::path inner = canonical(folder, unreadable); inner.has_relative_path();
       inner = inner.parent_path()) {
    if (inner.filename() == "data" && is_built(inner.parent_path())) return inner.parent_path();
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> complaint_of_stale_data(const fs::path& package) {
  const std::optional<fs::path> root = built_package_at(package);
  if (!root) return std::nullopt;
  const std::optional<std::string> file = stale_file(*root, BuildRecord::load(*root));
  return file ? std::optional(stale_file_text(*root, *file)) : std::nullopt;
}

void require_fresh_data(const fs::path& package) {
  if (const auto complaint = complaint_of_stale_data(package)) throw Error(*complaint);
}

std::string stale_file_text(const fs::path& package, const std::string& file) {
  return fmt::format("{} is not up to date; run 'joink-package build {}'",
                     escape((package / file).string()), shell_word(package.string()));
}

}  // namespace joink::recipe
