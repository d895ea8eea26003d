#include "judge_cli/class_command.hpp"

#include <algorithm>

#include "classroom/grades/rows.hpp"
#include "classroom/hand_ins/collect.hpp"
#include "classroom/students/course_export.hpp"
#include "classroom/students/matching.hpp"
#include "common/cli/interrupt.hpp"
#include "common/text/output.hpp"
#include "judge/options/overrides.hpp"
#include "judge/options/run_options.hpp"
#include "judge_cli/choose_limits.hpp"
#include "judge_cli/publish_class.hpp"
#include "recipe/stale_data.hpp"

namespace joink::judge {
namespace {

ClassFolder class_folder(const cli::Arguments& arguments) {
  ClassFolder folder{.path = arguments.operands.front(),
                     .name_encoding = arguments.text("name-encoding")};
  for (const char* option :
       {"package", "roster", "csv", "upload", "html", "languages", "checker", "interactor"}) {
    for (const std::string& path : arguments.all(option)) folder.teachers_files.emplace_back(path);
  }
  return folder;
}

Roster roster_of(const cli::Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("roster");
  if (path) return read_roster(*path, arguments.text("roster-encoding").value_or("UTF-8"));
  for (const std::string option : {"roster-encoding", "upload"}) {
    if (arguments.has(option)) throw cli::UsageError("--" + option + " needs --roster");
  }
  return {};
}

// A plain folder is searched at any depth, so a student could otherwise hand in tests.
void keep_hand_ins_apart(const cli::Arguments& arguments) {
  const std::optional<std::filesystem::path> tests = arguments.text("package");
  const std::filesystem::path hand_ins = arguments.operands.front();
  if (tests && is_directory(*tests) && !is_package_folder(*tests) && is_directory(hand_ins) &&
      is_within(canonical(hand_ins), canonical(*tests))) {
    throw InputError({hand_ins},
                     "the hand-ins lie in the folder of tests, so their files could pass for "
                     "tests; give the tests a folder of their own");
  }
}

Package package_for_class(const Host& host, const cli::Arguments& arguments,
                          const cli::OnProgress& on_progress) {
  keep_hand_ins_apart(arguments);
  if (const auto named = arguments.text("package")) recipe::require_fresh_data(*named);
  Package package = package_to_judge_with(host, arguments, {}, on_progress);
  if (!arguments.has("lenient")) return package;
  if (!package.output_validators.empty() || !package.metadata.has_one_output()) {
    throw cli::UsageError("--lenient is for outputs that no checker or interactor judges");
  }
  package.metadata.policies.accepts_near_misses = true;
  return package;
}

Gradebook grade_class(const Host& host, const cli::Arguments& arguments) {
  Roster roster = roster_of(arguments);
  if (arguments.has("upload")) {
    grade_column(roster.sheet, roster.system, arguments.text("assignment"));
  }
  cli::Progress progress;
  const cli::OnProgress on_progress = progress.as_callback();
  Gradebook book{.findings = {.package = package_for_class(host, arguments, on_progress),
                              .sandboxed = host.sandbox().isolated()},
                 .roster = std::move(roster)};
  const std::vector<Student>& students = book.roster.students;
  Findings& findings = book.findings;
  const Package& package = findings.package;
  findings.warnings = package.warnings;
  findings.input_sizes = input_sizes_of(package);
  std::vector<HandIn> hand_ins = collect_hand_ins(host, package.metadata, class_folder(arguments),
                                                  students, findings.warnings, on_progress);
  if (hand_ins.empty() && students.empty()) {
    print_warnings(findings.warnings);
    throw InputError({arguments.operands.front()}, "there are no hand-ins here");
  }
  if (arguments.has("upload") &&
      is_worksheet_of_another_assignment(students, senders_of(hand_ins))) {
    throw InputError({book.roster.sheet.file},
                     "this is the worksheet of another assignment, since its participants have "
                     "other numbers than the hand-ins; --upload needs this assignment's");
  }
  choose_limits(host, package, on_progress, findings);
  const Stop stop = arguments.has("all-tests") ? Stop::Never : Stop::AfterTimeout;
  const std::vector<JudgedAttempts> judged =
      judge_attempts(host, package, findings.limits, stop, hand_ins, on_progress);
  findings.partial = cli::interrupted();
  add_rows(book, hand_ins, judged, arguments.choice("keep", keep_names).value_or(Keep::Best));
  return book;
}

int grade_and_publish(const cli::Arguments& arguments, const search::BuiltInProblem& built_in) {
  cli::catch_interrupts();
  const Host host(read_settings(arguments));
  check_class_files(host, arguments);
  Gradebook book = grade_class(host, arguments);
  publish_class(book, arguments, built_in);
  if (std::ranges::any_of(book.rows, &GradebookRow::has_unjudged_program)) return cli::exit_trouble;
  return book.findings.count(Verdict::Accepted) == book.rows.size() ? cli::exit_yes
                                                                    : cli::exit_finding;
}

}  // namespace

cli::Command class_command(const search::BuiltInProblem& built_in) {
  const cli::Options own = {
      {.name = "package",
       .value = "DIR",
       .help = "A package or plain tests, as a folder or a zip (default: our Rotate set)."},
      {.name = "roster",
       .value = "FILE",
       .help = "A CSV file of the students, so that those who handed in nothing get a row too."},
      {.name = "roster-encoding",
       .value = "NAME",
       .help = "The roster's encoding, such as windows-1252 (default: UTF-8)."},
      {.name = "name-encoding",
       .value = "NAME",
       .help = "The code page of the hand-ins' names, such as cp866, where they are not in UTF-8."},
      {.name = "lenient",
       .help = "Accept near misses: prompts, wrong blanks, and any exit status."},
      {.name = "keep",
       .choices = keep_names.list(),
       .help = "Which of a student's programs counts (default: best)."},
      {.name = "all-tests", .help = "Run the rest of a group even after a timeout."},
  };
  cli::Options for_running = submission_options();
  std::erase_if(for_running,
                [](const cli::Option& option) { return option.name == "whole-folders"; });
  return {
      .name = "class",
      .operands = "HAND_INS",
      .description =
          "Grades a class, with a row for every student. The hand-ins are a folder or a zip, as "
          "Moodle, Canvas or Blackboard gives it, or with a file or a folder for each student.\n"
          "Exit status: 0 if every student is accepted, 1 if any is not, 2 if the host or the "
          "package kept a program from being judged.",
      .options = own + override_options() + class_report_options() + for_running,
      .examples =
          {{"joink-judge class hand-ins.zip --package sum --csv grades.csv", "Make a gradebook."},
           {"joink-judge class hand-ins.zip --package sum --roster sheet.csv --upload up.csv "
            "--feedback pages.zip",
            "Write the grades and the feedback for Moodle to import."}},
      .run = [built_in](const cli::Arguments& arguments) {
        return grade_and_publish(arguments, built_in);
      }};
}

}  // namespace joink::judge
