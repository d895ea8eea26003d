#include "judge/grading/submissions.hpp"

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
  const fs::path real_folder = fs::canonical(folder);
  for (const fs::path& file : files_below(folder)) {
    const std::string name = escape(file.string());
    if (!is_within(fs::canonical(file), real_folder)) {
      warnings.push_back(name + ": left out, since it is a link that leads out of the folder");
    } else if (host.languages().of_file(file) != nullptr || is_executable(file)) {
      submissions.push_back({.name = file, .sources = {.path = file}});
    } else if (!is_companion(file)) {
      warnings.push_back(name + ": left out, since no language has its extension");
    }
  }
}

}  // namespace

Submission submission_at(const Host& host, const std::string& path) {
  const std::string& language = host.settings().language;
  if (path == "-") {
    if (language.empty()) throw cli::UsageError("a submission on standard input needs --language");
    const FileSet files = {{"main", {read_all(open_source("-"), max_file_set_bytes)}}};
    return {.name = "<stdin>", .sources = {.files = files, .language = language, .entry = "main"}};
  }
  if (!fs::is_regular_file(path) && !fs::is_directory(path)) {
    throw InputError({path}, fs::exists(path) ? "expected a file or a folder" : "no such file");
  }
  return {.name = path, .sources = {.path = path, .language = language}};
}

std::vector<Submission> find_submissions(const Host& host, const std::vector<std::string>& paths,
                                         Warnings& warnings) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    if (path == "-" || !fs::is_directory(path)) {
      submissions.push_back(submission_at(host, path));
      continue;
    }
    const std::size_t before = submissions.size();
    add_folder(host, path, submissions, warnings);
    if (submissions.size() == before) throw InputError({path}, "there are no submissions here");
  }
  return submissions;
}

}  // namespace joink::judge
