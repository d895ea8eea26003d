#include "judge/program/cache/hash.hpp"

#include <xxhash.h>

#include <memory>
#include <new>

#include <fmt/format.h>

namespace joink::judge {
namespace {

std::string in_hexadecimal(XXH128_hash_t value) {
  return fmt::format("{:016x}{:016x}", value.high64, value.low64);
}

}  // namespace

std::string hash(std::string_view bytes) {
  return in_hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string hash(const Data& data) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  if (!state) throw std::bad_alloc();
  XXH3_128bits_reset(state.get());
  for (std::size_t at = 0; at < data.size(); at += Data::block_size) {
    const std::string block = data.read(at, Data::block_size);
    XXH3_128bits_update(state.get(), block.data(), block.size());
  }
  return in_hexadecimal(XXH3_128bits_digest(state.get()));
}

}  // namespace joink::judge
