#include <cstdlib>

#include "common/testing/testing.hpp"

namespace joink::testing {
namespace fs = std::filesystem;

fs::path source_path(const std::string& relative) { return fs::path(JOINK_SOURCE_DIR) / relative; }

fs::path build_path(const std::string& relative) { return fs::path(JOINK_BUILD_DIR) / relative; }

std::optional<fs::path> official_package() {
  const char* const chosen = std::getenv("JOINK_OFFICIAL_DATA");
  const fs::path path = chosen != nullptr ? chosen : source_path("../shared/official-rotate");
  if (fs::exists(path / "problem.yaml")) return fs::canonical(path);
  skip("Google's data is not at " + path.string());
  return std::nullopt;
}

}  // namespace joink::testing
