// Any bytes as a script, with its input after the first '@': a verdict or a located error, and a
// message that is one safe line.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "checktestdata/interpreter.hpp"
#include "common/text/escape.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace joink;
  const std::string bytes(data, data + size);
  const std::size_t split = std::min(bytes.find('@'), size);
  std::string message;
  try {
    const ctd::Script script = ctd::parse_script(bytes.substr(0, split), "script");
    // A loop need not end, so a script that has one is only parsed.
    const bool loops = std::min(bytes.find("REP"), bytes.find("WHILE")) < split;
    const std::string input = bytes.substr(std::min(split + 1, size));
    if (!loops) message = ctd::find_mismatch(script, input, "input").value_or("");
  } catch (const InputError& error) {
    message = error.what();
  }
  if (escape(message) != message) std::abort();
  return 0;
}
