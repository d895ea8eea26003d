// What the judge and the runner say to each other, over the runner's descriptor 3:
//
//   runner: the path of its root, with <root>/program attached, for the judge to fill
//   then, for each run,
//   runner: "ready", with a new <root>/scratch attached, for the judge to fill and later to read
//   judge:  RunLimits, then each word of the command with a NUL after it; attached are the
//           program's standard input, output and error
//   runner: Termination, once every process of the run is gone
//
// When the judge's end closes, for whatever reason, the runner kills the program and exits. When
// the runner fails, it says why on its standard error and exits.
#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "judge/runner/limits.hpp"

namespace joink::judge {

inline constexpr int runner_socket = 3;

// Whom programs run as in the sandbox: "nobody".
inline constexpr unsigned guest_id = 65534;

// The limit for which the runner ended a program.
enum class StopReason { None, Time, Deadline, Memory, Output, Tasks };

struct Termination {
  int start_error = 0;  // The errno, if the program could not be started.
  int exit_status = 0;
  int signal = 0;  // That killed it, if any.
  StopReason stopped = StopReason::None;
  Usage usage;
};

template <class Plain>
std::string to_bytes(const Plain& value) {
  static_assert(std::is_trivially_copyable_v<Plain>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class Plain>
Plain from_bytes(std::string_view bytes) {
  Plain value;
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

}  // namespace joink::judge
