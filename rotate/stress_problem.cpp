// The half of rotate.hpp that serves the stress tester.
#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "checker/check.hpp"
#include "common/board/case_file.hpp"
#include "common/board/drawing.hpp"
#include "common/options/options.hpp"
#include "common/text/escape.hpp"
#include "rotate/adopt.hpp"
#include "rotate/edits.hpp"
#include "rotate/rotate.hpp"
#include "rotate/search_rules.hpp"
#include "rotate/shrink.hpp"
#include "solver/solver.hpp"
#include "validator/validate.hpp"

namespace joink::rotate_problem {
namespace {

using judge::Verdict;
using problem::Failure;

class RotateJury : public problem::Jury {
 public:
  explicit RotateJury(const SearchRules& rules) : rules_(rules) {}

  std::optional<std::string> objection(const std::string& input) override {
    const Validation validation = validate(text_source(input, "input"), {.limits = rules_.widest});
    return validation.valid() ? std::nullopt : std::optional(validation.faults.front());
  }

  problem::Trial judge(judge::SubmissionWorker& submission, const std::string& input) override {
    Failure failure;
    failure.result =
        submission.judge({.input = judge::Data(input)}, [&](const judge::Data& output) {
          return check_output(input, output.bytes(), failure.wrong_case);
        });
    if (failure.result.verdict == Verdict::Accepted) return {};
    const bool is_malformed = failure.result.verdict == Verdict::WrongAnswer && !failure.wrong_case;
    failure.kind =
        is_malformed ? "malformed output (WA)" : problem::describe_verdict(failure.result.verdict);
    failure.input = input;
    return {.failure = std::move(failure)};
  }

 private:
  judge::TestResult check_output(const std::string& input, const std::string& output,
                                 std::optional<std::size_t>& wrong_case) const {
    const Rotation rotation = rules_.corpus.rotation;
    if (output == answer_file(text_source(input), rotation)) return {.verdict = Verdict::Accepted};
    const CheckResult result = check(text_source(input), text_source(output, "output"),
                                     std::nullopt, {.rotation = rotation});
    if (result.verdict == CheckVerdict::Accepted) return {.verdict = Verdict::Accepted};
    wrong_case = result.first_wrong;
    return {.verdict = Verdict::WrongAnswer,
            .message = result.message.substr(0, result.message.find('\n'))};
  }

  const SearchRules& rules_;
};

std::string remark_on_small_boards(int exhausted) {
  if (exhausted == 4) return "That included every legal board up to N = 4.\n";
  if (exhausted == 3) {
    return "That included every legal board with N = 3, but not all with N = 4.\n";
  }
  return "That did not include every legal board up to N = 4.\n";
}

class Rotate : public problem::Problem {
 public:
  explicit Rotate(SearchRules rules) : rules_(std::move(rules)) {}

  const judge::Package& package() const override { return rules_.package; }
  const judge::RunLimits& limits() const override { return rules_.limits; }
  std::unique_ptr<problem::Jury> make_jury() override {
    return std::make_unique<RotateJury>(rules_);
  }

  std::string read_input(const std::string& path) const override {
    return format_input(read_cases(open_source(path)));
  }

  problem::Search search(problem::Tester& tester, std::size_t most_inputs) override {
    std::atomic<std::int64_t> boards = 0;
    const auto counted_file = [&](std::size_t index, problem::Oracle&) {
      const Cases cases = rules_.corpus.file(index);
      boards += std::ssize(cases);
      return format_input(cases);
    };
    problem::Sweep sweep = tester.sweep({most_inputs, counted_file});
    return {.failure = std::move(sweep.failure),
            .inputs = sweep.inputs,
            .tally = count_of(boards, "board"),
            .remarks = remark_on_small_boards(rules_.corpus.exhausted_by(sweep.inputs))};
  }

  void shrink(problem::Tester& tester, const Failure& failure,
              const problem::OnSmaller& on_smaller) override {
    shrink_boards(tester, failure, rules_.corpus, on_smaller);
  }

  std::string describe(const Failure& failure, bool colour) const override {
    constexpr std::size_t most_drawn = 3;
    const Cases cases = read_cases(text_source(failure.input));
    std::string text = failure.kind + ": " + escape(failure.result.message) + "\n";
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (cases.size() > most_drawn && failure.wrong_case != i) continue;
      text += fmt::format("\ncase {}: N = {}, K = {}\n", i + 1, cases[i].board.size(), cases[i].k);
      if (cases[i].board.size() > largest_drawn) continue;
      text += draw_case(cases[i], rules_.corpus.rotation, {.colour = colour, .with_turned = false});
    }
    return text;
  }

  std::string describe_size(const std::string& input) const override {
    const Cases cases = read_cases(text_source(input));
    return fmt::format("{0}, N {1} {2}, K {1} {3}, {4}", count_of(std::ssize(cases), "case"),
                       cases.size() == 1 ? "=" : "<=", largest_n(cases),
                       std::ranges::max(cases, {}, &Case::k).k,
                       count_of(std::get<3>(size_of(cases)), "piece"));
  }

  problem::Adoption adopt(const std::filesystem::path& folder, const std::string& input,
                          const std::string& name, const std::string& purpose) override {
    return adopt_into_plan(folder, read_cases(text_source(input)), name, purpose);
  }

 private:
  SearchRules rules_;
};

}  // namespace

problem::BuiltInProblem for_stress_testing() {
  return {.options = {rotation_option("For Rotate: another turn than the problem set's.")},
          .open = [](const cli::Arguments& arguments, const judge::Host& host) {
            std::optional<SearchRules> rules = read_search_rules(arguments, host);
            return rules ? std::make_unique<Rotate>(std::move(*rules)) : nullptr;
          }};
}

}  // namespace joink::rotate_problem
