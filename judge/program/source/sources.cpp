#include "judge/program/source/sources.hpp"

#include "common/text/files.hpp"
#include "common/text/source.hpp"
#include "judge/program/source/brought_files.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

// Only the jury's links may lead out of the folder, since a contestant's could lead to the answers.
FileSet read_folder(const fs::path& folder, Role role) {
  return read_file_set(folder, Links::Follow, [&](const fs::directory_entry& entry) {
    if (is_leftover(entry.path().filename())) return false;
    if (role == Role::Jury || !entry.is_symlink()) return true;
    if (!entry.is_regular_file()) return false;
    if (is_within(fs::canonical(entry), fs::canonical(folder))) return true;
    throw InputError({entry.path()},
                     "this link leads out of the submission's folder; copy the file in");
  });
}

}  // namespace

bool is_leftover(const std::string& name) {
  // Course systems write a full stop for the first name of a person who has only one name.
  const bool is_hidden = name.starts_with('.') && !name.starts_with(". ");
  const bool is_backup = name.ends_with('~') || name.starts_with("~$") ||
                         (name.starts_with('#') && name.ends_with('#'));
  return is_hidden || is_backup || name == "__MACOSX" || name == "Thumbs.db" ||
         name == "desktop.ini";
}

std::string source_text(const File& file) {
  return read_all(decode(text_source(file.bytes)).source, 2 * max_file_set_bytes);
}

Sources load(Sources sources) {
  if (!sources.files.empty()) return sources;
  if (fs::is_directory(sources.path)) {
    sources.files = read_folder(sources.path, sources.role);
    return sources;
  }
  sources.files = with_brought_files(sources);
  if (sources.entry.empty()) sources.entry = sources.path.filename();
  return sources;
}

}  // namespace joink::judge
