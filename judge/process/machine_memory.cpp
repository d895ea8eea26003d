#include "judge/process/machine_memory.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace joink::judge {

// A line of /proc/self/cgroup is "0::PATH" in version 2, and like "4:memory:PATH" in version 1.
std::int64_t machine_memory_mib(const std::filesystem::path& root) {
  std::int64_t bytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool is_first_version = line.find(":memory:") != std::string::npos;
    if (!is_first_version && !line.starts_with("0::")) continue;
    std::filesystem::path folder = root / "sys/fs/cgroup" / (is_first_version ? "memory" : "");
    for (const std::filesystem::path& name :
         std::filesystem::path("." + line.substr(line.find(":/") + 1))) {
      folder /= name;
      std::ifstream file(folder / (is_first_version ? "memory.limit_in_bytes" : "memory.max"));
      if (std::int64_t limit = 0; file >> limit) bytes = std::min(bytes, limit);
    }
  }
  return bytes >> 20U;
}

}  // namespace joink::judge
