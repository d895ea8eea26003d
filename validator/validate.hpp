// Decides whether a file is a valid input: exact in form, within the limits, every board legal.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/limits.hpp"
#include "common/board/reachability.hpp"
#include "common/text/source.hpp"

namespace joink {

struct ValidationRules {
  InputLimits limits = large_limits;
  // Without a budget, reachability is not checked.
  std::optional<std::int64_t> search_budget = default_search_budget;
  Checkpoint checkpoint = nullptr;  // It is called for each case, and during a long search.
};

struct Validation {
  static constexpr std::size_t most_faults = 20;  // Reading stops after this many.

  std::vector<std::string> faults;  // Each reads "file:line:column: case x: cause".
  bool only_form = true;            // Every fault could be mended without a guess.
  bool over_limits = false;         // Other limits would remove a fault.
  std::int64_t cases = 0;

  bool valid() const { return faults.empty(); }
  std::string report() const;  // It lists the faults, one to a line.
};

// If `write_clean` is given, it receives the file in clean form, which is whole if only_form holds.
// Throws Error only when the file cannot be read.
Validation validate(Source input, const ValidationRules& rules,
                    const std::function<void(std::string_view)>& write_clean = nullptr);

// The protocol decides which exit status gives the verdict.
enum class ValidatorProtocol { Plain, Icpc, Testlib };
inline constexpr Names<ValidatorProtocol, 3> validator_protocol_names{{"plain", "icpc", "testlib"}};

int exit_status(ValidatorProtocol protocol, bool valid);

}  // namespace joink
