// Files that live in memory and have no name. They carry a program's input and output: unlike a
// pipe they never block, and unlike a file on disk they lead nowhere and need no free space.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

Descriptor empty_memory_file();

// Nobody can change its bytes.
Descriptor sealed_memory_file(std::string_view bytes);

std::string read_memory_file(const Descriptor& file);

}  // namespace joink::judge
