// Makes pipes and pairs of sockets, whose ends are closed when a process executes another program.
#pragma once

#include <array>
#include <cstddef>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

inline constexpr std::size_t pipe_capacity = 64 * 1024;

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Both functions throw std::system_error.
Pipe make_pipe();
std::array<Descriptor, 2> socket_pair(int kind);

}  // namespace joink::judge
