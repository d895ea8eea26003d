// A problem whose programs are functions, so that a whole search runs inside a test.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/text/words.hpp"
#include "search/engine/engine.hpp"

namespace joink::search {

using Row = std::vector<std::int64_t>;
using Rows = std::vector<Row>;

// A word that is no whole number becomes one that no validator of these tests allows.
inline Rows rows_of(const std::string& input) {
  Rows rows;
  for (const std::string& line : split_lines(input)) {
    Row& row = rows.emplace_back();
    for (const std::string& word : split_words(line)) {
      row.push_back(parse_integer(word).value_or(-1'000'000'007));
    }
  }
  return rows;
}

inline bool within(std::int64_t value, std::int64_t low, std::int64_t high) {
  return low <= value && value <= high;
}

// Its validator gives no reasons.
struct PlayedProblem {
  std::function<bool(const Rows&)> is_valid;  // Without this, there is no validator.
  std::function<std::int64_t(const Rows&)> solve;
  std::function<bool(const Rows&)> fails;  // It says whether the submission does.
  std::function<void(const std::string&)> on_run;
  std::function<Seconds(const Rows&)> cost;  // The submission is said to take this long.

  // It has time enough that no clock cuts in.
  std::unique_ptr<Gate> gate(int jobs = 1) const;

  EngineOptions options(std::vector<std::string> examples, std::uint64_t seed = 1) const {
    return {.seed = seed,
            .examples = std::move(examples),
            .can_validate = is_valid != nullptr,
            .has_answers = solve != nullptr};
  }
};

class PlayedExaminer : public Examiner {
 public:
  explicit PlayedExaminer(const PlayedProblem& problem) : problem_(problem) {}

  Validation validate(const std::string& input) override {
    if (!problem_.is_valid) return {Validity::Unknown};
    const Rows rows = rows_of(input);
    return !rows.empty() && problem_.is_valid(rows) ? Validation{Validity::Valid}
                                                    : Validation{Validity::Invalid, "no"};
  }

  std::optional<std::string> answer(const std::string& input) override {
    return problem_.solve ? std::to_string(problem_.solve(rows_of(input))) : "";
  }

  Observation examine(const std::string& input) override {
    if (problem_.on_run) problem_.on_run(input);
    Observation observation{.answer = *answer(input)};
    if (problem_.cost) observation.cost.cpu = problem_.cost(rows_of(input));
    if (problem_.fails && problem_.fails(rows_of(input))) {
      observation.failure = Failure{.input = input, .kind = "WA"};
    }
    return observation;
  }

 private:
  const PlayedProblem& problem_;
};

inline std::unique_ptr<Gate> PlayedProblem::gate(int jobs) const {
  std::vector<std::unique_ptr<Examiner>> examiners(jobs);
  for (std::unique_ptr<Examiner>& examiner : examiners) {
    examiner = std::make_unique<PlayedExaminer>(*this);
  }
  auto gate = std::make_unique<Gate>(std::move(examiners));
  gate->allow(Seconds(1e6));
  return gate;
}

}  // namespace joink::search
