#include "judge_cli/publish_class.hpp"

#include <map>
#include <tuple>

#include <fmt/format.h>

#include "classroom/counterexample.hpp"
#include "classroom/hand_ins/short_list.hpp"
#include "classroom/report/gradebook_file.hpp"
#include "classroom/report/gradebook_report.hpp"
#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/jury/example_submissions.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/output_file.hpp"
#include "judge/options/overrides.hpp"
#include "judge/options/run_options.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

bool names_zip(const fs::path& path) {
  return equal_ignoring_case(path.extension().string(), ".zip") && !is_directory(path);
}

// Moodle passes over a page without its student's number, and gives one with a group's number to
// whichever student happens to have that.
void warn_of_unplaced_pages(Gradebook& book) {
  std::vector<std::string> unplaced;
  for (const GradebookRow& row : book.rows) {
    if (row.participant.empty()) unplaced.push_back(quote(row.page, 200));
  }
  Warnings& warnings = book.findings.warnings;
  if (unplaced.size() < book.rows.size() && book.roster.students.empty()) {
    warnings.emplace_back(
        "if these hand-ins are from groups, their pages reach the right students in Moodle only "
        "with the grading worksheet as --roster");
  }
  if (unplaced.empty()) return;
  warnings.push_back("Moodle's upload will pass over " + short_list(unplaced) +
                     ", for want of a participant's number from this assignment's worksheet");
}

fs::path real_place(const fs::path& path) {
  return (fs::weakly_canonical(fs::absolute(path)) / "").parent_path();
}

// Returns the command with which a student who has the package can search.
std::string search_command_for(const GradebookRow& row, const cli::Arguments& arguments) {
  std::string command =
      "joink-stress find " + (row.program.files.size() == 1
                                  ? shell_word("./" + fs::path(row.file).filename().string())
                                  : ". --whole-folders");
  if (const auto package = arguments.text("package")) {
    command += " --package=" + shell_word(fs::canonical(*package).filename().string());
  }
  for (const cli::Option& option : submission_options() + override_options()) {
    if (option.name == "languages" || option.name == "jobs") continue;
    for (const std::string& value : arguments.all(option.name)) {
      command += " " + shell_word("--" + option.name + (value.empty() ? "" : "=" + value));
    }
  }
  return command;
}

std::string filled_roster(const Gradebook& book, const cli::Arguments& arguments) {
  Warnings warnings;
  std::string csv = upload_csv(
      book, grade_column(book.roster.sheet, book.roster.system, arguments.text("assignment")),
      warnings);
  print_warnings(warnings);
  return csv;
}

bool has_failed_a_test(const SubmissionResult& result) {
  return result.first_failure() && result.verdict != Verdict::JudgeError;
}

// The keys are rows of the gradebook.
std::map<std::size_t, std::string> counterexamples_for(const Gradebook& book,
                                                       const cli::Arguments& arguments,
                                                       const search::BuiltInProblem& built_in) try {
  const Package& package = book.findings.package;
  if (package.input_validators.empty() && !package.constraints) {
    throw Error("the package has no input validator and no constraints.txt");
  }
  const search::ProblemOptions options{
      .package = package_or_ours(arguments.text("package")),
      .reference = arguments.text("reference"),
      .overrides = read_overrides(arguments),
      .accepts_near_misses = package.metadata.policies.accepts_near_misses};
  Warnings for_verify;
  if (!options.reference && !package.metadata.interactive &&
      std::ranges::none_of(find_examples(package, for_verify), &ExampleSubmission::is_accepted)) {
    print_warnings(
        {"only crashes and timeouts get a counterexample, since the package has no accepted "
         "solution; name one with --reference"});
  }
  std::vector<std::size_t> rows;
  std::vector<const Sources*> programs;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    if (!has_failed_a_test(book.findings.results[i])) continue;
    rows.push_back(i);
    programs.push_back(&book.rows[i].program);
  }
  cli::Progress progress;
  const std::vector<Counterexample> found = find_counterexamples(
      read_settings(arguments), options, built_in, programs, progress.as_callback());
  progress.clear();
  std::map<std::size_t, std::string> accounts;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    accounts[rows[i]] = found[i].account;
    if (found[i].fault.empty()) continue;
    print_warnings(
        {book.rows[rows[i]].student + ": no counterexample could be sought: " + found[i].fault});
  }
  return accounts;
} catch (const Error& fault) {
  print_warnings({std::string("no counterexamples are sought, since ") + fault.what()});
  return {};
}

void write_feedback(const Gradebook& book, const fs::path& place, const cli::Arguments& arguments,
                    const search::BuiltInProblem& built_in) {
  const std::optional<std::string> wish = arguments.text("counterexample");
  std::map<std::size_t, std::string> counterexamples;
  if (wish == "find") counterexamples = counterexamples_for(book, arguments, built_in);
  FeedbackEditor editor(book, arguments.has("show-secret-tests"));
  FileContents zipped;
  cli::Progress progress;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    cli::throw_if_interrupted();
    const GradebookRow& row = book.rows[i];
    progress.show(i, book.rows.size(), "writing to " + row.student);
    Feedback feedback = editor.feedback_for(i);
    feedback.counterexample = counterexamples[i];
    if (wish == "command" && has_failed_a_test(book.findings.results[i])) {
      feedback.search_command = search_command_for(row, arguments);
    }
    if (names_zip(place)) {
      zipped[row.page] = feedback_page(feedback);
    } else {
      replace_file(place / row.page, feedback_page(feedback));
    }
  }
  if (!zipped.empty()) replace_file(place, feedback_zip(zipped));
}

}  // namespace

cli::Options class_report_options() {
  return {
      {.name = "csv",
       .value = "FILE",
       .help = "Write the gradebook for a spreadsheet; - is standard output."},
      {.name = "upload",
       .value = "FILE",
       .help = "Write the roster with the grades filled in, for Moodle or Canvas to import."},
      {.name = "assignment",
       .value = "NAME",
       .help = "The column that --upload fills, where that is in doubt."},
      {.name = "html",
       .value = "FILE",
       .help = "Write the gradebook as one web page, for the teacher alone."},
      {.name = "feedback",
       .value = "DIR",
       .help = "Write a page for each student, which is safe to hand back. A FILE.zip is for "
               "Moodle's upload of feedback files."},
      {.name = "show-secret-tests", .help = "Show every test in the feedback, after the deadline."},
      {.name = "counterexample",
       .choices = {"find", "command"},
       .help = "Add a small input that the program fails to its feedback, or the command that "
               "finds one."},
      {.name = "reference",
       .value = "SOLUTION",
       .help = "The solution that --counterexample find compares with, if the package has none."},
  };
}

void check_class_files(const Host& host, const cli::Arguments& arguments) {
  std::map<fs::path, std::string> options_by_file;
  for (const std::string option : {"roster", "csv", "upload", "html"}) {
    const std::optional<std::string> path = arguments.text(option);
    if (!path || path == "/dev/null" || (option == "roster" && path == "-")) continue;
    const auto [other, is_new] = options_by_file.emplace(real_place(*path), option);
    if (!is_new) {
      throw cli::UsageError("--" + other->second + " and --" + option + " name the same file");
    }
    if (option != "roster") check_output_file(host, arguments, option);
    if ((option == "csv" || option == "upload") && path != "-") require_unedited(*path);
  }
  const std::optional<std::string> feedback = arguments.text("feedback");
  for (const auto& [option, needed] :
       std::map<std::string, std::string>{{"assignment", "upload"},
                                          {"counterexample", "feedback"},
                                          {"reference", "counterexample"},
                                          {"show-secret-tests", "feedback"}}) {
    if (arguments.has(option) && !arguments.has(needed)) {
      throw cli::UsageError(fmt::format("--{} needs --{}", option, needed));
    }
  }
  if (!feedback) return;
  if (is_within(real_place(*feedback), real_place(arguments.operands.front()))) {
    throw cli::UsageError(
        "--feedback needs a folder outside the hand-ins, or its pages would be taken for hand-ins");
  }
  if (names_zip(*feedback)) {
    check_output_file(host, arguments, "feedback");
    return;
  }
  std::error_code reported_below;
  fs::create_directories(*feedback, reported_below);
  require_writable(fs::path(*feedback) / "page.html");
}

void publish_class(Gradebook& book, const cli::Arguments& arguments,
                   const search::BuiltInProblem& built_in) {
  const std::optional<std::string> feedback = arguments.text("feedback");
  const bool writes_pages = feedback && !book.findings.partial;
  if (writes_pages) name_feedback_pages(book, names_zip(*feedback));
  if (writes_pages && names_zip(*feedback)) warn_of_unplaced_pages(book);
  print_warnings(book.findings.warnings);
  std::string text = gradebook_text(book, cli::terminal_of(cli::Stream::Output));
  const auto upload = [&](const Gradebook& graded) { return filled_roster(graded, arguments); };
  using Writer = std::function<std::string(const Gradebook&)>;
  std::exception_ptr failure;
  for (const auto& [option, write, save] :
       {std::tuple{"csv", Writer(gradebook_csv), &write_gradebook_file},
        std::tuple{"upload", Writer(upload), &write_gradebook_file},
        std::tuple{"html", Writer(gradebook_html), &replace_file}}) {
    const std::optional<std::string> path = arguments.text(option);
    try {
      if (path == "-") text = write(book);
      if (path && path != "-") save(*path, write(book));
    } catch (const Error&) {
      failure = std::current_exception();
    }
  }
  // The pages come before the table, so that a closed pipe does not cost them.
  try {
    if (writes_pages) write_feedback(book, *feedback, arguments, built_in);
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  print(text);
  flush_output();
  if (failure) std::rethrow_exception(failure);
  cli::throw_if_interrupted();
}

}  // namespace joink::judge
