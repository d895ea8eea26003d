// The Polygon target of targets.hpp: the files to upload, laid out as in Polygon's own packages.
#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/ranges.h>
#include <pugixml.hpp>

#include "common/text/escape.hpp"
#include "packager/export/polygon_assets.hpp"
#include "packager/export/polygon_statement.hpp"

namespace joink::packager {
namespace {

using Attributes = std::vector<std::pair<const char*, std::string>>;

// An attribute without a value is left out.
pugi::xml_node add_element(pugi::xml_node parent, const char* name,
                           const Attributes& attributes = {}) {
  pugi::xml_node element = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    if (!value.empty()) element.append_attribute(key) = escape_lines(value).c_str();
  }
  return element;
}

void add_source(pugi::xml_node program, const PolygonSource& source) {
  add_element(program, "source", {{"path", source.path}, {"type", source.type}});
}

// Importers take the problem's id from this, which may hold Latin letters, digits and dashes.
std::string short_name(std::string name) {
  std::ranges::replace_if(name, std::not_fn(is_alphanumeric), ' ');
  const std::vector<std::string> words = split_words(to_lower(name));
  return words.empty() ? "problem" : fmt::format("{}", fmt::join(words, "-"));
}

void add_names_and_statements(const ExportedProblem& exported, pugi::xml_node root,
                              Archive& files) {
  const pugi::xml_node names = add_element(root, "names");
  const pugi::xml_node statements = add_element(root, "statements");
  if (exported.statements.empty()) {
    add_element(names, "name", {{"language", "english"}, {"value", exported.name}});
  }
  for (const Statement& statement : exported.statements) {
    const std::string language = polygon_language(statement.language);
    const bool is_pdf = statement.markup == Markup::Pdf;
    add_element(names, "name", {{"language", language}, {"value", statement.title}});
    add_element(statements, "statement",
                {{"charset", is_pdf ? "" : "UTF-8"},
                 {"language", language},
                 {"mathjax", is_pdf ? "" : "true"},
                 {"path", add_polygon_statement(exported, statement, files)},
                 {"type", is_pdf ? "application/pdf" : "application/x-tex"}});
  }
}

void add_polygon_group(const PolygonGroup& group, bool is_scored, pugi::xml_node groups) {
  if (group.name.empty() ||
      !groups.find_child_by_attribute("group", "name", group.name.c_str()).empty()) {
    return;
  }
  const pugi::xml_node element =
      add_element(groups, "group",
                  {{"name", group.name},
                   {"points", is_scored ? fmt::format("{:.10g}", group.points()) : ""},
                   {"points-policy", group.is_complete ? "complete-group" : "each-test"},
                   {"feedback-policy", group.is_complete ? "icpc" : "complete"}});
  if (group.dependencies.empty()) return;
  const pugi::xml_node dependencies = add_element(element, "dependencies");
  for (const std::string& name : group.dependencies) {
    add_element(dependencies, "dependency", {{"group", name}});
  }
}

void add_polygon_tests(const ExportedProblem& exported, const std::vector<PolygonGroup>& groups,
                       pugi::xml_node testset, Archive& files) {
  const bool is_scored = exported.package.metadata.scored;
  const std::size_t digits = std::max<std::size_t>(2, std::to_string(exported.tests.size()).size());
  add_element(testset, "test-count").text() = exported.tests.size();
  add_element(testset, "input-path-pattern").text() = fmt::format("tests/%0{}d", digits).c_str();
  add_element(testset, "answer-path-pattern").text() = fmt::format("tests/%0{}d.a", digits).c_str();
  const pugi::xml_node tests = add_element(testset, "tests");
  const pugi::xml_node group_list = add_element(testset, "groups");
  std::string summary;
  std::size_t number = 0;
  for (const PolygonGroup& group : groups) {
    add_polygon_group(group, is_scored, group_list);
    if (!group.name.empty()) {
      summary += fmt::format("{}: tests {} to {}, {:g} {}\n", group.name, number + 1,
                             number + group.tests.size(), group.points(),
                             group.points() == 1 ? "point" : "points");
    }
    for (const auto& [test, points] : group.tests) {
      const std::string path = fmt::format("tests/{:0{}}", ++number, digits);
      files.add(path, exported.test_file(*test, ".in"));
      files.add(path + ".a", exported.test_file(*test, ".ans"));
      add_element(tests, "test",
                  {{"method", "manual"},
                   {"group", group.name},
                   {"points", is_scored ? fmt::format("{}", points) : ""},
                   {"sample", test->is_sample() ? "true" : ""},
                   {"description", std::string(trim(test->description))}});
    }
  }
  if (!summary.empty()) files.add_text("groups.txt", summary);
}

void list_assets(const PolygonAssets& assets, pugi::xml_node root) {
  const pugi::xml_node resources = add_element(add_element(root, "files"), "resources");
  for (const auto& [path, type, for_types] : assets.resources) {
    const pugi::xml_node file =
        add_element(resources, "file", {{"path", path}, {"type", type}, {"for-types", for_types}});
    if (for_types.empty()) continue;
    add_element(add_element(file, "stages"), "stage", {{"name", "compile"}});
    add_element(add_element(file, "assets"), "asset", {{"name", "solution"}});
  }
  const pugi::xml_node element = add_element(root, "assets");
  add_source(add_element(element, "checker", {{"type", "testlib"}}), assets.checker);
  if (assets.interactor) add_source(add_element(element, "interactor"), *assets.interactor);
  const pugi::xml_node validators = add_element(element, "validators");
  for (const PolygonSource& source : assets.validators) {
    add_source(add_element(validators, "validator"), source);
  }
  const pugi::xml_node solutions = add_element(element, "solutions");
  for (const PolygonSource& source : assets.solutions) {
    add_source(add_element(solutions, "solution", {{"tag", source.tag}}), source);
  }
}

}  // namespace

Export for_polygon(const ExportedProblem& exported) {
  Export result{
      .notes = {"Polygon takes the parts one by one; joink's guide to exporting lists the steps"}};
  const std::vector<PolygonGroup> groups = polygon_groups(exported, "Polygon");
  PolygonAssets assets = add_polygon_jury(exported, groups, result);
  add_polygon_solutions(exported, assets, result);

  pugi::xml_document document;
  pugi::xml_node root = document.append_child("problem");
  root.append_attribute("short-name") = short_name(exported.name).c_str();
  add_names_and_statements(exported, root, result.files);

  pugi::xml_node judging = add_element(
      root, "judging",
      {{"treat-points-from-checker-as-percent", assets.has_percent_points ? "true" : ""}});
  const judge::TestArguments streams =
      exported.tests.empty() ? judge::TestArguments() : *exported.tests.front().arguments;
  judging.append_attribute("input-file") = streams.input_file.c_str();
  judging.append_attribute("output-file") = streams.output_file.c_str();
  const pugi::xml_node testset = add_element(judging, "testset", {{"name", "tests"}});
  add_element(testset, "time-limit").text() = std::lround(exported.limits.time.count() * 1000);
  add_element(testset, "memory-limit").text() = exported.limits.memory_bytes();
  add_polygon_tests(exported, groups, testset, result.files);
  list_assets(assets, root);
  const pugi::xml_node attachments = add_element(root.child("files"), "attachments");
  for (const std::string& path : exported.add_attachments("attachments/", result.files)) {
    add_element(attachments, "file", {{"path", path}});
  }

  std::ostringstream xml;
  document.save(xml, "  ");
  result.files.add_text("problem.xml", xml.str());
  return result;
}

}  // namespace joink::packager
