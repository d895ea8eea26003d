// The three targets of targets.hpp that are dialects of the ICPC package format.
#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "packager/layout.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"

namespace joink::packager {
namespace {

using judge::Verdict;

constexpr const char* no_self_tests =
    "the legacy format has no place for data/invalid_input, the validator's own tests";

std::string credit_lines(const Contents& contents, const std::string& author_key) {
  std::string lines = "name: " + yaml_scalar(contents.name) + "\n";
  for (const auto& [key, value] : contents.credits) {
    lines += fmt::format("{}: {}\n", key == "author" ? author_key : key, yaml_scalar(value));
  }
  return lines;
}

std::string limit_lines(const Contents& contents) {
  return fmt::format("limits:\n  memory: {}\n  output: {}\n", contents.limits.memory_mib,
                     contents.limits.output_mib);
}

std::string latex_statement(const Contents& contents) {
  return "\\problemname{" + escape_latex(contents.name) + "}\n\n" +
         statement_as_latex(contents.statement);
}

std::string html_statement(const Contents& contents) {
  std::string samples;
  for (const ExportedGroup& group : contents.groups) {
    if (!group.plan.is_sample()) continue;
    for (const ExportedTest& test : group.tests) {
      samples += fmt::format(
          "<h2>Sample input</h2>\n<pre>{}</pre>\n<h2>Sample output</h2>\n<pre>{}</pre>\n",
          escape_xml(test.input), escape_xml(test.answer));
    }
  }
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{0}</title>
<style>
body {{ font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }}
pre {{ background: #eceff3; padding: .6em }}
.board {{ display: inline-table; margin-right: 2em; background: #eceff3; border-spacing: 4px }}
.board td {{ width: 2em; height: 2em; padding: 0; text-align: center; color: #fff; background: #fff }}
.board .R {{ background: #c62f26; border-radius: 50% }}
.board .B {{ background: #2a62c4 }}
</style>
<h1>{0}</h1>
{1}{2}</html>
)",
                     escape_xml(contents.name), statement_as_html(contents.statement), samples);
}

void add_validators(const Contents& contents, const std::string& checker_folder,
                    FileContents& files) {
  files.merge(read_files_under(contents.root, "input_validators"));
  for (auto& [name, bytes] : read_files_under(contents.root, "output_validator")) {
    files[checker_folder + name.substr(name.find('/'))] = std::move(bytes);
  }
}

void add_legacy_tests(const ExportedGroup& group, const std::string& prefix, FileContents& files) {
  for (const ExportedTest& test : group.tests) {
    files[prefix + test.name + ".in"] = test.input;
    files[prefix + test.name + ".ans"] = test.answer;
    if (!test.description.empty()) files[prefix + test.name + ".desc"] = test.description + "\n";
  }
}

std::string folder_for(Verdict verdict) {
  if (verdict == Verdict::Accepted) return "accepted";
  if (verdict == Verdict::TimeLimit) return "time_limit_exceeded";
  return verdict == Verdict::WrongAnswer ? "wrong_answer" : "run_time_error";
}

void add_submission(const ExportedSubmission& submission, const std::string& folder,
                    FileContents& files) {
  for (const auto& [name, bytes] : submission.files) {
    files[fmt::format("submissions/{}/{}", folder, name)] = bytes;
  }
}

// The legacy format has no folder for a submission that fails in several ways.
void add_legacy_submission(const ExportedSubmission& submission, Export& result) {
  if (submission.one_verdict) {
    add_submission(submission, folder_for(submission.verdict), result.files);
  } else {
    result.notes.push_back(escape(submission.files.begin()->first) +
                           " is left out: it fails in more than one way");
  }
}

}  // namespace

Export for_kattis(const Contents& contents) {
  Export result{
      .notes = {
          fmt::format(
              "the legacy format has no time limit: the judge derives its own, in place of {:g} s",
              contents.limits.time.count()),
          no_self_tests}};
  FileContents& files = result.files;
  files["problem.yaml"] = credit_lines(contents, "author") + "type: scoring\nvalidation: custom\n" +
                          "grading:\n  show_test_data_groups: true\n" + limit_lines(contents);
  files["problem_statement/problem.en.tex"] = latex_statement(contents);
  add_validators(contents, "output_validators/check", files);

  std::int64_t total = 0;
  for (const ExportedGroup& group : contents.groups) {
    const std::string folder = "data/" + group.plan.folder() + "/";
    add_legacy_tests(group, folder, files);
    // With `min`, a group's points are counted once, and not once a file.
    files[folder + "testdata.yaml"] = fmt::format(
        "on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: min\n"
        "input_validator_flags: --max-n {1} --max-cases {2}\n",
        group.plan.points, group.plan.limits.max_n, group.plan.limits.max_cases);
    total += group.plan.points;
  }
  const std::string sum = fmt::format("on_reject: continue\nrange: 0 {}\n", total);
  files["data/testdata.yaml"] = sum + "grader_flags: ignore_sample\n";
  files["data/secret/testdata.yaml"] = sum + "grader_flags: first_error accept_if_any_accepted\n";

  for (const ExportedSubmission& submission : contents.submissions) {
    if (submission.verdict != Verdict::Accepted && submission.scores) {
      add_submission(submission, "partially_accepted", files);
    } else {
      add_legacy_submission(submission, result);
    }
  }
  return result;
}

Export for_bapctools(const Contents& contents) {
  Export result{
      .notes = {
          "BAPCtools takes no scores: the problem is pass-fail, and the groups only set limits"}};
  FileContents& files = result.files;
  files["problem.yaml"] = "problem_format_version: 2025-09\ntype: pass-fail\n" +
                          credit_lines(contents, "credits") + limit_lines(contents) +
                          fmt::format("  time_limit: {:g}\n", contents.limits.time.count());
  files["statement/problem.en.tex"] = latex_statement(contents);
  add_validators(contents, "output_validator", files);
  for (const char* folder : {"data/invalid_input", "data/invalid_output", "data/valid_output"}) {
    files.merge(read_files_under(contents.root, folder));
  }
  for (const ExportedGroup& group : contents.groups) {
    const std::string folder = "data/" + group.plan.folder() + "/";
    files[folder + "test_group.yaml"] = validator_arguments(group.plan.limits);
    for (const ExportedTest& test : group.tests) {
      files[folder + test.name + ".in"] = test.input;
      files[folder + test.name + ".ans"] = test.answer;
      files[folder + test.name + ".yaml"] = "description: " + yaml_scalar(test.description) + "\n";
    }
  }
  for (const ExportedSubmission& submission : contents.submissions) {
    if (const std::string& name = submission.files.begin()->first; name.ends_with(".js")) {
      result.notes.push_back(escape(name) +
                             " is left out: BAPCtools does not run Node.js programs");
      continue;
    }
    add_submission(submission, submission.one_verdict ? folder_for(submission.verdict) : "rejected",
                   files);
  }
  return result;
}

Export for_domjudge(const Contents& contents) {
  Export result{.notes = {"DOMjudge 8 and 9 take no scores or groups: the problem is pass-fail, "
                          "with all tests in one list",
                          no_self_tests}};
  FileContents& files = result.files;
  files["problem.yaml"] =
      credit_lines(contents, "author") + "validation: custom\n" + limit_lines(contents);
  files["domjudge-problem.ini"] = fmt::format("timelimit = {:g}\n", contents.limits.time.count());
  files["problem.html"] = html_statement(contents);
  add_validators(contents, "output_validators/check", files);

  // The importer orders the tests by name.
  int rank = 0;
  for (const ExportedGroup& group : contents.groups) {
    add_legacy_tests(group,
                     group.plan.is_sample()
                         ? "data/sample/"
                         : fmt::format("data/secret/{:02}-{}-", ++rank, group.plan.name),
                     files);
  }
  for (const ExportedSubmission& submission : contents.submissions) {
    add_legacy_submission(submission, result);
  }
  return result;
}

}  // namespace joink::packager
