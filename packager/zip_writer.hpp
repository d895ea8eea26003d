// Writes a zip whose bytes depend on nothing but the files' names and contents.
#pragma once

#include <filesystem>

#include "common/text/files.hpp"

namespace joink::packager {

// A failure leaves any earlier file at `path` as it was.
void write_zip(const FileContents& files, const std::filesystem::path& path);

}  // namespace joink::packager
