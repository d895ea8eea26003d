#include "judge/grading/submissions.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/source.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Notes, data and headers, which stand beside submissions and deserve no warning.
bool is_companion(const fs::path& path) {
  const std::set<fs::path> extensions = {".h",  ".hh",   ".hpp", ".in",  ".ans",   ".out", ".txt",
                                         ".md", ".yaml", ".pdf", ".pyc", ".class", ".o"};
  return extensions.contains(path.extension());
}

bool is_executable(const fs::path& path) {
  if (!find_program(fs::absolute(path))) return false;
  // Some file systems mark every file as executable.
  std::string start(4, '\0');
  open_source(fs::absolute(path)).read(start.data(), start.size());
  return start.starts_with("#!") || start == "\177ELF";
}

bool is_submission(const Host& host, const fs::path& path) {
  return host.languages().of_file(path) != nullptr || is_executable(path);
}

std::set<fs::path> files_below(const fs::path& folder) {
  std::set<fs::path> files;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    std::error_code broken_link;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(broken_link)) {
      files.insert(entry->path());
    }
  }
  return files;
}

void add_folder(const Host& host, const fs::path& folder, std::vector<Submission>& submissions,
                Warnings& warnings) {
  if (fs::exists(folder / "problem.yaml")) {
    throw InputError(
        {folder},
        "this is a problem package; name it with --package, or name a folder of submissions");
  }
  const fs::path real_folder = fs::canonical(folder);
  const std::size_t before = submissions.size();
  for (const fs::path& file : files_below(folder)) {
    const std::string name = escape(file.string());
    if (!is_within(fs::canonical(file), real_folder)) {
      warnings.push_back(name + ": left out, since it is a link that leads out of the folder");
    } else if (is_submission(host, file)) {
      submissions.push_back({.name = file, .sources = {.path = file}});
    } else if (!is_companion(file)) {
      warnings.push_back(name + ": left out, since no language has its extension");
    }
  }
  if (submissions.size() == before) throw InputError({folder}, "there are no submissions here");
}

Submission from_standard_input(const std::string& language) {
  if (language.empty()) throw cli::UsageError("a submission on standard input needs --language");
  const FileSet files = {{"main", {read_all(open_source("-"), max_file_set_bytes)}}};
  return {.name = "<stdin>", .sources = {.files = files, .entry = "main"}};
}

}  // namespace

std::vector<Submission> find_submissions(const Host& host, const std::vector<std::string>& paths,
                                         Warnings& warnings) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    if (path == "-") {
      submissions.push_back(from_standard_input(host.settings().language));
    } else if (fs::is_directory(path)) {
      add_folder(host, path, submissions, warnings);
    } else if (fs::is_regular_file(path)) {
      submissions.push_back({.name = path, .sources = {.path = path}});
    } else {
      throw InputError({path}, fs::exists(path) ? "expected a file or a folder" : "no such file");
    }
  }
  for (Submission& submission : submissions) submission.sources.language = host.settings().language;
  return submissions;
}

void check_destination(const Host& host, const cli::Arguments& arguments,
                       const std::string& option) {
  const std::optional<std::string> path = arguments.text(option);
  if (!path || path == "-") return;
  require_writable(*path);
  if (!fs::is_regular_file(*path)) return;
  const auto is_it = [&](const std::string& operand) {
    std::error_code missing;
    return fs::equivalent(operand, *path, missing);
  };
  if (is_submission(host, *path) || std::ranges::any_of(arguments.operands, is_it)) {
    throw cli::UsageError("--" + option +
                          " takes the file to write, and would replace the program " +
                          quote(*path, 200));
  }
}

}  // namespace joink::judge
