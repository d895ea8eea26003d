// A teacher fills in scores in the gradebook's file, and a later run must not undo that. So a
// hidden file beside it holds the hash of what was written, and only those bytes are ever replaced.
#pragma once

#include <filesystem>
#include <string_view>

namespace joink::judge {

// Both throw InputError if the file holds anything but a gradebook as it was written.
void require_unedited(const std::filesystem::path& file);
void write_gradebook_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace joink::judge
