#include "judge/program/cache/digest.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <sys/stat.h>

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "common/text/error.hpp"

namespace joink::judge {

Digest::Digest() : state_(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
  if (!state_ || EVP_DigestInit(state_.get(), EVP_sha256()) != 1) {
    throw Error("OpenSSL cannot compute SHA-256");
  }
}

void Digest::add(std::string_view bytes) {
  add(bytes.size());
  add_unframed(bytes);
}

void Digest::add(const Data& data) {
  add(data.size());
  for (std::size_t at = 0; at < data.size(); at += Data::block_size) {
    cli::throw_if_interrupted();
    add_unframed(data.read(at, Data::block_size));
  }
}

void Digest::add(const File& file) {
  add(file.bytes);
  add(file.executable);
}

std::string Digest::finish() {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> value{};
  EVP_DigestFinal(state_.get(), value.data(), nullptr);
  return fmt::format("{:02x}", fmt::join(value, ""));
}

void Digest::add_unframed(std::string_view bytes) {
  EVP_DigestUpdate(state_.get(), bytes.data(), bytes.size());
}

std::string change_stamp(const std::filesystem::path& path) {
  struct stat file = {};
  if (stat(path.c_str(), &file) != 0) return "";
  return fmt::format("{} {} {} {} {}", file.st_dev, file.st_ino, file.st_size, file.st_ctim.tv_sec,
                     file.st_ctim.tv_nsec);
}

std::string FileDigests::of(const std::filesystem::path& path) {
  if (std::error_code absent; !is_regular_file(path, absent)) return "";
  const std::string status = change_stamp(path);
  std::unique_lock lock(mutex_);
  if (const auto known = by_status_.find(status); known != by_status_.end()) return known->second;
  lock.unlock();
  const std::string digest = digest_of(Data::of_file(path));
  lock.lock();
  return by_status_[status] = digest;
}

}  // namespace joink::judge
