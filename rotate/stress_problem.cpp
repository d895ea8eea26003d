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
#include "search/problem/subject.hpp"
#include "solver/solver.hpp"
#include "validator/validate.hpp"

namespace joink::rotate_problem {
namespace {

using judge::Verdict;
using search::Failure;

std::string remark_on_small_boards(int exhausted) {
  if (exhausted == 4) return "That included every legal board up to N = 4.\n";
  if (exhausted == 3) {
    return "That included every legal board with N = 3, but not all with N = 4.\n";
  }
  return "That did not include every legal board up to N = 4.\n";
}

class Rotate : public search::Problem {
 public:
  Rotate(SearchRules rules, search::ProblemOptions options)
      : rules_(std::move(rules)), options_(std::move(options)) {}

  const judge::Package& package() const override { return rules_.package; }
  const judge::RunLimits& limits() const override { return rules_.limits; }

  std::string read_input(const std::string& path) const override {
    return format_input(read_cases(open_source(path)));
  }

  search::Validation validate(const std::string& input, search::Start /*start*/) const override {
    const Validation validation =
        joink::validate(text_source(input, "input"), {.limits = rules_.widest});
    if (validation.valid()) return {judge::Validity::Valid};
    return {judge::Validity::Invalid, validation.faults.front()};
  }

  search::Observation examine(judge::SubmissionWorker& submission, const std::string& input,
                              search::Start start) const override {
    const judge::TestCase test{.input = judge::Data(input),
                               .may_run_warm = start == search::Start::Warm};
    Failure failure;
    failure.result = submission.judge(test, [&](const judge::Data& output) {
      return check_output(input, output.bytes(), failure.wrong_case);
    });
    const judge::Usage cost = failure.result.usage;
    if (failure.result.verdict == Verdict::Accepted) return {.cost = cost};
    const bool is_malformed = failure.result.verdict == Verdict::WrongAnswer && !failure.wrong_case;
    failure.kind =
        is_malformed ? "malformed output (WA)" : search::describe_verdict(failure.result.verdict);
    failure.input = input;
    return {.failure = std::move(failure), .cost = cost};
  }

  search::Search search(search::Subject& subject, std::size_t most_inputs) override {
    std::atomic<std::int64_t> boards = 0;
    const auto counted_file = [&](std::size_t index, search::Oracle&) {
      const Cases cases = rules_.corpus.file(index);
      boards += std::ssize(cases);
      return search::Candidate{format_input(cases), "boards", search::Steps::Run};
    };
    search::Sweep sweep = subject.gate.sweep({most_inputs, counted_file});
    return {.failure = std::move(sweep.failure),
            .inputs = sweep.tried,
            .tally = count_of(boards, "board"),
            .remarks = remark_on_small_boards(rules_.corpus.exhausted_by(sweep.tried))};
  }

  void shrink(search::Subject& subject, const Failure& failure,
              const search::OnSmaller& on_smaller) override {
    shrink_boards(subject.gate, failure, rules_.corpus, on_smaller);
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

  search::Adoption adopt(const std::string& input, const std::string& name,
                         const std::string& purpose) override {
    return adopt_into_plan(*options_.adopter, options_.group, read_cases(text_source(input)), name,
                           purpose);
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

  SearchRules rules_;
  search::ProblemOptions options_;
};

}  // namespace

search::BuiltInProblem for_stress_testing() {
  return {.options = {rotation_option("For Rotate: another turn than the problem set's.")},
          .open = [](const judge::Host& host, const search::ProblemOptions& options,
                     const cli::Arguments& arguments) {
            std::optional<SearchRules> rules = read_search_rules(host, options, arguments);
            return rules ? std::make_unique<Rotate>(std::move(*rules), options) : nullptr;
          }};
}

}  // namespace joink::rotate_problem
