// Makes files that live in memory and have no name. They hold a program's input and output, since
// unlike files on disk they lead nowhere and need no free space.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

Descriptor empty_memory_file();

// The file holds what `fill` writes to it, and nobody can change it afterwards.
Descriptor sealed_memory_file(const std::function<void(const Descriptor&)>& fill);

// This is for contents that are too large for memory. It has no name either, but lies in the
// temporary folder where that allows it.
Descriptor empty_large_file();

std::string read_memory_file(const Descriptor& file);

// These two work on any regular file. They transfer every byte, or throw Error.
std::string read_at(const Descriptor& file, std::size_t offset, std::size_t count);
void write_all(const Descriptor& file, std::string_view bytes);

}  // namespace joink::judge
