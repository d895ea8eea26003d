// Lets a submission talk with an interactor, each in its own sandbox, and finds out whose end
// decides the test. The two are joined by bare pipes, so the judge is not in their way.
//
// The outcome does not depend on how the two are scheduled. When the submission fails, the
// interactor is shown the end of its input only once it has dealt with all that came before. So it
// has ended first exactly if it could give its ruling without seeing that end.
#pragma once

#include <optional>

#include "judge/grading/runs/ruling.hpp"
#include "judge/grading/runs/transcript.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {

struct Speaker {
  Worker& worker;
  Job job;
};

struct Interactor {
  Speaker speaker;
  Protocol protocol = Protocol::Icpc;
};

struct Conversation {
  RunResult submission;
  std::optional<Ruling> ruling;  // There is none if the submission's failure decides the test.
  std::string judge_message;     // The interactor left this for the jury, even if it was overruled.
  bool deadlocked = false;       // Both were stopped because each was waiting for the other.
};

// With a transcript, all that is said passes through it. Throws Error if the interactor fails,
// unless it passes a limit under a flood from the submission, which is then OLE.
Conversation converse(const Speaker& submission, const Interactor& interactor,
                      Transcript* transcript = nullptr);

}  // namespace joink::judge
