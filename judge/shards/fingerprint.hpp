// Tells whether two shards judged with the same files, wherever each of them found them. An
// interrupt does not stop this, since an interrupted shard still writes its report.
#pragma once

#include <string>

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Returns a hash of the package's settings, tests and programs. Other files in its folder, such
// as the report of an earlier shard, do not count.
std::string fingerprint_of(const Package& package);

// Returns an empty string if there is no such file, or it cannot be read.
std::string fingerprint_of_file(const std::filesystem::path& file);

}  // namespace joink::judge
