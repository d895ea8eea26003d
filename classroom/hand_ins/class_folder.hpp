// Lists a whole class, however the teacher has zipped or unpacked it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "classroom/hand_ins/listing.hpp"
#include "judge/package/files/values.hpp"

namespace joink::judge {

struct ClassFolder {
  std::filesystem::path path;  // It may be a zip.
  // These are not hand-ins, even if they lie in the folder. The roster and the reports are such.
  std::vector<std::filesystem::path> teachers_files;
  std::optional<std::string> name_encoding;  // This is for the names that are not in UTF-8.
};

// The files are in the order of their paths. Throws InputError if the class cannot be read at all.
Listing list_class(const ClassFolder& folder, Warnings& warnings);

}  // namespace joink::judge
