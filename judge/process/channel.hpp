// Whole messages, with open files attached, over a socket between two processes.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/process/descriptor.hpp"

namespace joink::judge {

struct Message {
  static constexpr std::size_t max_files = 3;

  std::string bytes;  // Never empty.
  std::vector<Descriptor> files;
};

// False if the other end has gone. Any other failure throws std::system_error.
bool send_message(int socket, std::string_view bytes, std::initializer_list<int> files = {});

// Nothing if the other end has gone.
std::optional<Message> receive_message(int socket);

}  // namespace joink::judge
