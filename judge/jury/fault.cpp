#include "judge/jury/fault.hpp"

#include <cstddef>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/submission_worker.hpp"

namespace joink::judge {

JuryFault fault_of(const std::string& who, TestResult result) {
  constexpr std::size_t shown_error_bytes = 2000;
  const std::string said = escape_lines(trim(Data(result.err).tail(shown_error_bytes)));
  const char* const deed =
      result.verdict == Verdict::WrongAnswer ? "gave a wrong answer" : "failed";
  return {fmt::format("{} {}: {}{}{}", who, deed, escape_lines(trim(result.message)),
                      said.empty() ? "" : "\n", said),
          std::move(result)};
}

JuryFault fault_of(const std::string& who, const RunResult& run) {
  return fault_of(who,
                  SubmissionWorker::with_details(
                      {.verdict = verdict_of(run), .message = describe_termination(run)}, run));
}

}  // namespace joink::judge
