#include "recipe/build/package_data.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/package/icpc/domjudge.hpp"
#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/icpc/programs.hpp"
#include "judge/process/threads.hpp"
#include "recipe/build/data_files.hpp"
#include "recipe/build/test_steps.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t most_faults = 10;

// The present data/ is not read, since it may be the very thing that the build is to mend. The
// validators are read at once, so that what is compiled is what was hashed.
judge::Package open_without_data(const fs::path& root, judge::Warnings& warnings) {
  if (!fs::exists(root / "problem.yaml") && !fs::exists(root / "domjudge-problem.ini")) {
    throw InputError({root}, "this is not a problem package: it has no problem.yaml");
  }
  judge::Package package{.folder = judge::PackageFolder(root)};
  package.metadata = judge::parse_metadata(package.folder.small_file("problem.yaml").value_or(""),
                                           package.folder.place("problem.yaml").file, warnings);
  judge::read_domjudge_files(package.folder, package.metadata, warnings);
  judge::find_programs(package);
  for (auto* validators : {&package.input_validators, &package.output_validators}) {
    for (judge::Validator& one : *validators) one.sources = judge::load(std::move(one.sources));
  }
  std::ranges::copy(package.warnings, std::back_inserter(warnings));
  return package;
}

class DataMaker {
 public:
  DataMaker(const judge::Jury& jury, std::vector<PlannedTest>& tests, ContentStore& store,
            const BuildContext& context)
      : package_(jury.package()), tests_(tests), context_(context), steps_(jury, tests, store) {}

  // Compiling goes on beside the first generators, where it is likely to be needed.
  void make_inputs(bool is_first_build) {
    const bool has_work = is_first_build || std::ranges::any_of(tests_, [&](const auto& test) {
                            return steps_.needs_generating(test);
                          });
    for_each_test(has_work ? steps_.compilations() : Tasks(), "generating",
                  [&](std::size_t i) { steps_.make_input(tests_[i]); });
  }

  // A test reads the files of its original, so none gains a file until all are done.
  void validate_and_answer() {
    std::vector<Contents> answers(tests_.size());
    for_each_test({}, "validating and answering",
                  [&](std::size_t i) { answers[i] = steps_.validate_and_answer(tests_[i]); });
    for (std::size_t i = 0; i < tests_.size(); ++i) tests_[i].files.merge(answers[i]);
  }

  void add_warnings(judge::Warnings& warnings) {
    std::ranges::copy(steps_.warnings(), std::back_inserter(warnings));
    std::set<const judge::JuryProgram*> named;
    for (const PlannedTest& test : tests_) {
      if (!steps_.varies(test) || !named.insert(test.generator).second) continue;
      judge::warn(
          test.rule.where,
          fmt::format("generators/{} is not deterministic: a second run of {} gave other bytes, so "
                      "nobody else can make the same tests",
                      test.generator->name(), shown_command(test.rule)),
          warnings);
    }
  }

 private:
  using Tasks = std::vector<std::function<void()>>;

  void for_each_test(const Tasks& first, const char* activity,
                     const std::function<void(std::size_t)>& work) {
    const std::size_t total = first.size() + tests_.size();
    judge::for_each_index(context_.settings.jobs, total, [&](std::size_t i) {
      if (gives_up_) return;
      cli::throw_if_interrupted();
      context_.on_progress(i, total, package_.folder.name() + ": " + activity);
      try {
        i < first.size() ? first[i]() : work(i - first.size());
      } catch (const TestFault& fault) {
        note_fault(i - first.size(), fault);
      } catch (const TooSlow& fault) {
        note_fault(i - first.size(), fault);
        gives_up_ = true;
      }
    });
    if (!faults_.empty()) throw_faults();
  }

  void note_fault(std::size_t index, const Error& fault) {
    const std::scoped_lock lock(mutex_);
    faults_[index] = tests_[index].rule.name + ": " + fault.what();
    if (faults_.size() >= most_faults) gives_up_ = true;
  }

  [[noreturn]] void throw_faults() const {
    std::string message;
    for (const auto& [index, fault] : faults_) {
      if (!message.empty()) message += "\n" + escape(to_string(tests_[index].rule.where)) + ": ";
      message += fault;
    }
    throw InputError(tests_[faults_.begin()->first].rule.where, message);
  }

  const judge::Package& package_;
  std::vector<PlannedTest>& tests_;
  const BuildContext& context_;
  TestSteps steps_;
  std::mutex mutex_;
  std::map<std::size_t, std::string> faults_;  // The keys are places in `tests_`.
  std::atomic<bool> gives_up_ = false;
};

}  // namespace

BuiltFiles make_package_data(const fs::path& root, BuildRecord& earlier, ContentStore& store,
                             const BuildContext& context, judge::Warnings& warnings) {
  const judge::Package package = open_without_data(root, warnings);
  const DataRules rules = read_data_rules(package, warnings);
  release_setters_files(package, rules, store, earlier);
  const judge::Jury jury(context.host, package);
  std::vector<PlannedTest> tests = plan_tests(package, rules, earlier, jury, warnings);
  if (tests.empty()) {
    throw InputError({root},
                     "there is nothing to build: generators/generators.yaml lists no test, and "
                     "data/sample and data/secret have no file whose name ends in .in");
  }
  if (package.input_validators.empty()) {
    judge::warn(package.folder.place("input_validators"),
                "there is no validator, so the inputs are not checked", warnings);
  }
  if (exists(package.folder.path("input_visualizer"))) {
    judge::warn(package.folder.place("input_visualizer"),
                "visualizers are not supported, so no pictures are drawn", warnings);
  }

  DataMaker maker(jury, tests, store, context);
  maker.make_inputs(earlier.steps.empty());
  maker.validate_and_answer();
  maker.add_warnings(warnings);
  return data_files(root, rules, tests, store);
}

std::variant<BuiltFiles, NotOnRecord> recall_package_data(const fs::path& root,
                                                          BuildRecord& earlier,
                                                          ContentStore& store) {
  class WouldRunAProgram : public std::exception {};
  judge::Warnings for_the_build;
  const judge::Package package = open_without_data(root, for_the_build);
  const DataRules rules = read_data_rules(package, for_the_build);
  release_setters_files(package, rules, store, earlier);
  const judge::Jury jury([]() -> const judge::Host& { throw WouldRunAProgram(); }, package);
  std::vector<PlannedTest> tests = plan_tests(package, rules, earlier, jury, for_the_build);
  TestSteps steps(jury, tests, store);
  for (PlannedTest& test : tests) {
    try {
      steps.make_input(test);
    } catch (const WouldRunAProgram&) {
      return NotOnRecord{"data/" + test.rule.name + ".in"};
    } catch (const TestFault& fault) {
      throw InputError(test.rule.where, test.rule.name + ": " + fault.what());
    }
    std::optional<Contents> answer = steps.recall_answer(test);
    if (!answer) return NotOnRecord{"data/" + test.rule.name + ".ans"};
    test.files.merge(*answer);
  }
  return data_files(root, rules, tests, store);
}

}  // namespace joink::recipe
