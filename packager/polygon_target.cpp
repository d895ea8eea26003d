// The Polygon target of targets.hpp: the files to upload, laid out as in Polygon's own packages.
#include <cmath>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "common/text/escape.hpp"
#include "packager/statement.hpp"
#include "packager/targets.hpp"

namespace joink::packager {
namespace {

using judge::Verdict;

constexpr const char* statement_folder = "statement-sections/english/";

using Attributes = std::vector<std::pair<const char*, std::string>>;

pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           const Attributes& attributes = {}) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    element.append_attribute(key) = escape_lines(value).c_str();
  }
  return element;
}

void add_source(pugi::xml_node program, const std::string& path, const std::string& type) {
  add_element(program, "source", {{"path", path}, {"type", type}});
}

void add_statement(const ExportedProblem& exported, FileContents& files) {
  const std::map<std::string, std::string> file_for = {
      {"", "legend"}, {"input", "input"}, {"output", "output"}, {"limits", "scoring"}};
  const auto file = [&](const std::string& name) -> std::string& {
    return files[statement_folder + name + ".tex"];
  };
  file("name") = escape_latex(exported.name) + "\n";
  for (const auto& [heading, markdown] : statement_sections(exported.statement)) {
    if (const auto own = file_for.find(to_lower(heading)); own != file_for.end()) {
      file(own->second) += statement_as_latex(markdown, exported.parts.figures);
    } else {
      file("notes") += "\\textbf{" + escape_latex(heading) + "}\n\n" +
                       statement_as_latex(markdown, exported.parts.figures) + "\n";
    }
  }
}

// A group's points stand on its last test, and are earned only with the whole group.
void add_tests(const ExportedProblem& exported, pugi::xml_node testset, FileContents& files) {
  std::size_t count = 0;
  for (const ExportedGroup& group : exported.groups) count += group.tests.size();
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(count).size());
  add_element(testset, "test-count").text() = count;
  add_element(testset, "input-path-pattern").text() = fmt::format("tests/%0{}d", digits).c_str();
  add_element(testset, "answer-path-pattern").text() = fmt::format("tests/%0{}d.a", digits).c_str();
  const pugi::xml_node tests = add_element(testset, "tests");
  const pugi::xml_node groups = add_element(testset, "groups");
  std::size_t number = 0;
  for (const ExportedGroup& group : exported.groups) {
    files["groups.txt"] +=
        fmt::format("{}: tests {} to {}, {}\n", group.name, number + 1, number + group.tests.size(),
                    count_of(group.points, "point"));
    const std::string points = std::to_string(group.points);
    add_element(groups, "group",
                {{"name", group.name},
                 {"points", points},
                 {"points-policy", "complete-group"},
                 {"feedback-policy", "icpc"}});
    for (const ExportedTest& test : group.tests) {
      const std::string path = fmt::format("tests/{:0{}}", ++number, digits);
      files[path] = test.input;
      files[path + ".a"] = test.answer;
      Attributes attributes = {{"method", "manual"},
                               {"group", group.name},
                               {"points", &test == &group.tests.back() ? points : "0"}};
      if (group.is_sample()) attributes.emplace_back("sample", "true");
      attributes.emplace_back("description", test.description);
      add_element(tests, "test", attributes);
    }
  }
}

std::string tag_for(const ExportedSubmission& submission) {
  if (submission.verdict == Verdict::Accepted) return "accepted";
  if (!submission.one_verdict || submission.verdict == Verdict::RunTimeError) return "rejected";
  return submission.verdict == Verdict::TimeLimit ? "time-limit-exceeded" : "wrong-answer";
}

void add_solutions(const ExportedProblem& exported, pugi::xml_node solutions, Export& result) {
  const std::map<std::string, std::string> type_for = {
      {".c", "c.gcc"}, {".cpp", "cpp.g++17"}, {".py", "python.3"}, {".java", "java11"}};
  bool has_main = false;
  for (const ExportedSubmission& submission : exported.submissions) {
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
    add_source(
        add_element(solutions, "solution", {{"tag", is_main ? "main" : tag_for(submission)}}),
        "solutions/" + name, type_for.at(extension));
  }
  if (!has_main) {
    result.notes.emplace_back(
        "there is no accepted C++ solution: choose the main solution in Polygon");
  }
}

}  // namespace

Export for_polygon(const ExportedProblem& exported) {
  Export result{
      .notes = {"Polygon takes the parts one by one; joink's guide to problem sets lists the steps",
                "data/invalid_input is not exported, nor is any validator but joink's"}};
  FileContents& files = result.files;
  add_statement(exported, files);

  pugi::xml_document document;
  const pugi::xml_node root = document.append_child("problem");
  add_element(add_element(root, "names"), "name",
              {{"language", "english"}, {"value", exported.name}});
  const pugi::xml_node judging =
      add_element(root, "judging", {{"input-file", ""}, {"output-file", ""}});
  const pugi::xml_node testset = add_element(judging, "testset", {{"name", "tests"}});
  add_element(testset, "time-limit").text() = std::lround(exported.limits.time.count() * 1000);
  add_element(testset, "memory-limit").text() = exported.limits.memory_bytes();
  add_tests(exported, testset, files);

  const pugi::xml_node assets = add_element(root, "assets");
  files["files/checker.cpp"] = exported.parts.testlib_checker;
  add_source(add_element(assets, "checker", {{"type", "testlib"}}), "files/checker.cpp",
             "cpp.g++17");
  files["files/validator.cpp"] = exported.parts.testlib_validator;
  add_source(add_element(add_element(assets, "validators"), "validator"), "files/validator.cpp",
             "cpp.g++17");
  add_solutions(exported, add_element(assets, "solutions"), result);

  std::ostringstream xml;
  document.save(xml, "  ");
  files["problem.xml"] = xml.str();
  return result;
}

}  // namespace joink::packager
