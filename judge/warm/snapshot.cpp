#include "judge/warm/snapshot.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace joink::judge::warm {
namespace {

constexpr std::size_t most_copied_bytes = 384 * 1024;

// In the store, this stands before the bytes that belong in that place.
struct Piece {
  std::byte* place;
  std::size_t size;
};

}  // namespace

Snapshot::Snapshot() : heap_end_(sbrk(0)) {
  find_mappings();
  const std::span mappings(mappings_.data(), mapping_count_);
  std::size_t room = sizeof(Piece);
  for (const Mapping& mapping : mappings) room += mapping.bytes.size() + mapping.bytes.size() / 64;
  void* const store = mmap(nullptr, room, PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (store == MAP_FAILED) std::abort();
  pieces_ = static_cast<std::byte*>(store);
  for (const Mapping& mapping : mappings) {
    mapping.is_sparse ? keep_used_pages(mapping.bytes) : keep(mapping.bytes);
  }
}

// A line reads like "5601-5622 rw-p 00000000 00:00 0 [heap]". Memory with no file has the inode 0.
void Snapshot::find_mappings() {
  std::array<char, 64 * 1024> text{};
  const int file = open("/proc/self/maps", O_RDONLY);
  for (ssize_t size = 0, count = 0;
       (count = read(file, &text[size], text.size() - 1 - size)) > 0;) {
    size += count;
  }
  close(file);
  char* rest = nullptr;
  for (const char* line = strtok_r(text.data(), "\n", &rest); line != nullptr;
       line = strtok_r(nullptr, "\n", &rest)) {
    if (std::strstr(line, " rw-p ") == nullptr || std::strstr(line, "[stack]") != nullptr) continue;
    void* first = nullptr;
    void* end = nullptr;
    if (std::sscanf(line, "%p-%p", &first, &end) != 2 || mapping_count_ == mappings_.size()) {
      std::abort();
    }
    const Bytes bytes(static_cast<std::byte*>(first), static_cast<std::byte*>(end));
    const bool has_no_file = std::strstr(line, " 00:00 0 ") != nullptr;
    mappings_[mapping_count_++] = {bytes, has_no_file && bytes.size() > most_copied_bytes};
  }
}

void Snapshot::keep(Bytes bytes) {
  const Piece piece{bytes.data(), bytes.size()};
  std::memcpy(pieces_ + piece_bytes_, &piece, sizeof piece);
  std::memcpy(pieces_ + piece_bytes_ + sizeof piece, piece.place, piece.size);
  piece_bytes_ += sizeof piece + piece.size;
}

void Snapshot::keep_used_pages(Bytes bytes) {
  const auto page_size = static_cast<std::size_t>(getpagesize());
  std::array<unsigned char, 4096> residence{};
  for (std::size_t index = 0; index < bytes.size() / page_size; ++index) {
    const Bytes rest = bytes.subspan(index * page_size);
    if (index % residence.size() == 0) {
      mincore(rest.data(), std::min(rest.size(), residence.size() * page_size), residence.data());
    }
    const Bytes page = rest.first(page_size);
    if ((residence[index % residence.size()] & 1U) != 0 &&
        std::ranges::any_of(page, [](std::byte byte) { return byte != std::byte(); })) {
      keep(page);
    }
  }
}

void Snapshot::restore() const {
  if (sbrk(0) != heap_end_) brk(heap_end_);
  for (const Mapping& mapping : std::span(mappings_.data(), mapping_count_)) {
    if (mapping.is_sparse) madvise(mapping.bytes.data(), mapping.bytes.size(), MADV_DONTNEED);
  }
  Piece piece{};
  for (std::size_t at = 0; at < piece_bytes_; at += sizeof piece + piece.size) {
    std::memcpy(&piece, pieces_ + at, sizeof piece);
    std::memcpy(piece.place, pieces_ + at + sizeof piece, piece.size);
  }
}

}  // namespace joink::judge::warm
