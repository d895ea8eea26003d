#include "stress/keeping.hpp"

#include <algorithm>

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/options/output_file.hpp"
#include "judge/options/run_options.hpp"
#include "judge/program/cache/hash.hpp"
#include "stress/problem_options.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

// A longer input does not belong in a command line, and printf could not repeat every byte of
// another.
bool fits_command_line(const std::string& input) {
  constexpr std::size_t most_bytes = 4000;
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  return input.size() <= most_bytes && input.ends_with('\n') &&
         std::ranges::all_of(input, is_plain);
}

// A path that starts with a dash would be read as an option.
std::string operand_word(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

// It keeps those options that change how the submission runs, or what is right.
std::string replay_line(const Session& session, const std::string& submission,
                        const std::string& input, const std::optional<std::string>& saved) {
  const cli::Arguments& arguments = session.arguments;
  std::string command =
      "joink-stress replay " +
      (arguments.operands.front() == "-" ? "SUBMISSION" : operand_word(submission));
  if (saved) {
    command += " " + operand_word(*saved);
  } else {
    std::string feed = R"(printf '%s\n')";
    for (const std::string& line : split_lines(input)) feed += " " + shell_word(line);
    command = feed + " | " + command;
  }
  const cli::Options of_the_problem = session.built_in_options +
                                      cli::Options{{.name = "package"}, {.name = "group"}} +
                                      jury_options();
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

// Returns the file that holds the input, if one does. An input is not lost for want of --out.
std::optional<std::string> save(const std::string& input, const std::optional<std::string>& out) {
  if (out) {
    replace_file(*out, input);
    return out;
  }
  if (fits_command_line(input)) return std::nullopt;
  return save_aside(input);
}

std::string adopt(const Session& session, const std::string& input, const std::string& usual_name,
                  const std::string& purpose) {
  const search::Adoption adoption =
      session.problem->adopt(input, session.arguments.text("name").value_or(usual_name), purpose);
  return (adoption.is_new ? "Adopted as " : "The set has it already, as ") + escape(adoption.test) +
         ".\n";
}

std::string adopt(const Session& session, const search::Finding& finding,
                  const fs::path& submission) {
  if (!finding.failure->jury_fault.empty()) {
    return "It was not adopted: its answer is in doubt until the problem is fixed.\n";
  }
  if (finding.is_flaky() || finding.reruns == 0) {
    return "It was not adopted: a test must be seen to fail the submission every time.\n";
  }
  return adopt(session, finding.failure->input, "regression-" + submission.stem().string(),
               "Stops the bug in " + escape(submission.filename().string()) + ".");
}

}  // namespace

std::string save_aside(const std::string& input) {
  const fs::path folder = cache_folder().value_or(temporary_root()) / "counterexamples";
  const std::string name = judge::hash(input).substr(0, 12) + ".in";
  write_files({{name, input}}, folder);
  return folder / name;
}

void check_keeping_options(const Session& session) {
  const cli::Arguments& arguments = session.arguments;
  if (arguments.has("name") && !arguments.has("adopt")) {
    throw cli::UsageError("--name needs --adopt");
  }
  if (arguments.text("out") == "-") {
    throw cli::UsageError("--out takes a file; the report has standard output");
  }
  if (arguments.has("out") && session.submissions.size() > 1) {
    throw cli::UsageError("--out holds one counterexample, so it needs one submission");
  }
  judge::check_output_file(session.host, arguments, "out");
}

void keep(const Session& session, const search::Finding& finding, const std::string& submission,
          std::string& report) {
  const search::Failure& failure = *finding.failure;
  const cli::Arguments& arguments = session.arguments;
  const std::optional<std::string> saved =
      save(failure.input, failure.is_validated ? arguments.text("out") : std::nullopt);
  if (finding.unvalidated) {
    const std::string& smaller = finding.unvalidated->input;
    report += "The smaller input: " +
              replay_line(session, submission, smaller, save(smaller, std::nullopt)) + "\n";
  }
  report += "Replay: " + replay_line(session, submission, failure.input, saved) + "\n";
  if (failure.is_validated) {
    if (arguments.has("adopt")) report += adopt(session, finding, submission);
  } else if (arguments.has("out") || arguments.has("adopt")) {
    report +=
        "It was not kept, since it may not be valid; --out and --adopt need --constraints or a "
        "--validator.\n";
  }
}

void keep_hardest(const Session& session, const std::string& input, const std::string& submission,
                  std::string& report) {
  report += "Replay: " +
            replay_line(session, submission, input, save(input, session.arguments.text("out"))) +
            "\n";
  if (!session.arguments.has("adopt")) return;
  const fs::path path = submission;
  report += adopt(session, input, "hardest-for-" + path.stem().string(),
                  "Makes " + escape(path.filename().string()) + " work hard.");
}

}  // namespace joink::stress
