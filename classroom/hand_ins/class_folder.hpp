// Lists a whole class, however the teacher has zipped or unpacked it.
#pragma once

#include <filesystem>
#include <vector>

#include "classroom/hand_ins/listing.hpp"

namespace joink::judge {

struct ClassFolder {
  std::filesystem::path path;  // It may be a zip.
  // These are not hand-ins, even if they lie in the folder. The roster and the reports are such.
  std::vector<std::filesystem::path> teachers_files;
};

// The files are in the order of their paths. Throws InputError if the class cannot be read at all.
Listing list_class(const ClassFolder& folder);

}  // namespace joink::judge
