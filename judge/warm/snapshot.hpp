// Holds all the writable memory of this process but its stack, and puts it back as it was. That
// includes the state of the C library, so nothing here may allocate, or be kept outside the stack.
#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace joink::judge::warm {

class Snapshot {
 public:
  Snapshot();
  void restore() const;

 private:
  using Bytes = std::span<std::byte>;

  void find_mappings();
  void keep(Bytes bytes);
  void keep_used_pages(Bytes bytes);

  struct Mapping {
    Bytes bytes;
    bool is_sparse = false;  // It is mostly zeros, and cheaper to drop than to copy.
  };

  std::array<Mapping, 64> mappings_{};
  std::size_t mapping_count_ = 0;
  void* heap_end_ = nullptr;
  std::byte* pieces_ = nullptr;
  std::size_t piece_bytes_ = 0;
};

}  // namespace joink::judge::warm
