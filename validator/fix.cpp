#include "validator/fix.hpp"

#include <array>
#include <cstdio>
#include <memory>
#include <utility>

#include "common/text/error.hpp"

namespace joink {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

void require(bool succeeded) {
  if (!succeeded) throw_system_error("cannot keep the copy in a temporary file");
}

}  // namespace

Validation write_clean_copy(Source input, const ValidationRules& rules,
                            const std::function<void(std::string_view)>& write) {
  // NOLINTNEXTLINE(clang-analyzer-unix.Stream): the pointer closes it.
  const std::unique_ptr<std::FILE, CloseFile> copy(std::tmpfile());
  require(copy != nullptr);
  Validation result = validate(std::move(input), rules, [&](std::string_view text) {
    require(std::fwrite(text.data(), 1, text.size(), copy.get()) == text.size());
  });
  if (!result.only_form) return result;

  require(std::fseek(copy.get(), 0, SEEK_SET) == 0);
  std::array<char, 16384> block{};
  while (std::feof(copy.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), copy.get());
    require(std::ferror(copy.get()) == 0);
    write({block.data(), count});
  }
  return result;
}

}  // namespace joink
