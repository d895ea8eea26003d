#include "stress/replay_line.hpp"

#include "common/text/escape.hpp"
#include "judge/cli/run_options.hpp"

namespace joink::stress {
namespace {

// A path that starts with a dash would be read as an option.
std::string operand_word(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace

std::string replay_line(const cli::Arguments& arguments, const std::string& submission,
                        const std::string& input, const cli::Options& problem_options) {
  std::string command =
      "joink-stress replay " +
      (arguments.operands.front() == "-" ? "SUBMISSION" : operand_word(submission));
  if (const auto saved = arguments.text("out")) {
    command += " " + operand_word(*saved);
  } else {
    std::string feed = R"(printf '%s\n')";
    for (const std::string& line : split_lines(input)) feed += " " + shell_word(line);
    command = feed + " | " + command;
  }
  const cli::Options of_the_problem = problem_options + cli::Options{{.name = "package"}};
  for (const cli::Option& option : judge::submission_options() + of_the_problem) {
    if (option.name == "jobs") continue;
    for (const std::string& value : arguments.all(option.name)) {
      command += " --" + option.name + (value.empty() ? "" : "=" + shell_word(value));
    }
  }
  if (arguments.has("adopt") && !arguments.has("package")) {
    command += " --package=" + shell_word(*arguments.text("adopt"));
  }
  return command;
}

}  // namespace joink::stress
