#include "judge_cli/doctor_command.hpp"

#include <utility>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "judge/options/run_options.hpp"
#include "judge_cli/doctor.hpp"

namespace joink::judge {
namespace {

int print_diagnoses(const cli::Arguments& arguments) {
  constexpr Names<Health, 3> health_names{{"ok", "missing", "BROKEN"}};
  bool broken = false;
  for (const auto& [subject, health, detail] : diagnose(read_settings(arguments))) {
    std::string margin = fmt::format("{:<8} {:<11}", health_names[health], escape(subject));
    for (const std::string& line : split_lines(escape_lines(detail))) {
      print(fmt::format("{:<20} {}\n", std::exchange(margin, ""), line));
    }
    broken = broken || health == Health::Broken;
  }
  return broken ? cli::exit_finding : cli::exit_yes;
}

}  // namespace

cli::Command doctor_command() {
  return {
      .name = "doctor",
      .description =
          "Tries the sandbox, the cache and each language, and gives the remedy for what fails.\n"
          "Exit status: 0 if nothing is broken, though a language may be missing; otherwise 1.",
      .options = doctor_options(),
      .examples = {{"joink-judge doctor", "See whether this machine can judge."}},
      .run = print_diagnoses};
}

}  // namespace joink::judge
