// Any output must get a verdict and never an exception, and a message that is short and safe.
// Under --strict, only the exact answer may be accepted.
#include <cstdint>
#include <cstdlib>

#include "checker/check.hpp"
#include "common/text/escape.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace joink;
  const std::string output(data, data + size);
  for (const bool strict : {false, true}) {
    const CheckResult result = check(text_source("2\n3 3\n.R.\n.BR\n.BR\n3 3\n...\n...\n...\n"),
                                     text_source(output), std::nullopt, {.strict = strict});
    const bool exact = output == "Case #1: Red\nCase #2: Neither\n";
    const bool accepted = result.verdict == CheckVerdict::Accepted;
    if ((strict || exact) && accepted != exact) std::abort();
    if (result.message.size() > 1000 || escape_lines(result.message) != result.message) {
      std::abort();
    }
  }
  return 0;
}
