#include "packager/build/export_warnings.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/program/cache/digest.hpp"
#include "packager/export/refusals.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Installing a converter changes a folder on the PATH, and may end a refusal.
std::string digest_of_times(const fs::path& root) {
  std::vector<fs::path> paths = {fs::absolute(root), "/proc/self/exe"};
  for (const std::string& name : recipe::files_under(root, "")) paths.push_back(root / name);
  const char* const search_path = std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "");
  for (std::string folder; std::getline(folders, folder, ':');) paths.emplace_back(folder);

  judge::Digest digest;
  digest.add("refusals");
  for (const fs::path& path : paths) {
    std::error_code absent;
    digest.add(path.native());
    digest.add(fs::file_size(path, absent));
    digest.add(fs::last_write_time(path, absent).time_since_epoch().count());
  }
  return digest.finish();
}

}  // namespace

void warn_of_refusals(const fs::path& root, const recipe::ProblemTemplate& problem,
                      const recipe::BuildContext& context, judge::Warnings& warnings) try {
  const judge::Cache cache = judge::cache_for(context.settings);
  const std::string key = digest_of_times(root);
  std::optional<judge::FileSet> entry = cache.find(key);
  if (!entry) {
    const judge::Warnings found = export_refusals(context.host(), root, problem);
    entry = {{"warnings", {fmt::format("{}", fmt::join(found, "\n"))}}};
    cache.store(key, *entry);
  }
  std::ranges::move(split_lines((*entry)["warnings"].bytes), std::back_inserter(warnings));
} catch (const judge::NoSandbox&) {
  // The built-in problem is built without a sandbox, and a host that has none need not be told so.
  return;
} catch (const fs::filesystem_error& error) {
  judge::warn(Location{error.path1()}, "an export could not read it: " + error.code().message(),
              warnings);
}

}  // namespace joink::packager
