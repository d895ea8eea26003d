#include "judge/program/sources.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "common/text/files.hpp"
#include "common/text/source.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> quoted_includes(std::string_view text) {
  std::vector<fs::path> names;
  const std::string_view keyword = "include";
  for (std::size_t at = 0; (at = text.find(keyword)) != std::string_view::npos;) {
    text.remove_prefix(at + keyword.size());
    const std::string_view rest = trim(text.substr(0, 200));
    const std::size_t end = rest.find('"', 1);
    if (rest.starts_with('"') && end != std::string_view::npos) {
      names.emplace_back(rest.substr(1, end - 1));
    }
  }
  return names;
}

bool is_local_header(const fs::path& folder, const fs::path& name) {
  const fs::path extension = name.extension();
  if (extension != ".h" && extension != ".hh" && extension != ".hpp") return false;
  if (name.is_absolute() || *name.begin() == "..") return false;
  std::error_code missing;
  return fs::is_regular_file(folder / name, missing) &&
         is_within(fs::canonical(folder / name), fs::canonical(folder));
}

void add_with_headers(FileSet& files, const fs::path& folder, const fs::path& name) {
  files[name] = read_one_file(folder / name);
  for (const fs::path& included : quoted_includes(source_text(files[name]))) {
    const fs::path header = (name.parent_path() / included).lexically_normal();
    if (!files.contains(header) && is_local_header(folder, header)) {
      add_with_headers(files, folder, header);
    }
  }
}

// Only the jury's links may lead out of the folder, since a contestant's could lead to the answers.
FileSet read_folder(const fs::path& folder, Role role) {
  const auto options = role == Role::Jury ? fs::directory_options::follow_directory_symlink
                                          : fs::directory_options::none;
  FileSet files;
  std::size_t bytes = 0;
  for (fs::recursive_directory_iterator entry(folder, options), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      if (role != Role::Jury && !is_within(fs::canonical(*entry), fs::canonical(folder))) {
        throw InputError({entry->path()},
                         "this link leads out of the submission's folder; copy the file in");
      }
      bytes += entry->file_size();
      if (bytes > max_file_set_bytes || files.size() == max_file_set_files) {
        throw TooManyFiles(fmt::format("a program can have at most {} files, of {} in all",
                                       max_file_set_files, size_text(max_file_set_bytes)));
      }
      files[entry->path().lexically_relative(folder)] = read_one_file(entry->path());
    }
  }
  return files;
}

}  // namespace

std::string source_text(const File& file) {
  return read_all(decode(text_source(file.bytes)).source, 2 * max_file_set_bytes);
}

Sources load(Sources sources) {
  if (!sources.files.empty()) return sources;
  if (fs::is_directory(sources.path)) {
    sources.files = read_folder(sources.path, sources.role);
    return sources;
  }
  const fs::path name = sources.path.filename();
  add_with_headers(sources.files, sources.path.has_parent_path() ? sources.path.parent_path() : ".",
                   name);
  if (sources.entry.empty()) sources.entry = name;
  return sources;
}

}  // namespace joink::judge
