// Follows the ways in which contest systems call a checker and expect its result.
//
//     testlib   INPUT OUTPUT [ANSWER [REPORT]]       exit 0, 1, 2 or 3; message on standard error
//     icpc      INPUT ANSWER FEEDBACK_DIR < OUTPUT   exit 42 or 43; messages in FEEDBACK_DIR
//     cms       INPUT ANSWER OUTPUT                  exit 0; the score on standard output
//
// Under all three, a fault of the jury or of the call is exit status 3.
#pragma once

#include <string>
#include <vector>

#include "checker/check.hpp"

namespace joink {

enum class CheckerProtocol { Testlib, Icpc, Cms };
inline constexpr Names<CheckerProtocol, 3> checker_protocol_names{{"testlib", "icpc", "cms"}};

inline constexpr int exit_jury_fault = static_cast<int>(CheckVerdict::JuryFault);

struct CheckerCall {
  CheckerProtocol protocol = CheckerProtocol::Testlib;
  std::vector<std::string> operands;
  CheckRules rules;
  bool xml_report = false;  // testlib's option -appes sets this.
};

// Checks, reports, and returns the exit status. Throws Error if the report cannot be written.
int answer_call(const CheckerCall& call);

}  // namespace joink
