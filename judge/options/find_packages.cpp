#include "judge/options/find_packages.hpp"

#include <zip.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/package/contest_files.hpp"
#include "judge/package/files/folder.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

constexpr int max_package_depth = 3;

// A problem that has lost its problem.yaml counts too, so that it is reported as broken.
bool is_problem_folder(const fs::path& folder) {
  std::error_code unreadable;
  return is_package_folder(folder) || fs::is_directory(folder / "data/secret", unreadable) ||
         fs::is_directory(folder / "submissions/accepted", unreadable);
}

// A damaged zip counts as a package, so that it is reported as broken.
bool is_zip_of_one_package(const fs::path& path) {
  const std::unique_ptr<zip_t, decltype(&zip_discard)> zip(
      zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard);
  if (!zip) return true;
  const std::set<fs::path> marks = {"problem.yaml", "problem.xml", "domjudge-problem.ini",
                                    "task.yaml"};
  std::map<std::ptrdiff_t, std::set<fs::path>> packages_by_depth;
  for (zip_int64_t i = 0; i < zip_get_num_entries(zip.get(), 0); ++i) {
    const char* const name = zip_get_name(zip.get(), i, 0);
    const fs::path entry = name != nullptr ? name : "";
    if (!marks.contains(entry.filename())) continue;
    packages_by_depth[std::distance(entry.begin(), entry.end())].insert(entry.parent_path());
  }
  return !packages_by_depth.empty() && packages_by_depth.begin()->second.size() == 1;
}

// A zip beside a package of the same name is taken to be its export.
std::optional<std::string> reason_to_pass_over(const fs::path& zip) {
  if (is_problem_folder(fs::path(zip).replace_extension())) {
    return "it is left out, since the folder of the same name is a package";
  }
  if (!is_zip_of_one_package(zip)) return "it is left out, since it is not the zip of one package";
  return std::nullopt;
}

// What the contest does not list comes last. The samples of its export are no problem.
std::vector<fs::path> in_contest_order(const fs::path& folder, const std::set<fs::path>& entries,
                                       Warnings& warnings) {
  const ContestFiles contest = read_contest_files(folder);
  std::vector<fs::path> ordered;
  for (const ListedProblem& problem : contest.problems) {
    const std::size_t before = ordered.size();
    std::ranges::copy_if(entries, std::back_inserter(ordered),
                         [&](const fs::path& path) { return contest.find(path) == &problem; });
    if (ordered.size() > before) continue;
    warn({folder}, "the contest lists " + quote(problem.id) + ", which is not here", warnings);
  }
  std::ranges::copy_if(entries, std::back_inserter(ordered), [&](const fs::path& path) {
    const bool is_samples = path.filename() == "samples.zip" && !is_zip_of_one_package(path);
    return contest.find(path) == nullptr && !is_samples;
  });
  return ordered;
}

void add_packages_below(const fs::path& folder, int depth, std::vector<std::string>& found,
                        Warnings& warnings) {
  std::error_code failure;
  const std::set<fs::path> entries(fs::directory_iterator(folder, failure), {});
  if (failure) warn({folder}, "it cannot be read: " + failure.message(), warnings);
  for (const fs::path& path : in_contest_order(folder, entries, warnings)) {
    if (path.filename().string().starts_with('.')) continue;
    if (is_problem_folder(path)) {
      found.push_back(path);
    } else if (fs::is_directory(fs::symlink_status(path, failure))) {
      if (depth < max_package_depth) add_packages_below(path, depth + 1, found, warnings);
    } else if ((path.extension() == ".zip" || path.extension() == ".kpp") &&
               fs::is_regular_file(path, failure)) {
      const std::optional<std::string> reason = reason_to_pass_over(path);
      if (reason) warn({path}, *reason, warnings);
      if (!reason) found.push_back(path);
    }
  }
}

std::vector<std::string> packages_of(const std::string& operand, Warnings& warnings) {
  if (!fs::exists(operand)) throw InputError({operand}, "there is no such package");
  if (!fs::is_directory(operand) || is_problem_folder(operand)) return {operand};
  std::vector<std::string> found;
  add_packages_below(operand, 1, found, warnings);
  if (found.empty()) found.push_back(operand);  // It may be a plain folder of tests.
  return found;
}

}  // namespace

std::vector<std::string> find_packages(const std::vector<std::string>& operands,
                                       Warnings& warnings) {
  std::vector<std::string> packages;
  std::set<fs::path> seen;
  for (const std::string& operand : operands) {
    for (std::string& path : packages_of(operand, warnings)) {
      if (seen.insert(fs::weakly_canonical(path)).second) packages.push_back(std::move(path));
    }
  }
  return packages;
}

// Users of BAPCtools expect the current folder, but a script must not depend on where it runs.
std::string package_or_ours(const std::optional<std::string>& named) {
  if (named) return *named;
  print_message(std::string("joink-judge: this is Rotate, the built-in problem; ") +
                (is_package_folder(".")
                     ? "for the one in this folder, pass '--package .'\n"
                     : "for another, name its package or its folder of tests with --package\n"));
  return default_package();
}

}  // namespace joink::judge
