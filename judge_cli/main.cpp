#include "common/cli/command_line.hpp"
#include "judge_cli/class_command.hpp"
#include "judge_cli/doctor_command.hpp"
#include "judge_cli/merge_command.hpp"
#include "judge_cli/run_command.hpp"
#include "judge_cli/verify_command.hpp"
#include "rotate/rotate.hpp"

namespace joink::judge {
namespace {

cli::CommandLine describe() {
  return {.name = "joink-judge",
          .summary = "judge submissions in a sandbox, and verify problem packages",
          .commands = {
              run_command(),
              verify_command(),
              merge_command(),
              class_command(rotate_problem::for_stress_testing()),
              doctor_command(),
          }};
}

}  // namespace
}  // namespace joink::judge

int main(int argc, char** argv) { return joink::cli::run_main(joink::judge::describe, argc, argv); }
