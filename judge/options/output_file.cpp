#include "judge/options/output_file.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/package/files/folder.hpp"
#include "judge/package/plain/saved_problem.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Returns the real paths of the files and folders that the command line names, except by `option`.
std::vector<fs::path> named_paths(const cli::Arguments& arguments, const std::string& option) {
  // The command reads none of these.
  const std::set<std::string> passed_over = {"input-file", "output-file", "slurm-folder",
                                             "assignment", option};
  std::vector<std::string> words = arguments.operands;
  for (const auto& [name, values] : arguments.options) {
    if (!passed_over.contains(name)) words.insert(words.end(), values.begin(), values.end());
  }
  std::vector<fs::path> paths;
  for (const std::string& word : words) {
    std::error_code no_path;
    fs::path path = fs::canonical(word, no_path);
    if (!no_path) paths.push_back(std::move(path));
  }
  return paths;
}

// An earlier report may well lie in a folder of submissions.
bool is_read_from(const fs::path& input, const fs::path& file) {
  if (is_package_folder(input)) {
    return std::ranges::any_of(PackageFolder(input).outside_links(),
                               [&](const auto& link) { return is_within(file, link.second); });
  }
  const std::set<fs::path> reports = {".csv", ".html", ".json", ".pdf", ".xml", ".zip"};
  return equivalent(input, file) || (is_within(file, input) && !reports.contains(file.extension()));
}

bool is_source(const Host& host, const fs::path& file) {
  const std::set<fs::path> others = {".yaml", ".h", ".hh", ".hpp", ".tex"};
  return is_submission(host, file) || others.contains(file.extension()) ||
         host.languages().fallback_for(file) != nullptr;
}

}  // namespace

void check_output_file(const Host& host, const cli::Arguments& arguments, const std::string& option,
                       const fs::path& file) {
  require_writable(file);
  if (!is_regular_file(file)) return;
  const auto refuse = [&](const std::string& what) {
    throw cli::UsageError("--" + option + " takes the file to write, and would replace " + what +
                          " " + quote(file.string(), 200));
  };
  const fs::path real = canonical(file);
  if (is_source(host, file) || is_source(host, real)) refuse("the source");
  if (is_package_file(absolute(file).lexically_normal()) || is_package_file(real)) {
    refuse("a package's file");
  }
  if (read_saved_problem(file, {file})) refuse("the tests in");
  for (const fs::path& input : named_paths(arguments, option)) {
    if (is_read_from(input, real)) refuse("the source");
  }
}

void check_output_file(const Host& host, const cli::Arguments& arguments,
                       const std::string& option) {
  const std::optional<std::string> path = arguments.text(option);
  if (path && path != "-") check_output_file(host, arguments, option, *path);
}

}  // namespace joink::judge
