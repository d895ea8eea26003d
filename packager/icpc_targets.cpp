// The three targets of targets.hpp that are dialects of the ICPC package format.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/emitter.h>

#include "common/text/escape.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"
#include "problem/package_files.hpp"

namespace joink::packager {
namespace {

using judge::Verdict;

constexpr const char* no_self_tests =
    "the legacy format has no place for data/invalid_input, the validator's own tests";

using YamlEntries = std::function<void(YAML::Emitter&)>;

// A YAML file of the keys and values that `write` emits.
std::string yaml_file(const YamlEntries& write) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  write(yaml);
  yaml << YAML::EndMap;
  return yaml.c_str() + std::string("\n");
}

// Without its quotes, a name such as 2048 would be read as a number.
void add_credits(YAML::Emitter& yaml, const ExportedProblem& exported,
                 const std::string& author_key) {
  yaml << "name" << YAML::DoubleQuoted << exported.name;
  for (const auto& [key, value] : exported.credits) {
    yaml << (key == "author" ? author_key : key) << YAML::DoubleQuoted << value;
  }
}

void add_limits(YAML::Emitter& yaml, const judge::RunLimits& limits, bool with_time) {
  yaml << "limits" << YAML::BeginMap;
  yaml << "memory" << limits.memory_mib << "output" << limits.output_mib;
  if (with_time) yaml << "time_limit" << fmt::format("{:g}", limits.time.count());
  yaml << YAML::EndMap;
}

std::string legacy_sum_of(std::int64_t total, const char* grader_flags) {
  return yaml_file([&](YAML::Emitter& yaml) {
    yaml << "on_reject" << "continue" << "range" << fmt::format("0 {}", total);
    yaml << "grader_flags" << grader_flags;
  });
}

// With `min`, a group's points are counted once, and not once a file.
std::string legacy_group_file(const ExportedGroup& group) {
  return yaml_file([&](YAML::Emitter& yaml) {
    yaml << "on_reject" << "break" << "accept_score" << group.points;
    yaml << "range" << fmt::format("0 {}", group.points) << "grader_flags" << "min";
    yaml << "input_validator_flags"
         << fmt::format("{}", fmt::join(group.input_validator_arguments, " "));
  });
}

std::string group_file(const ExportedGroup& group) {
  return yaml_file([&](YAML::Emitter& yaml) {
    yaml << "input_validator_args" << YAML::Flow << YAML::BeginSeq;
    for (const std::string& word : group.input_validator_arguments) {
      yaml << YAML::DoubleQuoted << word;
    }
    yaml << YAML::EndSeq;
  });
}

std::string latex_statement(const ExportedProblem& exported) {
  return "\\problemname{" + escape_latex(exported.name) + "}\n\n" +
         statement_as_latex(exported.statement, exported.parts.figures);
}

std::string html_statement(const ExportedProblem& exported) {
  std::string samples;
  for (const ExportedGroup& group : exported.groups) {
    if (!group.is_sample()) continue;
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
{3}</style>
<h1>{0}</h1>
{1}{2}</html>
)",
                     escape_xml(exported.name),
                     statement_as_html(exported.statement, exported.parts.figures), samples,
                     exported.parts.figures.style_sheet);
}

void add_validators(const ExportedProblem& exported, const std::string& checker_folder,
                    FileContents& files) {
  files.merge(problem::read_files_under(exported.root, "input_validators"));
  for (auto& [name, bytes] : problem::read_files_under(exported.root, "output_validator")) {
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

Export for_kattis(const ExportedProblem& exported) {
  Export result{
      .notes = {
          fmt::format(
              "the legacy format has no time limit: the judge derives its own, in place of {:g} s",
              exported.limits.time.count()),
          no_self_tests}};
  FileContents& files = result.files;
  files["problem.yaml"] = yaml_file([&](YAML::Emitter& yaml) {
    add_credits(yaml, exported, "author");
    yaml << "type" << "scoring" << "validation" << "custom";
    yaml << "grading" << YAML::BeginMap << "show_test_data_groups" << true << YAML::EndMap;
    add_limits(yaml, exported.limits, false);
  });
  files["problem_statement/problem.en.tex"] = latex_statement(exported);
  add_validators(exported, "output_validators/check", files);

  std::int64_t total = 0;
  for (const ExportedGroup& group : exported.groups) {
    const std::string folder = "data/" + group.folder() + "/";
    add_legacy_tests(group, folder, files);
    files[folder + "testdata.yaml"] = legacy_group_file(group);
    total += group.points;
  }
  files["data/testdata.yaml"] = legacy_sum_of(total, "ignore_sample");
  files["data/secret/testdata.yaml"] = legacy_sum_of(total, "first_error accept_if_any_accepted");

  for (const ExportedSubmission& submission : exported.submissions) {
    if (submission.verdict != Verdict::Accepted && submission.scores) {
      add_submission(submission, "partially_accepted", files);
    } else {
      add_legacy_submission(submission, result);
    }
  }
  return result;
}

Export for_bapctools(const ExportedProblem& exported) {
  Export result{
      .notes = {
          "BAPCtools takes no scores: the problem is pass-fail, and the groups only set limits"}};
  FileContents& files = result.files;
  files["problem.yaml"] = yaml_file([&](YAML::Emitter& yaml) {
    yaml << "problem_format_version" << "2025-09" << "type" << "pass-fail";
    add_credits(yaml, exported, "credits");
    add_limits(yaml, exported.limits, true);
  });
  files["statement/problem.en.tex"] = latex_statement(exported);
  add_validators(exported, "output_validator", files);
  for (const char* folder : {"data/invalid_input", "data/invalid_output", "data/valid_output"}) {
    files.merge(problem::read_files_under(exported.root, folder));
  }
  for (const ExportedGroup& group : exported.groups) {
    const std::string folder = "data/" + group.folder() + "/";
    files[folder + "test_group.yaml"] = group_file(group);
    for (const ExportedTest& test : group.tests) {
      files[folder + test.name + ".in"] = test.input;
      files[folder + test.name + ".ans"] = test.answer;
      files[folder + test.name + ".yaml"] = yaml_file([&](YAML::Emitter& yaml) {
        yaml << "description" << YAML::DoubleQuoted << test.description;
      });
    }
  }
  for (const ExportedSubmission& submission : exported.submissions) {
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

Export for_domjudge(const ExportedProblem& exported) {
  Export result{.notes = {"DOMjudge 8 and 9 take no scores or groups: the problem is pass-fail, "
                          "with all tests in one list",
                          no_self_tests}};
  FileContents& files = result.files;
  files["problem.yaml"] = yaml_file([&](YAML::Emitter& yaml) {
    add_credits(yaml, exported, "author");
    yaml << "validation" << "custom";
    add_limits(yaml, exported.limits, false);
  });
  files["domjudge-problem.ini"] = fmt::format("timelimit = {:g}\n", exported.limits.time.count());
  files["problem.html"] = html_statement(exported);
  add_validators(exported, "output_validators/check", files);

  // The importer orders the tests by name.
  int rank = 0;
  for (const ExportedGroup& group : exported.groups) {
    add_legacy_tests(group,
                     group.is_sample() ? "data/sample/"
                                       : fmt::format("data/secret/{:02}-{}-", ++rank, group.name),
                     files);
  }
  for (const ExportedSubmission& submission : exported.submissions) {
    add_legacy_submission(submission, result);
  }
  return result;
}

}  // namespace joink::packager
