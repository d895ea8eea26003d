// The Polygon target of targets.hpp: the files to upload, laid out as in Polygon's own packages.
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"
#include "packager/validators.hpp"

namespace joink::packager {
namespace {

using judge::Verdict;

constexpr const char* statement_folder = "statement-sections/english/";

void add_statement(const Contents& contents, FileContents& files) {
  const std::map<std::string, std::string> file_for = {
      {"", "legend"}, {"input", "input"}, {"output", "output"}, {"limits", "scoring"}};
  const auto file = [&](const std::string& name) -> std::string& {
    return files[statement_folder + name + ".tex"];
  };
  file("name") = escape_latex(contents.name) + "\n";
  for (const auto& [heading, markdown] : statement_sections(contents.statement)) {
    if (const auto own = file_for.find(to_lower(heading)); own != file_for.end()) {
      file(own->second) += statement_as_latex(markdown);
    } else {
      file("notes") +=
          "\\textbf{" + escape_latex(heading) + "}\n\n" + statement_as_latex(markdown) + "\n";
    }
  }
}

// Returns the <tests> and <groups> of problem.xml. A group's points stand on its last test, and are
// earned only with the whole group.
std::string add_tests(const Contents& contents, FileContents& files) {
  std::size_t count = 0;
  for (const ExportedGroup& group : contents.groups) count += group.tests.size();
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(count).size());
  std::string tests;
  std::string groups;
  std::size_t number = 0;
  for (const auto& [plan, members] : contents.groups) {
    files["groups.txt"] += fmt::format("{}: tests {} to {}, {}\n", plan.name, number + 1,
                                       number + members.size(), count_of(plan.points, "point"));
    groups += fmt::format(
        R"(        <group name="{}" points="{}" points-policy="complete-group" feedback-policy="icpc"/>)"
        "\n",
        plan.name, plan.points);
    for (const ExportedTest& test : members) {
      const std::string path = fmt::format("tests/{:0{}}", ++number, digits);
      files[path] = test.input;
      files[path + ".a"] = test.answer;
      tests +=
          fmt::format(R"(        <test method="manual" group="{}" points="{}"{} description="{}"/>)"
                      "\n",
                      plan.name, &test == &members.back() ? plan.points : 0,
                      plan.is_sample() ? R"( sample="true")" : "", escape_xml(test.description));
    }
  }
  return fmt::format(R"(      <test-count>{0}</test-count>
      <input-path-pattern>tests/%0{1}d</input-path-pattern>
      <answer-path-pattern>tests/%0{1}d.a</answer-path-pattern>
      <tests>
{2}      </tests>
      <groups>
{3}      </groups>
)",
                     count, digits, tests, groups);
}

std::string tag_for(const ExportedSubmission& submission) {
  if (submission.verdict == Verdict::Accepted) return "accepted";
  if (!submission.one_verdict || submission.verdict == Verdict::RunTimeError) return "rejected";
  return submission.verdict == Verdict::TimeLimit ? "time-limit-exceeded" : "wrong-answer";
}

// Returns the <solution> elements of problem.xml.
std::string add_solutions(const Contents& contents, Export& result) {
  const std::map<std::string, std::string> type_for = {
      {".c", "c.gcc"}, {".cpp", "cpp.g++17"}, {".py", "python.3"}, {".java", "java11"}};
  std::string elements;
  bool has_main = false;
  for (const ExportedSubmission& submission : contents.submissions) {
    const auto& [name, source] = *submission.files.begin();
    const std::string extension = std::filesystem::path(name).extension();
    if (name.find('/') != std::string::npos || !type_for.contains(extension)) {
      result.notes.push_back(
          escape(name) + " is left out: only single files in C, C++, Java and Python are exported");
      continue;
    }
    const bool is_main =
        !has_main && submission.verdict == Verdict::Accepted && extension == ".cpp";
    has_main = has_main || is_main;
    result.files["solutions/" + name] = source;
    elements += fmt::format(
        R"(      <solution tag="{}"><source path="solutions/{}" type="{}"/></solution>)"
        "\n",
        is_main ? "main" : tag_for(submission), escape_xml(name), type_for.at(extension));
  }
  if (!has_main) {
    result.notes.emplace_back(
        "there is no accepted C++ solution: choose the main solution in Polygon");
  }
  return elements;
}

}  // namespace

Export for_polygon(const Contents& contents) {
  Export result{
      .notes = {"Polygon takes the parts one by one; joink's guide to problem sets lists the steps",
                "data/invalid_input is not exported, nor is any validator but joink's"}};
  FileContents& files = result.files;
  files["files/validator.cpp"] = validator_source(contents.plan, Convention::Testlib);
  files["files/checker.cpp"] = checker_source(contents.plan, Convention::Testlib);
  add_statement(contents, files);
  const std::string tests = add_tests(contents, files);
  const std::string solutions = add_solutions(contents, result);
  files["problem.xml"] =
      fmt::format(R"(<?xml version="1.0" encoding="utf-8"?>
<problem>
  <names><name language="english" value="{}"/></names>
  <judging input-file="" output-file="">
    <testset name="tests">
      <time-limit>{}</time-limit>
      <memory-limit>{}</memory-limit>
{}    </testset>
  </judging>
  <assets>
    <checker type="testlib"><source path="files/checker.cpp" type="cpp.g++17"/></checker>
    <validators><validator><source path="files/validator.cpp" type="cpp.g++17"/></validator></validators>
    <solutions>
{}    </solutions>
  </assets>
</problem>
)",
                  escape_xml(contents.name), std::lround(contents.limits.time.count() * 1000),
                  contents.limits.memory_bytes(), tests, solutions);
  return result;
}

}  // namespace joink::packager
