#include "judge/package/cms/cms_tests.hpp"

#include <algorithm>
#include <regex>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/icpc/data_tree.hpp"
#include "judge/program/run/file_io.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_subtask_pattern = 20'000;

struct Subtask {
  double points = 0;
  std::vector<std::size_t> tests;
};

class TaskTests {
 public:
  TaskTests(const Yaml& task, Package& package) : task_(task), package_(package) {}

  void read() {
    const bool has_gen = read_gen();
    const Yaml* const parameters = task_.find("score_type_parameters");
    const Yaml* const count = task_.find("n_input");
    const bool is_stated =
        task_.find("score_type") != nullptr && parameters != nullptr && count != nullptr;
    if (count != nullptr || !has_gen) {
      const std::size_t stated = task_.at("n_input").integer(1, max_data_entries);
      if (has_gen && !is_stated && stated != tests_.size()) {
        task_.at("n_input").fail(fmt::format("gen/GEN has {} tests", tests_.size()));
      }
      if (stated != tests_.size()) tests_.clear();
      while (tests_.size() < stated) add_test();
    }
    if (tests_.empty()) throw InputError(package_.folder.place("gen/GEN"), "it lists no test");
    const Yaml* const total = task_.find("total_value");
    points_per_test_ = (total != nullptr ? number_within(*total, 0, largest_score) : 100) /
                       static_cast<double>(tests_.size());
    if (is_stated) read_score_type(task_.at("score_type"), *parameters);
    arrange();
  }

 private:
  Test& add_test() {
    const std::size_t number = tests_.size();
    return tests_.emplace_back(
        Test{.name = fmt::format("{:03}", number),
             .arguments = arguments_,
             .paths = {{".in", fmt::format("input/input{}.txt", number)},
                       {".ans", fmt::format("output/output{}.txt", number)}}});
  }

  // A line has a generator's arguments, or is "#COPY: FILE", "#ST: POINTS" or another comment.
  bool read_gen() {
    const std::optional<std::string> text = package_.folder.small_file("gen/GEN");
    Location where = package_.folder.place("gen/GEN");
    for (const std::string& line : split_lines(text.value_or(""))) {
      ++where.line;
      const std::size_t hash = std::min(line.find('#'), line.size());
      const std::string command(trim(line.substr(0, hash)));
      const std::string comment(trim(line.substr(std::min(hash + 1, line.size()))));
      if (comment.starts_with("ST:")) {
        const auto points = parse_integer(trim(comment.substr(3)));
        if (!points || *points < 0) {
          throw InputError(where, "expected a whole number of points after 'ST:'");
        }
        if (subtasks_.empty() && !tests_.empty()) {
          throw InputError(where, "tests come before this first subtask");
        }
        subtasks_.push_back({static_cast<double>(*points)});
      } else if (comment.starts_with("COPY:") || !command.empty()) {
        if (!subtasks_.empty()) subtasks_.back().tests.push_back(tests_.size());
        Test& test = add_test();
        test.description = command;
        if (!command.empty()) test.generator_command = split_words("generator " + command);
        if (command.empty()) take_copy(std::string(trim(comment.substr(5))), where, test);
      }
    }
    return text.has_value();
  }

  void take_copy(const std::string& path, const Location& where, Test& test) const {
    if (exists(package_.file(test, ".in"))) return;
    if (!stays_inside(path)) {
      throw InputError(where, "expected a path inside the task, found " + quote(path));
    }
    test.paths[".in"] = path;
  }

  // Where every test earns all or nothing, a product is the same as a minimum.
  void read_score_type(const Yaml& type, const Yaml& parameters) {
    subtasks_.clear();
    if (type.text() == "Sum") {
      points_per_test_ = number_within(parameters, 0, largest_score);
      return;
    }
    if (type.text() != "GroupMin" &&
        (type.text() != "GroupMul" || !package_.output_validators.empty())) {
      type.fail("CMS's score type " + quote(type.text()) +
                " is not supported; only Sum, GroupMin, and GroupMul without a checker are");
    }
    std::size_t next = 0;
    for (const Yaml& entry : parameters.items()) {
      const bool is_map = entry.kind() == Yaml::Kind::Map;
      if (!is_map && entry.items().size() < 2) entry.expected("a subtask's points and its tests");
      const Yaml& points = is_map ? entry.at("max_score") : entry.items()[0];
      const Yaml& tests = is_map ? entry.at("testcases") : entry.items()[1];
      subtasks_.push_back({number_within(points, 0, largest_score), chosen_tests(tests, next)});
      if (subtasks_.back().tests.empty()) tests.fail("no test is in this subtask");
    }
  }

  // A subtask has so many of the next tests, or those of a list or a regular expression.
  std::vector<std::size_t> chosen_tests(const Yaml& choice, std::size_t& next) const try {
    const bool is_list = choice.kind() == Yaml::Kind::List;
    const bool is_count =
        !is_list && parse_integer(choice.text()) && !choice.text().starts_with('0');
    if (!is_list && choice.text().size() > max_subtask_pattern) {
      choice.fail("this pattern is too long");
    }
    const std::regex pattern(is_list || is_count ? "" : choice.text());
    const std::vector<std::string> listed = is_list ? words_of(choice) : std::vector<std::string>();
    const std::size_t first =
        is_count ? std::exchange(next, next + choice.integer(1, max_data_entries)) : 0;
    std::vector<std::size_t> chosen;
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      const std::string& name = tests_[i].name;
      if (is_count  ? i >= first && i < next
          : is_list ? std::ranges::count(listed, name) > 0
                    : std::regex_search(name, pattern, std::regex_constants::match_continuous)) {
        chosen.push_back(i);
      }
    }
    return chosen;
  } catch (const std::regex_error&) {
    choice.expected("a number of tests, or a regular expression");
  }

  void arrange() {
    Group secret{.name = "secret",
                 .scoring = {.stop_on_reject = false, .source = ScoreSource::Share}};
    if (subtasks_.empty()) {
      for (const Test& test : tests_) place(test, points_per_test_, secret);
    }
    for (const auto& [points, tests] : subtasks_) {
      Group group{.name = fmt::format("secret/{}",
                                      secret.groups.size() + (subtasks_[0].points == 0 ? 0 : 1)),
                  .scoring = {.aggregation = Aggregation::Min,
                              .max_score = points,
                              .source = ScoreSource::Share},
                  .first = package_.tests.size(),
                  .end = package_.tests.size()};
      for (const std::size_t test : tests) place(tests_[test], points, group);
      secret.groups.push_back(std::move(group));
    }
    secret.end = package_.tests.size();
    package_.root = {.scoring = {.stop_on_reject = false}, .end = secret.end, .groups = {secret}};
  }

  void place(Test test, double points, Group& group) {
    if (package_.tests.size() >= max_data_entries) task_.fail("the subtasks have too many tests");
    test.name = group.name + "/" + test.name;
    test.group = group.name;
    test.points = points;
    test.is_shown = group.name == "secret/0";
    package_.arguments_by_folder[group.name] = arguments_;
    package_.tests.push_back(std::move(test));
    group.end = package_.tests.size();
  }

  // Only an empty name stands for a standard stream.
  std::string stream_file(const char* key, const char* usual) const {
    const Yaml* const name = task_.find(key);
    if (package_.metadata.interactive || (name != nullptr && name->kind() == Yaml::Kind::Null)) {
      return "";
    }
    if (name == nullptr) return usual;
    if (!name->text().empty() && !is_scratch_path(name->text())) {
      name->expected("a name for a file");
    }
    return name->text();
  }

  const Yaml& task_;
  Package& package_;
  std::shared_ptr<const TestArguments> arguments_ = std::make_shared<TestArguments>(
      TestArguments{.input_file = stream_file("infile", "input.txt"),
                    .output_file = stream_file("outfile", "output.txt")});
  std::vector<Test> tests_;
  std::vector<Subtask> subtasks_;
  double points_per_test_ = 0;  // This counts only if there is no subtask.
};

}  // namespace

void read_cms_tests(const Yaml& task, Package& package) { TaskTests(task, package).read(); }

}  // namespace joink::judge
