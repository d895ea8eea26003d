#include "classroom/report/gradebook_file.hpp"

#include "common/text/error.hpp"
#include "common/text/files.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

fs::path record_of(const fs::path& file) {
  const fs::path real = canonical(file);
  return real.parent_path() / ("." + real.filename().string() + ".joink");
}

}  // namespace

void require_unedited(const fs::path& file) {
  if (!is_regular_file(file) || fs::is_empty(file)) return;
  const fs::path record = record_of(file);
  if (is_regular_file(record) && read_file(record) == hash(read_file(file))) return;
  throw InputError({file},
                   "this is not a gradebook as joink wrote it, and it may hold your edits; rename "
                   "or remove it, or name another file");
}

void write_gradebook_file(const fs::path& file, std::string_view bytes) {
  require_unedited(file);
  replace_file(file, bytes);
  if (is_regular_file(file)) replace_file(record_of(file), hash(bytes));
}

}  // namespace joink::judge
