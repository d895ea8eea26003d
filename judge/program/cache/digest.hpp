// Makes the keys of the cache with SHA-256. Contestants write some of what goes into a key, and
// must not be able to make two things share one.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "judge/sandbox/file_set.hpp"

struct evp_md_ctx_st;

namespace joink::judge {

// Each part goes in with its length, so that two lists of parts never run together.
class Digest {
 public:
  Digest();

  void add(std::string_view bytes);
  void add(const Data& data);
  void add(const File& file);
  void add(std::chrono::duration<double> time) { add(time.count()); }

  template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  void add(Number number) {
    add_unframed({reinterpret_cast<const char*>(&number), sizeof number});
  }

  template <class Key, class Value>
  void add(const std::pair<Key, Value>& entry) {
    add(entry.first);
    add(entry.second);
  }

  template <std::ranges::sized_range List>
    requires(!std::is_convertible_v<List, std::string_view>)
  void add(const List& list) {
    add(list.size());
    for (const auto& member : list) add(member);
  }

  // Returns the digest in hexadecimal. Nothing can be added afterwards.
  std::string finish();

 private:
  void add_unframed(std::string_view bytes);

  std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st*)> state_;
};

template <class... Parts>
std::string digest_of(const Parts&... parts) {
  Digest digest;
  (digest.add(parts), ...);
  return digest.finish();
}

// Every write changes this text, and no program can set it back. It is empty if there is no such
// file.
std::string change_stamp(const std::filesystem::path& path);

// Reads each file once for as long as this object lives, and again only if the file changes.
// Threads can share it.
class FileDigests {
 public:
  // Returns an empty string if there is no such regular file.
  std::string of(const std::filesystem::path& path);

 private:
  std::mutex mutex_;
  std::map<std::string, std::string> by_status_;
};

}  // namespace joink::judge
