// Unpacks a zip from anywhere. Nothing is written outside the folder, no link is made, and the
// limits below hold whatever sizes the zip claims.
#pragma once

#include <cstdint>
#include <filesystem>

namespace joink::judge {

struct ZipLimits {
  std::int64_t entries = 400'000;
  std::int64_t depth = 32;
  std::uint64_t bytes = std::uint64_t{4} << 30U;
};

// `folder` must be empty. Throws InputError, naming the entry at fault.
void unzip(const std::filesystem::path& zip, const std::filesystem::path& folder,
           const ZipLimits& limits = {});

}  // namespace joink::judge
