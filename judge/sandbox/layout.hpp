// Lays out the file system inside a sandbox:
//
//   /usr, /bin, /lib...   the host's, with the little of /etc that its programs need
//   /program              the one program that this sandbox runs
//   /lent-N               large files of the test, which would be dear to copy
//   /scratch              the only place that can be written; /tmp and /dev/shm lead there
//   /proc, /dev           the run's own processes; null, zero, full and urandom
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace joink::judge {

inline constexpr const char* runner_inside = "/joink-runner";

inline std::string lent_file_inside(std::size_t index) { return "/lent-" + std::to_string(index); }

// Returns bubblewrap's arguments. Where an exposed and a secret folder nest, the inner one wins.
std::vector<std::string> layout_arguments(const std::vector<std::filesystem::path>& exposed,
                                          const std::vector<std::filesystem::path>& secrets);

}  // namespace joink::judge
