// The default output validator. The input is a byte of flags, an output, a '|' and an answer.
#include <cassert>
#include <cstdint>
#include <string_view>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/model/compare.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace joink;
  if (size == 0) return 0;
  const std::string_view both(reinterpret_cast<const char*>(data) + 1, size - 1);
  const std::string_view output = both.substr(0, both.find('|'));
  const std::string_view answer = both.substr(std::min(output.size() + 1, both.size()));
  const auto flag = [&](unsigned bit) { return (data[0] & bit) != 0; };
  const judge::Comparison how{.case_sensitive = flag(1),
                              .space_change_sensitive = flag(2),
                              .absolute_tolerance = flag(4) ? std::optional(1e-3) : std::nullopt,
                              .relative_tolerance = flag(8) ? std::optional(1e-3) : std::nullopt};

  const std::optional<std::string> difference =
      judge::compare(judge::Data(std::string(output)), judge::Data(std::string(answer)), how);
  assert(!difference || (difference->size() < 500 && escape(*difference) == *difference));

  // This is a slow and plain comparison, which covers some of the flags.
  const auto tokens = [&](std::string_view text) {
    return split_words(how.case_sensitive ? std::string(text) : to_lower(text));
  };
  const bool same = tokens(output) == tokens(answer);
  if (!how.space_change_sensitive && same) assert(!difference);
  if (!how.absolute_tolerance && !how.relative_tolerance && !same) assert(difference);
  return 0;
}
