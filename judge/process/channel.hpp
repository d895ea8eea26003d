// Passes whole messages, with open files attached, over a socket between two processes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

struct Message {
  static constexpr std::size_t max_files = 4;

  std::string bytes;  // There is at least one byte.
  std::vector<Descriptor> files;
};

// Returns false if the other end has gone. Any other failure throws std::system_error.
bool send_message(int socket, std::string_view bytes, const std::vector<int>& files = {});

// Returns nothing if the other end has gone.
std::optional<Message> receive_message(int socket);

}  // namespace joink::judge
