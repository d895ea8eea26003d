#include "search/audit/test_survey.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

#include "common/cli/interrupt.hpp"
#include "constraints/tree/reader.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "search/learn/infer.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_small_tests = 24;
constexpr std::size_t most_bytes_of_small_tests = 20'000;
constexpr std::size_t most_bytes_of_one_example = 100'000;
constexpr int most_inferences_for_tests = 4;

class RangeListener : public Listener {
 public:
  explicit RangeListener(const Constraints& format)
      : ranges(format.fields.size()), format_(format) {}

  void on_token(NodeId id, std::string_view token, const Values& values) override {
    const Node& node = format_.nodes[id];
    if (node.kind != Node::Kind::Field) return;
    if (format_.fields[node.field].kind == Field::Kind::Numeric) {
      widen(node.field, values.latest[node.field].number.approximately());
    } else {
      on_repeat_end(id, token.size());
    }
  }

  void on_repeat_end(NodeId repeat, std::size_t size) override {
    const Count& count = format_.nodes[repeat].count;
    if (count.is_free) widen(count.length.id, size);
  }

  bool excuses(const Rule& /*broken*/) override { return true; }

  FieldRanges ranges;

 private:
  void widen(FieldId field, Number value) {
    Range& range = ranges[field];
    range = {std::min(range.low, value), std::max(range.high, value)};
  }

  const Constraints& format_;
};

class Surveyor {
 public:
  Surveyor(const judge::Package& package, int jobs) : package_(package), jobs_(jobs) {
    std::map<std::filesystem::path, std::size_t> first_with_file;
    for (std::size_t i = 0; i < package.tests.size(); ++i) {
      sizes_.push_back(judge::stored_test_file(package, package.tests[i], ".in").size());
      const auto file = std::filesystem::canonical(package.file(package.tests[i], ".in"));
      originals_.push_back(first_with_file.try_emplace(file, i).first->second);
      by_size_.push_back(i);
    }
    std::ranges::stable_sort(by_size_, {}, [&](std::size_t test) { return sizes_[test]; });
  }

  TestSurvey run() && {
    choose_examples();
    if (survey_.examples.empty()) return {};
    survey_.given = GivenConstraints::find({}, package_);
    if (survey_.given && survey_.given->are_the_packages()) {
      read_tests_by(survey_.given->for_group({}));
    } else {
      survey_.given.reset();
      infer_format();
    }
    return std::move(survey_);
  }

 private:
  judge::Data input_of(std::size_t test) const {
    return judge::read_test_file(package_, package_.tests[test], ".in");
  }

  // The smallest test of each group is among them, since only it may suit that group's validator.
  void choose_examples() {
    std::set<std::string> groups;
    std::size_t bytes = 0;
    for (const std::size_t test : by_size_) {
      const bool is_first = groups.insert(package_.tests[test].group).second;
      const bool has_room = originals_[test] == test &&
                            survey_.examples.size() < most_small_tests &&
                            bytes + sizes_[test] <= most_bytes_of_small_tests;
      if (sizes_[test] > most_bytes_of_one_example || (!is_first && !has_room)) continue;
      bytes += sizes_[test];
      survey_.examples.push_back({&package_.tests[test], input_of(test).bytes()});
    }
  }

  // Adopts the format, or else returns the smallest test that does not fit it.
  std::optional<std::size_t> read_tests_by(const Constraints& format) {
    std::vector<std::optional<FieldRanges>> ranges(sizes_.size());
    std::atomic<std::size_t> last_needed = by_size_.size();
    judge::for_each_index(jobs_, by_size_.size(), [&](std::size_t place) {
      const std::size_t test = by_size_[place];
      if (place > last_needed || originals_[test] != test) return;
      ranges[test] = ranges_in(format, input_of(test));
      if (!ranges[test]) last_needed = place;
      cli::throw_if_interrupted();
    });
    for (const std::size_t test : by_size_) {
      if (!ranges[originals_[test]]) return test;
    }
    survey_.format = format;
    for (const std::size_t test : originals_) survey_.ranges.push_back(ranges[test].value());
    return std::nullopt;
  }

  // The last guess fits any input, and so says nothing.
  void infer_format() {
    std::vector<std::string> inputs;
    std::size_t bytes = 0;
    for (const SmallTest& example : survey_.examples) {
      bytes += example.input.size();
      if (inputs.empty() || bytes <= most_bytes_of_small_tests) inputs.push_back(example.input);
    }
    std::vector<Guess> guesses = infer_formats(inputs);
    for (int inferences = 1; guesses.size() > 1;) {
      const std::optional<std::size_t> misfit = read_tests_by(guesses.front().format);
      if (!misfit) return;
      const judge::Data input = input_of(*misfit);
      if (input.size() <= most_bytes_of_one_example && inferences++ < most_inferences_for_tests) {
        inputs.push_back(input.bytes());
        guesses = infer_formats(inputs);
        continue;
      }
      const auto fits = [&](const Guess& guess) {
        return ranges_in(guess.format, input).has_value();
      };
      guesses.erase(guesses.begin(), std::find_if(guesses.begin() + 1, guesses.end() - 1, fits));
    }
  }

  const judge::Package& package_;
  int jobs_;
  std::vector<std::size_t> sizes_;
  std::vector<std::size_t> originals_;  // Groups often share a file, which is read only once.
  std::vector<std::size_t> by_size_;
  TestSurvey survey_;
};

}  // namespace

TestSurvey survey_tests(const judge::Package& package, int jobs) {
  return Surveyor(package, jobs).run();
}

// Rules only choose between alternatives.
std::optional<FieldRanges> ranges_in(const Constraints& format, const judge::Data& input) {
  std::string window;
  std::size_t offset = 0;
  const Cursor::Refill refill = [&](std::string_view kept) -> std::string_view {
    std::string block = input.read(offset, std::max(judge::Data::block_size, kept.size()));
    offset += block.size();
    if (offset == input.size() && !block.empty() && !block.ends_with('\n')) block += '\n';
    return window = std::string(kept) + block;
  };
  const bool needs_rules = std::ranges::count(format.nodes, Node::Kind::Choice, &Node::kind) > 0;
  RuleTracker rules(format, format.all_rules());
  RangeListener listener(format);
  Reader reader(Cursor(refill), needs_rules && !format.rules.empty() ? &rules : nullptr, &listener);
  return reader.read_all(format) ? std::optional(std::move(listener.ranges)) : std::nullopt;
}

judge::TestCase in_place_of(const judge::Package& package, const judge::Test& test,
                            std::string input) {
  return {.input = judge::Data(std::move(input)),
          .arguments = test.arguments,
          .files = judge::read_extra_files(package, test)};
}

}  // namespace joink::search
