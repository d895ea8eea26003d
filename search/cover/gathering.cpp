#include "search/cover/gathering.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/words.hpp"
#include "search/document/description.hpp"

namespace joink::search {
namespace {

constexpr double share_of_study = 0.25;
constexpr double share_for_small_inputs = 0.55;
constexpr std::size_t small_inputs_per_large_one = 100;
constexpr std::size_t most_bytes_in_pool = std::size_t{200} << 20U;
constexpr std::size_t blueprints_in_batch = 32;
constexpr std::size_t promoted_in_batch = 2;
constexpr Number tokens_of_sketch = 2000;
constexpr Number telling_growth_of_answer = 1.2L;
// Each pack is made of inputs of up to so many bytes.
constexpr std::array<std::size_t, 4> packed_sizes = {30, 80, 300, 2000};
constexpr std::size_t packs_of_each_size = 3;
constexpr std::size_t most_packed_bytes = 200'000;

class AnsweringExaminer : public Examiner {
 public:
  explicit AnsweringExaminer(const Referee& referee) : referee_(referee) {}

  Validation validate(const std::string& input) override {
    return referee_.validate(input, Start::Warm);
  }
  Validation validate_afresh(const std::string& input) override { return referee_.validate(input); }
  std::optional<std::string> answer(const std::string& input) override {
    return referee_.answer(input);
  }
  Observation examine(const std::string& input) override { return observe(input, Start::Warm); }
  Observation examine_afresh(const std::string& input) override {
    return observe(input, Start::Fresh);
  }

 private:
  Observation observe(const std::string& input, Start start) const {
    judge::TestCase test = referee_.test_for(input, start);
    std::optional<Failure> failure = referee_.fill_in_answer(input, test);
    const bool is_late = failure && failure->result.verdict == judge::Verdict::TimeLimit;
    return {.answer = test.answer.bytes(),
            .failure = std::move(failure),
            .start = is_late ? Start::Fresh : start};
  }

  const Referee& referee_;
};

// Returns the field, if the input is a count on a line of its own and then so many like parts.
std::optional<FieldId> counter_of_cases(const Constraints& format) {
  const std::vector<NodeId>& parts = format.nodes[Constraints::root].children;
  if (parts.size() != 2 || format.nodes[parts[0]].children.size() != 1) return std::nullopt;
  const Node& first = format.nodes[format.nodes[parts[0]].children.front()];
  const Node& rest = format.nodes[parts[1]];
  const bool is_counted = first.kind == Node::Kind::Field && rest.kind == Node::Kind::Repeat &&
                          rest.count.length == value_of(first.field);
  return is_counted ? std::optional(first.field) : std::nullopt;
}

// Joins as many of the inputs as the limit on their cases allows.
std::string packed(std::span<const std::string> inputs, Number most_cases) {
  std::string body;
  Number cases = 0;
  for (const std::string& input : inputs) {
    const std::size_t end = input.find('\n');
    const Number more = number_of(input.substr(0, end)).value_or(infinite);
    if (cases + more > most_cases || body.size() > most_packed_bytes) continue;
    cases += more;
    body += input.substr(end + 1);
  }
  return token_of(cases) + "\n" + body;
}

class Gatherer {
 public:
  Gatherer(AnyProblem& problem, Pool& pool, Gate& gate, std::size_t most_bytes)
      : referee_(problem.referee()),
        pool_(pool),
        gate_(gate),
        engine_(problem.start_search(gate, {})),
        most_bytes_(most_bytes) {
    problem.study(share_of_study * gate.time_allowed());
  }

  Harvest run(std::size_t most_inputs) {
    while (gate_.time_used() < share_for_small_inputs * gate_.time_allowed() && gate_.has_time() &&
           gate_.counters().passed < most_inputs && !engine_.is_exhausted()) {
      note(engine_.run_batch(gate_, goal()));
    }
    if (state_.learner) {
      pack_cases();
      for (std::size_t tried = 0;
           tried * small_inputs_per_large_one < most_inputs && gate_.has_time();
           tried += promoted_in_batch) {
        write_at_the_limits();
      }
    }
    cli::throw_if_interrupted();
    return {&engine_, std::move(jury_failure_), gate_.counters()};
  }

 private:
  Goal goal() {
    return {.most_bytes = std::min(most_bytes_, referee_.reach.most_bytes),
            .is_worth_trying =
                [this](const std::string& input) {
                  return input.size() <= most_bytes_ && referee_.reach.holds(input);
                },
            .is_wanted =
                [this](const Failure& failure) {
                  return !jury_failure_ || failure.result.verdict == judge::Verdict::TimeLimit;
                },
            .on_pass = [this](const Trial& trial) { keep(trial); }};
  }

  void note(std::optional<Failure> failure) {
    if (!failure) return;
    if (failure->result.verdict == judge::Verdict::TimeLimit) {
      referee_.reach.keep_below(failure->input);
    }
    if (!jury_failure_) jury_failure_ = std::move(failure);
  }

  void keep(const Trial& trial) {
    const std::string& input = *trial.input;
    if (trial.observation.validation.validity != Validity::Valid ||
        (input.size() > most_packed_bytes && bytes_kept_ > most_bytes_in_pool)) {
      return;
    }
    Specimen& specimen = pool_.specimens.emplace_back(referee_.test_for(input, Start::Warm));
    specimen.test.answer = judge::Data(trial.observation.answer);
    bytes_kept_ += specimen.bytes();
  }

  // Returns the trial of each input, up to one that the reference fails.
  std::vector<Trial> try_each(
      std::size_t count, std::string_view source,
      const std::function<std::optional<std::string>(std::size_t, Oracle&)>& make) {
    const Goal wanted = goal();
    std::vector<Trial> trials;
    note(gate_
             .sweep({.count = count,
                     .candidate =
                         [&](std::size_t index, Oracle& oracle) {
                           std::optional<std::string> input = make(index, oracle);
                           if (input && !wanted.is_worth_trying(*input)) input.reset();
                           return Candidate{std::move(input), source};
                         },
                     .is_wanted = wanted.is_wanted,
                     .on_trial = [&](Trial trial) { trials.push_back(std::move(trial)); }})
             .failure);
    for (const Trial& trial : trials) {
      if (trial.has_passed()) keep(trial);
    }
    return trials;
  }

  // A pack is halved until it keeps any limit on a sum.
  void pack_cases() {
    const Beliefs& beliefs = state_.learner->likeliest().beliefs;
    const std::optional<FieldId> counter = counter_of_cases(beliefs.format());
    if (!counter) return;
    std::vector<std::vector<std::string>> parts(packed_sizes.size() * packs_of_each_size);
    for (const Specimen& specimen : pool_.specimens) {
      const auto* const size = std::ranges::lower_bound(packed_sizes, specimen.test.input.size());
      if (size == packed_sizes.end()) continue;
      parts[(size - packed_sizes.begin()) * packs_of_each_size + random_.below(packs_of_each_size)]
          .push_back(specimen.test.input.bytes());
    }
    try_each(parts.size(), "pack",
             [&](std::size_t index, Oracle& oracle) -> std::optional<std::string> {
               for (std::span<const std::string> some = parts[index]; some.size() > 1;
                    some = some.first(some.size() / 2)) {
                 std::string input = packed(some, beliefs.facts(*counter).seen.high);
                 if (!oracle.refuses(input)) return input;
               }
               return std::nullopt;
             });
  }

  // These are the ways in which a blueprint may differ from those that were written at the limits.
  static std::vector<std::string> marks_of(const Blueprint& blueprint, const Constraints& format,
                                           const Trial& sketch) {
    std::vector<std::string> marks = {kind_of_answer(sketch.observation.answer), "sizes"};
    const std::vector<FieldPortrait> fields = portray(format, *sketch.input);
    for (FieldId id = 0; id < fields.size(); ++id) {
      if (format.is_count(id)) {
        marks[1] += blueprint.fields.empty()                       ? "="
                    : blueprint.fields[id].scale <= Scale::Largest ? "+"
                                                                   : "-";
      } else if (fields[id].values > 0) {
        marks.push_back(fmt::format("{} {} {}", id, fields[id].trait.name,
                                    std::ilogb(1 + std::abs(fields[id].range.high)) / 8));
      }
    }
    return marks;
  }

  // Small sketches show which blueprints are valid, large, and unlike those so far, and which
  // gives the largest answer.
  void write_at_the_limits() {
    const Beliefs& beliefs = state_.learner->likeliest().beliefs;
    std::vector<Blueprint> blueprints;
    while (blueprints.size() < blueprints_in_batch) {
      blueprints.push_back(with_largest_answer_ && random_.one_in(3)
                               ? mutated(*with_largest_answer_, beliefs.format(), random_)
                               : any_blueprint(state_, random_));
    }
    const auto writing = [&](const std::vector<Blueprint>& chosen, Number tokens) {
      return [&, tokens](std::size_t index, Oracle&) {
        return compose_by(chosen[index], tokens, beliefs, state_.options.dictionary);
      };
    };
    const std::vector<Trial> sketches =
        try_each(blueprints.size(), "sketch", writing(blueprints, tokens_of_sketch));
    std::map<std::size_t, std::vector<std::string>> marks;
    const Number record = largest_answer_;
    for (std::size_t i = 0; i < sketches.size(); ++i) {
      if (!sketches[i].has_passed()) continue;
      marks[i] = marks_of(blueprints[i], beliefs.format(), sketches[i]);
      const Number answer = largest_magnitude_in(sketches[i].observation.answer);
      if (answer > largest_answer_) with_largest_answer_ = blueprints[i];
      largest_answer_ = std::max(largest_answer_, answer);
    }
    const auto novelty = [&](const auto& entry) {
      double sum = 0;
      for (const std::string& mark : entry.second) sum += 1.0 / (1 + times_marked_[mark]);
      return sum * std::sqrt(sketches[entry.first].input->size());
    };
    std::vector<Blueprint> promoted;
    if (largest_answer_ > telling_growth_of_answer * record) {
      promoted = {with_largest_answer_.value_or(Blueprint())};
    }
    while (promoted.size() < promoted_in_batch && !marks.empty()) {
      const auto best = marks.extract(std::ranges::max_element(marks, {}, novelty));
      for (const std::string& mark : best.mapped()) ++times_marked_[mark];
      promoted.push_back(blueprints[best.key()]);
    }
    constexpr Number most_bytes_per_token = 8;
    try_each(promoted.size(), "limits",
             writing(promoted, std::min(largest_tokens, goal().most_bytes / most_bytes_per_token)));
  }

  Referee& referee_;
  Pool& pool_;
  Gate& gate_;
  Engine& engine_;
  State& state_ = engine_.state();
  Random random_{{state_.options.seed, 2}};
  std::size_t most_bytes_;
  std::size_t bytes_kept_ = 0;
  std::map<std::string, int> times_marked_;
  Number largest_answer_ = 0;  // This is among the sketches.
  std::optional<Blueprint> with_largest_answer_;
  std::optional<Failure> jury_failure_;
};

}  // namespace

Harvest gather(AnyProblem& problem, Pool& pool, const SearchBounds& bounds, std::size_t most_bytes,
               const ShowProgress& show) {
  std::vector<std::unique_ptr<Examiner>> examiners(
      problem.programs().host.settings().jobs_within(problem.limits()));
  for (std::unique_ptr<Examiner>& examiner : examiners) {
    examiner = std::make_unique<AnsweringExaminer>(problem.referee());
  }
  Gate gate(std::move(examiners));
  begin_search(gate, bounds.search, show);
  Harvest harvest = Gatherer(problem, pool, gate, most_bytes).run(bounds.files);
  problem.pass_on_warnings();
  return harvest;
}

}  // namespace joink::search
