// Tells how much memory this process and its children may have between them.
#pragma once

#include <cstdint>
#include <filesystem>

namespace joink::judge {

// This is the machine's memory, or the limit of our container or cluster job if that is less.
// `root` is the folder that holds proc/ and sys/.
std::int64_t machine_memory_mib(const std::filesystem::path& root = "/");

}  // namespace joink::judge
