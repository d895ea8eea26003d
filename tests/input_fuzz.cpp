// Any bytes as an input: every method gives the same answers or the same error, what the validator
// accepts is in clean form, and what it mends is valid and means the same.
#include <cstdint>
#include <cstdlib>

#include "solver/solver.hpp"
#include "validator/validate.hpp"

namespace joink {
namespace {

std::string answers_or_error(const std::string& input, Method method) {
  try {
    return answer_file(text_source(input), Rotation::Either, method);
  } catch (const InputError& error) {
    return error.what();
  }
}

bool holds_for(const std::string& input) {
  const std::string answers = answers_or_error(input, Method::Literal);
  for (const Method method : {Method::Fast, Method::Portable, Method::Reference}) {
    if (answers_or_error(input, method) != answers) return false;
  }
  const ValidationRules rules{.limits = widest_limits, .search_budget = 1000};
  std::string clean;
  const Validation result =
      validate(text_source(input), rules, [&](std::string_view text) { clean += text; });
  if (!result.only_form) return true;
  return result.valid() == (clean == input) && validate(text_source(clean), rules).valid() &&
         answers_or_error(clean, Method::Fast) == answers;
}

}  // namespace
}  // namespace joink

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!joink::holds_for({data, data + size})) std::abort();
  return 0;
}
