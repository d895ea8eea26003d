// Writes zips for tests, with any names and modes, however unsafe.
#pragma once

#include <zip.h>

#include <string>
#include <vector>

#include "common/testing/testing.hpp"

namespace joink::testing {

struct ZipMember {
  std::string name;
  std::string bytes;
  zip_uint32_t mode = 0100644;
};

// Returns the zip's bytes. Its members all have one date.
inline std::string zipped(const std::vector<ZipMember>& members) {
  const Scratch files;
  zip_t* const zip = zip_open(files.path("zip").c_str(), ZIP_CREATE, nullptr);
  for (const auto& [name, bytes, mode] : members) {
    const zip_int64_t index =
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U);
    zip_file_set_mtime(zip, index, 1'700'000'000, 0);
  }
  REQUIRE(zip_close(zip) == 0);
  return files.read("zip");
}

}  // namespace joink::testing
