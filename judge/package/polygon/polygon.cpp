#include "judge/package/polygon/polygon.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/polygon/polygon_tests.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

std::string problem_name(const pugi::xml_node& problem) {
  const pugi::xml_node names = problem.child("names");
  const pugi::xml_node english = names.find_child_by_attribute("name", "language", "english");
  return (english.empty() ? names.child("name") : english)
      .attribute("value")
      .as_string(problem.attribute("short-name").value());
}

void refuse_other_pipelines(const ProblemXml& xml) {
  const pugi::xml_node judging = xml.child(xml.problem(), "judging");
  const bool is_tagged =
      !xml.problem().child("tags").find_child_by_attribute("tag", "value", "run-twice").empty();
  if (judging.attribute("run-count").as_int(is_tagged ? 2 : 1) != 1) {
    xml.fail(judging, "Polygon's problems with a run-count above 1 are not supported");
  }
  for (const char* name : {"scorer", "arbiter", "strategy"}) {
    const pugi::xml_node program = xml.problem().child("assets").child(name);
    if (!program.empty()) xml.fail(program, fmt::format("a {} is not supported", name));
  }
}

pugi::xml_node main_testset(const ProblemXml& xml, Warnings& warnings) {
  const pugi::xml_node judging = xml.problem().child("judging");
  pugi::xml_node chosen = judging.find_child_by_attribute("testset", "name", "tests");
  if (chosen.empty()) chosen = xml.child(judging, "testset");
  for (const pugi::xml_node& other : judging.children("testset")) {
    if (other == chosen) continue;
    warn(xml.place(other), "the testset " + quote(other.attribute("name").value()) + " is not run",
         warnings);
  }
  return chosen;
}

RunLimits testset_limits(const ProblemXml& xml, const pugi::xml_node& testset) {
  const auto limit = [&](const char* name, double most) {
    const pugi::xml_node node = xml.child(testset, name);
    return xml.number(node, node.child_value(), 1, most);
  };
  const double bytes = limit("memory-limit", static_cast<double>(max_memory_mib * mebibyte));
  // Polygon states no limit on output, and its problems may need far more than ICPC's 8 MiB.
  return {.time = Seconds(limit("time-limit", 1000 * max_limit_seconds) / 1000),
          .memory_mib = static_cast<std::int64_t>(std::ceil(bytes / mebibyte)),
          .output_mib = 256};
}

// Turns a type such as "cpp.g++17", or a mask such as "cpp.*" or "python^3", into the ICPC format's
// code. Only Python's version matters.
std::string language_code_of(std::string_view type) {
  const std::string family(type.substr(0, type.find_first_not_of("abcdefghijklmnopqrstuvwxyz")));
  if (family == "python") {
    const std::size_t version = type.find_first_of("0123456789");
    const bool is_two = version != std::string_view::npos && type[version] == '2' &&
                        type.find('>') == std::string_view::npos;
    return is_two ? "python2" : "python3";
  }
  if (family == "pas" || family == "delphi") return "pascal";
  return family.empty() ? "default" : family == "js" ? "javascript" : family;
}

// Most types end with the year of their standard. The oldest have none, and C++11 takes their code.
std::string cpp_standard_of(std::string_view type) {
  if (type == "cpp.g++" || type == "cpp.ms") return "11";
  if (type.starts_with("cpp.ms20")) return "17";
  const std::size_t pluses = type.rfind("++");
  const std::string year(pluses == std::string_view::npos ? "" : type.substr(pluses + 2, 2));
  return year.size() == 2 && parse_integer(year) ? year : "";
}

// Polygon compiles one source, and the others that lie beside it can only be included. We compile
// all sources, so those get the names of headers.
void add_resources(const FileSet& resources, Sources& sources) {
  std::vector<std::string> renamed;
  for (const auto& [name, file] : resources) {
    if (sources.files.contains(name)) continue;
    const bool is_source = name.ends_with(".cpp") || name.ends_with(".cc") || name.ends_with(".c");
    if (is_source) renamed.push_back(name);
    if (!name.ends_with(".java") || sources.language == "java") {
      sources.files[is_source ? name + ".h" : name] = file;
    }
  }
  for (auto& [name, file] : sources.files) {
    for (const std::string& source : renamed) {
      file.bytes = replace_all(std::move(file.bytes), source + '"', source + ".h\"");
    }
  }
}

class ProgramReader {
 public:
  ProgramReader(const ProblemXml& xml, Package& package) : xml_(xml), package_(package) {}

  void read() {
    const pugi::xml_node files = xml_.problem().child("files");
    const pugi::xml_node assets = xml_.problem().child("assets");
    for (const pugi::xml_node& file : files.child("resources").children("file")) add_resource(file);
    if (const auto common = package_.included.find("default"); common != package_.included.end()) {
      for (auto& [code, its_own] : package_.included) its_own.merge(FileSet(common->second));
    }
    for (const pugi::xml_node& node : files.child("executables").children("executable")) {
      if (is_regular_file(package_.folder.path(source_path(node)))) {
        package_.generators.push_back(jury_program(node));
      }
    }
    for (const pugi::xml_node& parent : {assets, assets.child("validators")}) {
      for (const pugi::xml_node& node : parent.children("validator")) {
        package_.input_validators.push_back(jury_program(node));
      }
    }
    for (const char* role : {"checker", "interactor"}) {
      for (const pugi::xml_node& node : assets.children(role)) add_judging_program(role, node);
    }
    for (const pugi::xml_node& node : assets.child("programs").children("program")) {
      add_judging_program(node.attribute("name").value(), node);
    }
    for (const pugi::xml_node& node : assets.child("solutions").children("solution")) {
      package_.solutions.push_back(
          {source_path(node), node.attribute("tag").value(), sources(node), tags_by_group(node)});
    }
    for (const pugi::xml_node& node : files.child("attachments").children("file")) {
      package_.attachments.push_back(xml_.path(node, node.attribute("path").value()));
    }
  }

 private:
  // A tag for a testset is left out, since only the main one is run.
  std::map<std::string, std::string> tags_by_group(const pugi::xml_node& solution) const {
    std::map<std::string, std::string> tags;
    for (const pugi::xml_node& node : solution.child("extra-tags").children("extra-tag")) {
      if (node.attribute("group").empty()) continue;
      const std::string group = node.attribute("group").value();
      if (package_.arguments_by_folder.contains("secret/" + group)) {
        tags["secret/" + group] = node.attribute("tag").value();
      } else {
        warn(xml_.place(node),
             "this tag is not checked, since no scored group is called " + quote(group),
             package_.warnings);
      }
    }
    return tags;
  }

  void add_judging_program(const std::string& role, const pugi::xml_node& node) {
    if (role == "checker") {
      package_.output_validators.push_back(jury_program(node));
    } else if (role == "interactor") {
      package_.interactor = jury_program(node);
    } else {
      xml_.fail(node, "a program named " + quote(role) + " is not supported");
    }
  }

  // A resource without a type serves the statement.
  void add_resource(const pugi::xml_node& node) {
    if (node.attribute("type").empty()) return;
    const fs::path path = existing(node, xml_.path(node, node.attribute("path").value()));
    const File file = read_one_file(package_.folder.path(path));
    const std::string name =
        xml_.path(node, node.attribute("location").as_string(path.filename().c_str()));
    if (node.child("assets").find_child_by_attribute("asset", "name", "solution").empty()) {
      jury_resources_[name] = file;
      return;
    }
    std::string masks =
        node.attribute("for-types").as_string(node.attribute("for-type").as_string("*"));
    std::ranges::replace_if(masks, [](char c) { return c == ',' || c == ';'; }, ' ');
    for (const std::string& mask : split_words(masks)) {
      package_.included[language_code_of(mask)][name] = file;
    }
  }

  std::string existing(const pugi::xml_node& node, const std::string& path) const {
    if (is_regular_file(package_.folder.path(path))) return path;
    xml_.fail(node, "the package has no file " + quote(path, 200));
  }

  std::string source_path(const pugi::xml_node& program) const {
    const pugi::xml_node source = xml_.child(program, "source");
    return xml_.path(source, source.attribute("path").value());
  }

  // The type tells the language, and the extension does only where we know no such type.
  Sources sources(const pugi::xml_node& program) const {
    const std::string_view type = program.child("source").attribute("type").value();
    Sources sources{.path = package_.folder.path(source_path(program))};
    const std::string code = language_code_of(type);
    const std::vector<std::string> known = split_words(
        "c cpp csharp d go haskell java javascript kotlin ocaml pascal perl php python2 python3 "
        "ruby rust scala");
    if (std::ranges::count(known, code) > 0) sources.language = code;
    if (code == "cpp") sources.standard = cpp_standard_of(type);
    // The jury's own programs get PyPy where it is installed, and must run without it too.
    const std::string_view tag = program.attribute("tag").as_string("main");
    if (type.starts_with("python.pypy3") && tag != "main") sources.language = "pypy3";
    return sources;
  }

  Validator jury_program(const pugi::xml_node& program) const {
    const std::string path = existing(program, source_path(program));
    Validator validator{.name = fs::path(path).filename(),
                        .where = package_.folder.place(path),
                        .sources = load(sources(program)),
                        .protocol = Protocol::Testlib};
    validator.sources.role = Role::Jury;
    add_resources(jury_resources_, validator.sources);
    return validator;
  }

  const ProblemXml& xml_;
  Package& package_;
  FileSet jury_resources_;
};

}  // namespace

void read_polygon_package(Package& package) {
  const ProblemXml xml(package.folder);
  refuse_other_pipelines(xml);
  const pugi::xml_node testset = main_testset(xml, package.warnings);
  package.metadata = {.name = problem_name(xml.problem()),
                      .package_format = PackageFormat::Polygon,
                      .policies = {.scores_may_be_negative = false,
                                   .finds_files_by_folder = false,
                                   .makes_missing_tests = true,
                                   .tests_may_have_crlf = true,
                                   .samples_may_be_in_groups = true,
                                   .validator_is_told_group = true,
                                   .groups_inherit_scoring = false},
                      .answers_are_outputs = true,
                      .has_time_limit = true,
                      .limits = testset_limits(xml, testset)};
  for (const pugi::xml_node& name : xml.problem().child("names").children("name")) {
    package.titles.emplace_back(name.attribute("language").value(),
                                name.attribute("value").value());
  }
  read_polygon_tests(xml, testset, package);
  ProgramReader(xml, package).read();
  package.metadata.interactive = package.interactor.has_value();
  package.metadata.custom_validation = !package.output_validators.empty();
}

}  // namespace joink::judge
