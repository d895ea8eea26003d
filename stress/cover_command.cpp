#include "stress/cover_command.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <span>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "recipe/stale_data.hpp"
#include "search/cover/cover.hpp"
#include "stress/finding_report.hpp"
#include "stress/keeping.hpp"
#include "stress/problem_options.hpp"

namespace joink::stress {
namespace fs = std::filesystem;
namespace {

using search::Aim;

constexpr std::size_t most_gaps_named = 5;
constexpr std::size_t least_bytes_of_sample = 15;

struct AimRow {
  Aim aim;
  const char* label;
  bool names_gaps;
  // Otherwise what no input had may be impossible, as it is to stop a mutant that changes nothing.
  bool counts_unreached;
};

constexpr std::array<AimRow, 6> aim_rows = {{
    {Aim::WrongSubmission, "wrong submissions stopped", false, true},
    {Aim::Bound, "bounds reached", true, true},
    {Aim::Branch, "places in the solutions reached", false, true},
    {Aim::Mutant, "wrong mutants stopped", true, false},
    {Aim::Answer, "kinds of answer, by size", false, false},
    {Aim::Shape, "shapes of large inputs", false, false},
}};

search::CoverOptions read_cover_options(const cli::Arguments& arguments) {
  constexpr std::int64_t most = 1'000'000;
  search::CoverOptions options;
  options.time = read_bounds(arguments, options.time.count()).search;
  options.most_tests = arguments.integer("max-tests", 1, most).value_or(options.most_tests);
  options.most_inputs = arguments.integer("files", 1, most).value_or(options.most_inputs);
  if (const auto megabytes = arguments.integer("max-mb", 1, most)) {
    options.most_bytes = *megabytes * 1'000'000;
  }
  options.takes_at_random = arguments.has("at-random");
  return options;
}

std::string describe_coverage(const AimRow& row, const search::Coverage& coverage) {
  std::vector<std::string> gaps;
  gaps.reserve(coverage.left_out.size() + coverage.unreached.size());
  for (const std::string& key : coverage.left_out) gaps.push_back("no test for " + key);
  for (const std::string& key : coverage.unreached) {
    if (row.counts_unreached) gaps.push_back("no valid input found with " + key);
  }
  std::string text = fmt::format("  {:>4} of {:<4} {}", coverage.covered,
                                 coverage.covered + gaps.size(), row.label);
  if (!row.counts_unreached && !coverage.unreached.empty()) {
    text += fmt::format(", and {} more that no input told from the solution",
                        coverage.unreached.size());
  }
  text += "\n";
  if (!row.names_gaps) return text;
  for (const std::string& gap : std::span(gaps).first(std::min(gaps.size(), most_gaps_named))) {
    text += "               " + escape(gap) + "\n";
  }
  return text;
}

std::string describe_group(const search::CoveredGroup& group) {
  std::size_t bytes = 0;
  for (const search::NewTest& one : group.tests) {
    bytes += one.test.input.size() + one.test.answer.size();
  }
  std::string text = fmt::format(
      "{}: {} of {}, chosen from {}{}\n", escape(group.folder),
      count_of(std::ssize(group.tests), "new test"),
      bytes < 1'000'000 ? fmt::format("{} kB", (bytes + 999) / 1000)
                        : fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6),
      count_of(static_cast<std::int64_t>(group.inputs), "input"),
      group.old_tests == 0 ? "" : fmt::format(", beside the {} that it had", group.old_tests));
  for (const AimRow& row : aim_rows) {
    if (group.coverage.contains(row.aim)) {
      text += describe_coverage(row, group.coverage.at(row.aim));
    }
  }
  text += group.remarks;
  for (const search::Failure& failure : group.jury_failures) {
    text += "\nThere is " + describe_failure(*group.problem, failure) + "The input is in " +
            escape(save_aside(failure.input)) + ".\n";
  }
  return text;
}

// A test is a sample if its path has one of these words.
std::string secret_name(std::size_t number, const std::string& name) {
  return fmt::format("{:02}-{}", number,
                     replace_all(replace_all(name, "sample", "s"), "example", "e"));
}

// The numbers keep the tests in order of size, and no file that is there is replaced.
void write_tests(const fs::path& folder, const std::vector<search::NewTest>& tests,
                 bool needs_sample) {
  const auto sample = std::ranges::find_if(tests, [&](const search::NewTest& one) {
    return needs_sample &&
           (one.test.input.size() >= least_bytes_of_sample || &one == &tests.back());
  });
  for (auto one = tests.begin(); one != tests.end(); ++one) {
    const std::string name = search::free_test_name(
        one == sample ? "sample" : secret_name(one - tests.begin() + 1, one->name),
        [&](const std::string& wish) {
          return exists(folder / (wish + ".in")) || exists(folder / (wish + ".ans"));
        });
    write_all_or_none(
        {{name + ".ans", one->test.answer.bytes()}, {name + ".in", one->test.input.bytes()}},
        folder, name + ".in");
  }
}

// Without a package, the folder is to stand alone. So it gets a sample and the constraints.
void write_folder(const fs::path& root, const std::vector<search::CoveredGroup>& groups) {
  for (const search::CoveredGroup& group : groups) {
    if (!group.problem) continue;
    const search::ProblemPrograms& programs = group.problem->programs();
    const bool stands_alone = programs.loose_folder.has_value();
    write_tests(groups.size() > 1 ? root / fs::path(group.folder).filename() : root, group.tests,
                stands_alone && !exists(root / "sample.in"));
    if (stands_alone && programs.given && !exists(root / "constraints.txt")) {
      replace_file(root / "constraints.txt", std::string(trim(programs.given->text())) + "\n");
    }
  }
}

// With subtasks, a submission may be meant to pass some of them.
std::string describe_survivors(const std::vector<search::CoveredGroup>& groups) {
  std::map<std::string, std::size_t> groups_passed;
  for (const search::CoveredGroup& group : groups) {
    const auto coverage = group.coverage.find(Aim::WrongSubmission);
    if (coverage == group.coverage.end()) continue;
    for (const std::string& name : coverage->second.unreached) ++groups_passed[name];
    for (const std::string& name : coverage->second.left_out) ++groups_passed[name];
  }
  std::string text;
  for (const auto& [name, count] : groups_passed) {
    if (count == groups.size()) text += "No test stops " + escape(name) + ".\n";
  }
  return text;
}

}  // namespace

int cover_command(const cli::Arguments& arguments) {
  const std::optional<std::string> out = arguments.text("out");
  if (out.has_value() == arguments.has("adopt")) {
    throw cli::UsageError("say where the tests are to go, with either --out or --adopt");
  }
  const search::CoverOptions options = read_cover_options(arguments);
  if (out) fs::create_directories(*out);
  if (out) require_writable(fs::path(*out) / "test.in");
  cli::catch_interrupts();
  const judge::Host host(settings_for_searching(arguments));
  cli::Progress progress;
  const std::vector<search::CoveredGroup> groups =
      search::cover(host, or_default_package(read_problem_options(arguments)), options,
                    [&](const std::string& line) { progress.show(line); });
  if (out) write_folder(*out, groups);
  const std::string survivors = describe_survivors(groups);
  bool has_finding = !survivors.empty();
  std::string report;
  for (const search::CoveredGroup& group : groups) {
    for (const search::NewTest& one : out ? std::span<const search::NewTest>() : group.tests) {
      progress.show("adopting " + escape(one.name));
      group.problem->adopt(one.test.input.bytes(), one.name, one.purpose);
    }
    report += describe_group(group);
    has_finding |= !group.jury_failures.empty() || !group.problem;
  }
  progress.clear();
  const std::string folder = out ? *out : *arguments.text("adopt");
  print(report + survivors + "The tests are in " + escape(folder) + ".\n");
  if (!out && recipe::complaint_of_stale_data(folder)) {
    print("Run 'joink-package build', since they have changed the numbers of other tests.\n");
  }
  return has_finding ? cli::exit_finding : cli::exit_yes;
}

}  // namespace joink::stress
