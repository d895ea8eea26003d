#include "judge/package/polygon/polygon_tests.hpp"

#include <algorithm>
#include <set>

#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/icpc/data_tree.hpp"
#include "judge/program/run/file_io.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_polygon_groups = 1000;

class TestsetReader {
 public:
  TestsetReader(const ProblemXml& xml, const pugi::xml_node& testset, Package& package)
      : xml_(xml), testset_(testset), package_(package) {}

  void read() {
    const auto nodes = testset_.child("tests").children("test");
    count_ = std::distance(nodes.begin(), nodes.end());
    check_count();
    package_.metadata.scored = std::any_of(nodes.begin(), nodes.end(), has_points) ||
                               !testset_.child("groups").find_child(has_points).empty();
    std::size_t number = 0;
    for (const pugi::xml_node& node : nodes) read_test(node, ++number);

    Group& root = package_.root = {.scoring = {.stop_on_reject = !package_.metadata.scored}};
    if (!samples_.empty()) {
      root.groups.push_back({.name = "sample"});
      add_tests(samples_, root.groups.back());
    }
    Group secret{.name = "secret", .scoring = each_test(), .first = package_.tests.size()};
    for (const std::string& name : group_order_) add_group(name, secret);
    root.end = secret.end = package_.tests.size();
    if (secret.end > secret.first) root.groups.push_back(std::move(secret));
  }

 private:
  static bool has_points(const pugi::xml_node& node) {
    return !node.attribute("points").empty() && node.attribute("points").as_double(1) != 0;
  }

  double points_of(const pugi::xml_node& node) const {
    return xml_.number(node, node.attribute("points").as_string("0"), 0, largest_score);
  }

  void check_count() const {
    if (count_ == 0) xml_.fail(testset_, "the testset has no tests");
    const pugi::xml_node stated = testset_.child("test-count");
    const auto most = static_cast<double>(max_data_entries);
    if (stated.empty() ||
        xml_.number(stated, stated.child_value(), 0, most) == static_cast<double>(count_)) {
      return;
    }
    xml_.fail(stated, fmt::format("this is not the number of tests, which is {}", count_));
  }

  // A pattern has one "%d", or the like of "%02d".
  std::string test_path(const char* pattern_name, std::size_t number) const {
    const pugi::xml_node node = xml_.child(testset_, pattern_name);
    std::string path = xml_.path(node, node.child_value());
    const std::size_t start = path.find('%');
    const std::size_t end = path.find_first_not_of("0123456789", start + 1);
    if (start == std::string::npos || end > start + 3 || path[end] != 'd') {
      xml_.fail(node, "expected a pattern such as 'tests/%02d', found " + quote(path));
    }
    const auto width = parse_integer(path.substr(start + 1, end - start - 1)).value_or(0);
    return path.replace(start, end + 1 - start,
                        fmt::format("{:0{}}", number, std::max<std::int64_t>(width, 1)));
  }

  std::string stream_file(const char* attribute, std::string_view stream) const {
    std::string name = testset_.parent().attribute(attribute).value();
    if (name.empty() || name == stream) return "";
    if (!is_scratch_path(name)) {
      xml_.fail(testset_.parent(), quote(name) + " is no name for a file");
    }
    return name;
  }

  std::shared_ptr<const TestArguments> arguments_for(const std::string& group) const {
    std::vector<std::string> words = {"--testset", testset_.attribute("name").as_string("tests")};
    if (!group.empty()) words.insert(words.end(), {"--group", group});
    return std::make_shared<TestArguments>(
        TestArguments{.input_validators = {{"", words}},
                      .input_file = stream_file("input-file", "stdin"),
                      .output_file = stream_file("output-file", "stdout")});
  }

  void read_test(const pugi::xml_node& node, std::size_t number) {
    std::string group = node.attribute("group").value();
    const std::size_t digits = std::max<std::size_t>(std::to_string(count_).size(), 2);
    Test test{.name = fmt::format("{:0{}}", number, digits),
              .description = node.attribute("description").as_string(node.attribute("cmd").value()),
              .arguments = arguments_for(group),
              .paths = {{".in", test_path("input-path-pattern", number)},
                        {".ans", test_path("answer-path-pattern", number)}},
              .points = points_of(node),
              .generator_command = boost::program_options::split_unix(node.attribute("cmd").value(),
                                                                      " \t", "\"'", ""),
              .generated_file = node.attribute("from-file").value(),
              .is_shown = node.attribute("sample").as_bool()};
    if (!package_.metadata.scored) group.clear();
    if (!group.empty() && (!is_allowed_path(group) || group.find('/') != std::string::npos)) {
      xml_.fail(node, quote(group) + " is no name for a group");
    }
    if (test.is_shown && group.empty() && test.points == 0) {
      samples_.push_back(std::move(test));
      return;
    }
    if (!tests_by_group_.contains(group)) group_order_.push_back(group);
    if (group_order_.size() > max_polygon_groups) {
      xml_.fail(node, fmt::format("a testset can have at most {} groups", max_polygon_groups));
    }
    tests_by_group_[group].push_back(std::move(test));
  }

  Scoring each_test() const {
    if (!package_.metadata.scored) return {};
    const bool percent =
        testset_.parent().attribute("treat-points-from-checker-as-percent").as_bool();
    return {.stop_on_reject = false, .source = percent ? ScoreSource::Share : ScoreSource::UpTo};
  }

  Scoring group_scoring(const pugi::xml_node& node, std::vector<Test>& tests) const {
    const std::string_view policy = node.attribute("points-policy").as_string("each-test");
    if (policy == "each-test") return each_test();
    if (policy != "complete-group") {
      xml_.fail(node, "expected the policy complete-group or each-test, found " + quote(policy));
    }
    double points = 0;
    for (const Test& test : tests) points += *test.points;
    if (points == 0) points = points_of(node);
    // A checker's partial score on one test then gives the whole group that share of its points.
    for (Test& test : tests) test.points = points;
    return {.aggregation = Aggregation::Min, .max_score = points, .source = each_test().source};
  }

  // A group comes after those that it depends on. The tests without a group have the empty name.
  void add_group(const std::string& name, Group& secret) {
    if (added_.contains(name)) return;
    const pugi::xml_node node =
        testset_.child("groups").find_child_by_attribute("group", "name", name.c_str());
    if (!started_.insert(name).second) xml_.fail(node, "this group depends on itself");
    Group group{.name = "secret/" + name, .scoring = group_scoring(node, tests_by_group_[name])};
    for (const pugi::xml_node& dependency : node.child("dependencies").children("dependency")) {
      const std::string required = dependency.attribute("group").value();
      if (!tests_by_group_.contains(required)) {
        warn(xml_.place(dependency), "no test is in the group " + quote(required),
             package_.warnings);
        continue;
      }
      add_group(required, secret);
      group.scoring.require_pass.push_back("secret/" + required);
    }
    group.first = package_.tests.size();
    add_tests(tests_by_group_[name], name.empty() ? secret : group);
    if (!name.empty()) secret.groups.push_back(std::move(group));
    added_.insert(name);
  }

  void add_tests(std::vector<Test>& tests, Group& group) {
    package_.arguments_by_folder[group.name] = tests.front().arguments;
    for (Test& test : tests) {
      test.name = group.name + "/" + test.name;
      test.group = group.name;
      package_.tests.push_back(std::move(test));
    }
    group.end = package_.tests.size();
  }

  const ProblemXml& xml_;
  pugi::xml_node testset_;
  Package& package_;
  std::size_t count_ = 0;
  std::vector<Test> samples_;
  std::map<std::string, std::vector<Test>> tests_by_group_;
  std::vector<std::string> group_order_;
  std::set<std::string> started_;
  std::set<std::string> added_;
};

}  // namespace

void read_polygon_tests(const ProblemXml& xml, const pugi::xml_node& testset, Package& package) {
  TestsetReader(xml, testset, package).read();
}

}  // namespace joink::judge
