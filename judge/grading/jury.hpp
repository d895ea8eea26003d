// Runs a package's own programs, which answer by the ICPC convention: 42 for yes, 43 for no.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/compile/program.hpp"
#include "judge/grading/result.hpp"
#include "judge/grading/score.hpp"
#include "judge/host.hpp"
#include "judge/package/package.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {

inline constexpr int validator_accepts = 42;
inline constexpr int validator_rejects = 43;

// Nothing for the default one. Throws Error if it cannot be built: nothing can be judged without
// it.
std::optional<Program> build_output_validator(const Host& host, const Package& package);

// Checks outputs for one thread.
class Checker {
 public:
  Checker(const Host& host, const Package& package, const std::optional<Program>& validator)
      : host_(host), package_(package), validator_(validator) {}

  // AC or WA, with the message, score and picture. Where the validator or the test's files are at
  // fault, it throws Error.
  TestResult check(const Test& test, const Stake& stake, std::string_view input,
                   std::string_view output);

 private:
  Finished run_validator(const Test& test, std::string_view input, std::string_view output);
  double points_given(const Stake& stake, bool accepted) const;
  std::optional<Picture> picture() const;

  const Host& host_;
  const Package& package_;
  const std::optional<Program>& validator_;
  std::optional<Box> box_;
};

}  // namespace joink::judge
