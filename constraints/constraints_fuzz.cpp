// The first line holds constraints, and the rest is an input.
#include <cstdint>

#include "common/text/error.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/notation/print.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace joink::constraints;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::size_t end = std::min(size, bytes.find('\n'));
  try {
    const Constraints format = parse_constraints(bytes.substr(0, end), "constraints");
    complaint_about(format, bytes.substr(std::min(size, end + 1)), "input");
    print_constraints(format);
  } catch (const joink::InputError&) {
    return 0;
  }
  return 0;
}
