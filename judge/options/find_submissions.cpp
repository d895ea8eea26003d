#include "judge/options/find_submissions.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "common/cli/arguments.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "common/text/source.hpp"
#include "judge/program/source/java.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Notes, headers, data and what compilers make stand beside submissions, and deserve no warning.
bool is_companion(const fs::path& path) {
  const std::set<fs::path> extensions = {".h",   ".hh",   ".hpp", ".in",    ".ans",
                                         ".out", ".yaml", ".pyc", ".class", ".o"};
  const std::string stem = to_lower(path.stem().string());
  return extensions.contains(path.extension()) || stem == "readme" || stem == "notes";
}

// A document is no program even under --language, but it may be all that somebody handed in.
bool is_document(const fs::path& path) {
  return path.extension() == ".txt" || path.extension() == ".md" || path.extension() == ".pdf";
}

bool is_executable(const fs::path& path) {
  if (!find_program(fs::absolute(path))) return false;
  // Some file systems mark every file as executable.
  std::string start(4, '\0');
  open_source(fs::absolute(path)).read(start.data(), start.size());
  return start.starts_with("#!") || start == "\177ELF";
}

bool is_compiled_code(const fs::path& path) {
  const std::set<fs::path> extensions = {".class", ".pyc", ".o"};
  return extensions.contains(path.extension()) ||
         (path.extension() == ".out" && Data::of_file(path).head(4) == "\177ELF");
}

std::set<fs::path> entries_of(const fs::path& folder) {
  std::set<fs::path> entries;
  for (const fs::path& path : fs::directory_iterator(folder)) {
    if (!is_leftover(path.filename())) entries.insert(path);
  }
  return entries;
}

// Nobody's work may drop out of the grading without a word.
class FolderReader {
 public:
  FolderReader(const Host& host, const fs::path& root, std::vector<Submission>& found,
               Warnings& warnings)
      : host_(host), real_root_(fs::canonical(root)), found_(found), warnings_(warnings) {}

  void add_folder(const fs::path& folder, int depth = 0) {
    const std::size_t before = found_.size();
    const std::size_t compiled_before = compiled_.size();
    for (const fs::path& path : entries_of(folder)) {
      std::error_code broken_link;
      if (fs::is_regular_file(path, broken_link)) {
        add_file(path);
      } else if (fs::is_directory(fs::symlink_status(path))) {
        add_inner_folder(path, depth + 1);
      } else {
        warn(path, "left out, since it is neither a file nor a folder of its own");
      }
    }
    // Deeper folders are more likely an editor's than a person's.
    if (found_.size() == before && depth <= 1) warn(folder, "there are no submissions here");
    if (depth <= 1) warn_of_compiled_code(before, compiled_before);
  }

 private:
  // Compiled code is named after its source, as "Main$1.class" and "sum.cpython-311.pyc" are.
  void warn_of_compiled_code(std::size_t first_found, std::size_t first_compiled) {
    const auto stem_of = [](const fs::path& path) {
      const std::string name = path.filename();
      return name.substr(0, name.find_first_of(".$"));
    };
    std::set<std::string> stems;
    for (const Submission& found : found_ | std::views::drop(first_found)) {
      stems.insert(stem_of(found.name));
    }
    for (const fs::path& file : compiled_ | std::views::drop(first_compiled)) {
      if (stems.insert(stem_of(file)).second) {
        warn(file, "left out, since it is compiled, and its source is missing");
      }
    }
    compiled_.resize(first_compiled);
  }

  void add_inner_folder(const fs::path& folder, int depth) try {
    add_folder(folder, depth);
  } catch (const fs::filesystem_error& fault) {
    warn(folder, "left out, since it cannot be read: " + fault.code().message());
  }

  void add_file(const fs::path& file) try {
    const bool has_language =
        !host_.settings().language.empty() && !is_companion(file) && !is_document(file);
    if (!is_within(fs::canonical(file), real_root_)) {
      warn(file, "left out, since it is a link that leads out of the folder");
    } else if (has_language || is_submission(host_, file)) {
      found_.push_back({.name = file, .sources = {.path = file}});
    } else if (is_compiled_code(file)) {
      compiled_.push_back(file);
    } else if (!is_companion(file) || host_.languages().of_file(file.stem()) != nullptr) {
      warn(file, "left out, since no language has its extension");
    }
  } catch (const Error& fault) {
    warn(file, std::string("left out: ") + fault.what());
  }

  void warn(const fs::path& path, const std::string& cause) {
    warnings_.push_back(escape(path.string()) + ": " + cause);
  }

  const Host& host_;
  fs::path real_root_;
  std::vector<Submission>& found_;
  Warnings& warnings_;
  std::vector<fs::path> compiled_;
};

// Java starts from the first of several main classes, which the user cannot know.
void warn_of_rival_classes(const fs::path& folder, Warnings& warnings) try {
  const JavaProgram program = prepare_java(load({.path = folder}).files);
  if (program.rivals.empty()) return;
  warnings.push_back(escape(folder.string()) + ": it starts from the class " +
                     quote(program.main_class) + ", but " + quote(program.rivals.front()) +
                     " has a main method too; call the right one Main");
} catch (const std::runtime_error&) {
  return;  // Judging the folder reports why it cannot be read.
}

Submission from_standard_input(const std::string& language) {
  if (language.empty()) throw cli::UsageError("a submission on standard input needs --language");
  const FileSet files = {{"main", {read_all(open_source("-"), max_file_set_bytes)}}};
  return {.name = "<stdin>", .sources = {.files = files, .entry = "main"}};
}

}  // namespace

bool is_submission(const Host& host, const fs::path& path) {
  return host.languages().of_file(path) != nullptr || is_executable(path);
}

Sources users_program(const std::string& path, Role role) {
  Sources sources{.path = path, .role = role};
  if (!is_package_file(fs::weakly_canonical(fs::absolute(path)))) {
    sources.may_bring = [](const fs::path& file) { return !is_package_file(file); };
  }
  return sources;
}

std::vector<Submission> find_submissions(const Host& host, const std::vector<std::string>& paths,
                                         Warnings& warnings) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    if (path == "-") {
      submissions.push_back(from_standard_input(host.settings().language));
    } else if (is_package_folder(path)) {
      throw InputError(
          {path},
          "this is a problem package; name it with --package, or name a folder of submissions");
    } else if (fs::is_directory(path) && !host.settings().whole_folders) {
      FolderReader(host, path, submissions, warnings).add_folder(path);
    } else if (fs::is_regular_file(path) || fs::is_directory(path)) {
      submissions.push_back({.name = path, .sources = users_program(path)});
      if (fs::is_directory(path)) warn_of_rival_classes(path, warnings);
    } else {
      throw InputError({path}, fs::exists(path) ? "expected a file or a folder" : "no such file");
    }
  }
  if (submissions.empty()) {
    print_warnings(warnings);
    throw InputError({paths.front()}, "there are no submissions here");
  }
  for (Submission& submission : submissions) submission.sources.language = host.settings().language;
  return submissions;
}

std::vector<Submission> find_answer_sets(const std::vector<std::string>& paths) {
  std::vector<Submission> submissions;
  for (const std::string& path : paths) {
    if (!fs::exists(path)) throw InputError({path}, "no such file");
    submissions.push_back({.name = path, .sources = {.path = path}});
  }
  return submissions;
}

}  // namespace joink::judge
