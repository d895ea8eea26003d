#include "problem/search/explorer.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "common/text/words.hpp"
#include "problem/layout/infer.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t batch_size = 24;
constexpr std::size_t small_bytes = 4000;  // Only inputs up to this size are kept for editing.
constexpr std::size_t most_kept = 300;
constexpr int most_inferences = 8;
constexpr std::size_t most_challenges = 64;

// Many validators let "007" pass for a number, so that does not show a field to be a word.
bool has_leading_zero(const std::string& input) {
  return std::ranges::any_of(split_words(input), [](const std::string& word) {
    return word.size() > 1 && word.front() == '0' && std::ranges::all_of(word, is_digit);
  });
}

}  // namespace

Explorer::Explorer(const std::vector<std::string>& examples, Dictionary dictionary,
                   bool has_validator, std::uint64_t seed)
    : dictionary_(std::move(dictionary)),
      has_validator_(has_validator),
      random_({seed}),
      lessons_(examples) {
  std::ranges::stable_sort(lessons_, {}, &std::string::size);
  std::size_t bytes = 0;
  for (const std::string& example : lessons_) {
    if (corpus_.empty() || example.size() <= small_bytes) corpus_.push_back(example);
    // A large example settles what small ones leave open, but takes long to go through.
    bytes += example.size();
    if (layout_examples_.empty() || bytes <= 100'000) {
      layout_examples_.push_back(example);
    }
  }
  infer_again();
}

void Explorer::infer_again() {
  ++inferences_;
  for (Guess& guess : infer_layouts(layout_examples_)) {
    const auto has_it = [&](const Hypothesis& known) {
      return known.model().layout() == guess.layout;
    };
    if (std::ranges::none_of(hypotheses_, has_it)) {
      hypotheses_.emplace_back(std::move(guess), lessons_, dictionary_);
    }
  }
}

std::vector<Hypothesis*> Explorer::by_weight() {
  std::vector<Hypothesis*> sorted;
  for (Hypothesis& hypothesis : hypotheses_) sorted.push_back(&hypothesis);
  std::ranges::stable_sort(sorted, std::greater(), &Hypothesis::weight);
  return sorted;
}

std::vector<const InputModel*> Explorer::models() const {
  std::multimap<double, const InputModel*, std::greater<>> sorted;
  for (const Hypothesis& hypothesis : hypotheses_) {
    sorted.emplace(hypothesis.weight(), &hypothesis.model());
  }
  std::vector<const InputModel*> models;
  for (const auto& [weight, model] : sorted) models.push_back(model);
  return models;
}

Hypothesis& Explorer::pick_hypothesis() {
  if (!has_validator_) return *by_weight().front();
  double total = 0;
  for (const Hypothesis& hypothesis : hypotheses_) total += hypothesis.weight();
  double rest = total * random_.below(1000) / 1000;
  for (Hypothesis& hypothesis : hypotheses_) {
    rest -= hypothesis.weight();
    if (rest < 0) return hypothesis;
  }
  return hypotheses_.front();
}

Number Explorer::draw_small_size() {
  return random_.pick(
      std::array{6, 8, 10, 12, 14, 16, 20, 25, 30, 40, 60, 100, 150, 300, 600, 2000});
}

Explorer::Proposal Explorer::propose_one(Number tokens, const std::string& input_to_edit) {
  Hypothesis& hypothesis = pick_hypothesis();
  if (has_validator_ && random_.one_in(hypothesis.has_doubtful_rules() ? 3 : 15)) {
    return {&hypothesis, hypothesis.plan_experiment(std::min<Number>(tokens, 60), random_)};
  }
  if (!hypothesis.prefers_composing(random_)) {
    return {&hypothesis, hypothesis.plan_edit(input_to_edit)};
  }
  return {&hypothesis, has_validator_ && random_.one_in(5)
                           ? hypothesis.plan_special_case(tokens, random_)
                           : hypothesis.plan_composition(tokens)};
}

// Half the time it favours later inputs of the corpus, which have been edited less.
const std::string& Explorer::pick_from_corpus() {
  const Range places{0, static_cast<Number>(corpus_.size() - 1)};
  const Number from_end =
      random_.coin() ? uniform_in(places, random_) : any_magnitude_in(places, random_);
  return corpus_[corpus_.size() - 1 - static_cast<std::size_t>(from_end)];
}

// A threshold or a longer input costs as much as a dozen plain inputs do.
Explorer::Proposal Explorer::propose_guided(int guidance) {
  Hypothesis& likeliest = *by_weight().front();
  if (random_.below(likeliest.composes_long() ? 200 : 20) < guidance) {
    return {&likeliest, likeliest.plan_growth(pick_from_corpus())};
  }
  if (random_.below(50) < guidance) {
    return {&likeliest, likeliest.plan_threshold(std::min<Number>(draw_small_size(), 40))};
  }
  Proposal proposal = propose_one(draw_small_size(), pick_from_corpus());
  if (guidance > 1 && proposal.plan.source != Hypothesis::Source::Experiment &&
      !random_.one_in(4)) {
    proposal.plan.guide = towards_rare_answers(guidance, tries_by_kind_of_answer_);
  }
  return proposal;
}

// The layouts take turns to raise a count. If that is valid, it refutes most of the others.
void Explorer::propose_challenges(std::vector<Proposal>& batch) {
  const std::vector<Hypothesis*> all = by_weight();
  for (int i = 0; i < 8 && challenges_ < most_challenges; ++i) {
    Hypothesis* const challenger = all[challenges_++ % all.size()];
    batch.push_back({challenger, challenger->plan_higher_count(random_)});
  }
}

std::vector<Explorer::Proposal> Explorer::propose(std::size_t most_bytes, int guidance) {
  std::vector<Proposal> batch;
  const Number most_tokens = std::min({most_bytes / bytes_per_token, largest_tokens,
                                       small_tokens + 8 * static_cast<Number>(tried_ * tried_)});
  // Slow inputs go first, so that the other jobs have the small ones to do meanwhile.
  budget_.plan_sizes(most_tokens, random_, [&](Number tokens) {
    Hypothesis& hypothesis = batch.empty() ? *by_weight().front() : pick_hypothesis();
    batch.push_back({&hypothesis, hypothesis.plan_large(tokens, has_validator_, random_)});
  });
  // The first batch leaves the limits alone, since a reference may be slow at them.
  if (has_validator_ && tried_ > 0) {
    if (tried_ >= next_probing_) {
      next_probing_ = 3 * tried_;
      // The right layout may have been crowded out by those that one small example allows.
      if (!by_weight().front()->is_proven() && inferences_ < most_inferences) {
        layout_examples_.push_back(corpus_.back());
        infer_again();
      }
      for (Hypothesis& hypothesis : hypotheses_) hypothesis.restart_probes();
    }
    std::ranges::move(propose_probes(budget_.is_deep_in_debt() ? medium_tokens : most_tokens),
                      std::back_inserter(batch));
  }
  if (has_validator_ && by_weight().front()->is_stuck() && tried_ > 0) propose_challenges(batch);
  for (const std::size_t end = std::max(batch_size, batch.size() + batch_size / 2);
       batch.size() < end;) {
    const bool is_guided = guidance > 0 && tried_ > 0 && most_tokens >= small_tokens;
    batch.push_back(
        is_guided ? propose_guided(guidance)
                  : propose_one(std::min(draw_small_size(), most_tokens), pick_from_corpus()));
  }
  return batch;
}

std::vector<Explorer::Proposal> Explorer::propose_trusted(std::size_t count,
                                                          std::size_t most_bytes) {
  const Number most_tokens = std::min(most_bytes / bytes_per_token, medium_tokens);
  std::vector<Proposal> batch;
  for (std::size_t i = 0; i < count; ++i) {
    Proposal proposal = propose_one(std::min(draw_small_size(), most_tokens), pick_from_corpus());
    if (i < count / batch_size && most_tokens > small_tokens) {
      proposal.plan = proposal.hypothesis->plan_large(
          draw_tokens(small_tokens, most_tokens, random_), true, random_);
    }
    if (proposal.hypothesis->can_trust(proposal.plan.source)) batch.push_back(std::move(proposal));
  }
  return batch;
}

std::vector<Explorer::Proposal> Explorer::propose_probes(Number largest_count) {
  std::vector<Proposal> batch;
  Hypothesis& likeliest = *by_weight().front();
  for (Hypothesis::Plan& plan : likeliest.plan_probes(corpus_, largest_count)) {
    batch.push_back({&likeliest, std::move(plan)});
  }
  return batch;
}

std::vector<Explorer::Proposal> Explorer::propose_smaller(const std::string& input) {
  std::vector<Proposal> batch;
  const Number tokens = std::min(
      static_cast<Number>(input.size()) / 2,
      static_cast<Number>(split_words(input).size()) * 2 + static_cast<Number>(input.size()) / 6);
  while (batch.size() < batch_size) {
    const Number size = random_.coin() ? draw_tokens(2, tokens + 2, random_)
                                       : size_in({2, std::ceil(tokens) + 2}, random_);
    batch.push_back(propose_one(size, input));
  }
  return batch;
}

void Explorer::learn(const std::vector<Proposal>& batch, const std::vector<Outcome>& outcomes) {
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    const auto& [input, objection, answer, was_skipped] = outcomes[i];
    if (was_skipped) continue;
    ++tried_;
    const std::size_t bytes = input ? input->size() : 0;
    const bool is_large = batch[i].plan.source == Hypothesis::Source::Large;
    budget_.pay_for(bytes, is_large && (!input || objection));
    if (!has_validator_) continue;
    // A long input that only follows the model has little to teach, and is slow to read.
    const bool is_dull = is_large && bytes > 50'000;
    if (input && !objection && !is_dull) learn_valid(*input, answer, &batch[i]);
    batch[i].hypothesis->learn_outcome(batch[i].plan, input, objection);
  }
  drop_refuted(true);
}

void Explorer::add_example(const std::string& input, const std::string& answer) {
  learn_valid(input, answer, nullptr);
  drop_refuted(false);
}

// A lenient validator takes line breaks anywhere, and a made-up input then refutes even the right
// layout. So one that has served well stays, beside any that are inferred from that input.
void Explorer::drop_refuted(bool spares_proven) {
  if (refuted_.empty()) return;
  const bool lost_likeliest = std::ranges::count(refuted_, by_weight().front()) > 0;
  hypotheses_.remove_if([&](const Hypothesis& hypothesis) {
    return std::ranges::count(refuted_, &hypothesis) > 0 &&
           !(spares_proven && hypothesis.is_proven());
  });
  refuted_.clear();
  if (lost_likeliest && inferences_ < most_inferences) infer_again();
}

void Explorer::learn_valid(const std::string& input, const std::string& answer,
                           const Proposal* source) {
  const bool is_small = input.size() <= small_bytes;
  const bool is_made_up = source != nullptr;
  bool has_taught = false;
  std::vector<Hypothesis*> misfits;
  for (Hypothesis& hypothesis : hypotheses_) {
    // Reading a large input under every layout would take longer than running it did.
    if (!is_small && is_made_up && source->hypothesis != &hypothesis) continue;
    const Hypothesis::Lesson lesson = hypothesis.learn_valid(input);
    has_taught |= lesson == Hypothesis::Lesson::Something;
    if (lesson == Hypothesis::Lesson::DoesNotFit &&
        std::ranges::count(refuted_, &hypothesis) == 0) {
      misfits.push_back(&hypothesis);
    }
  }
  if (!misfits.empty() && is_made_up && has_leading_zero(input)) return;
  std::ranges::copy(misfits, std::back_inserter(refuted_));
  const bool has_refuted = !misfits.empty() && (!is_made_up || inferences_ < most_inferences);
  if (has_refuted && (is_small || !is_made_up)) layout_examples_.push_back(input);
  if (has_refuted || (has_taught && is_small && lessons_.size() < most_kept)) {
    lessons_.push_back(input);
  }
  const bool has_grown = is_made_up && source->plan.source == Hypothesis::Source::Grown;
  if (is_small) consider_for_corpus(input, answer, has_taught || has_grown ? 2 : 20);
}

// An input with a new kind of answer is always kept, and any other one time in `rarity`.
void Explorer::consider_for_corpus(const std::string& input, const std::string& answer,
                                   int rarity) {
  const bool is_new_kind = tries_by_kind_of_answer_[kind_of_answer(answer)]++ == 0;
  if (corpus_.size() < most_kept && (is_new_kind || random_.one_in(rarity))) {
    corpus_.push_back(input);
  } else if (is_new_kind) {
    corpus_[corpus_.size() / 2 + random_.below(corpus_.size() / 2)] = input;
  }
}

bool Explorer::is_plausible(const std::string& input) const {
  const InputModel& model = *models().front();
  const std::optional<Document> document = read_document(model.layout(), input);
  if (!document) return false;
  for (FieldId field = 0; field < document->values.size(); ++field) {
    const FieldFacts& facts = model.facts(field);
    const Range& seen = facts.seen;
    const bool is_written = model.layout().fields[field].kind == Field::Kind::Numeric;
    const auto is_outside = [&](const Value& value) {
      return value.number < std::min<Number>(seen.low, 1) || value.number > seen.high ||
             (is_written && decimals_of(document->token(value.place)) > facts.decimals);
    };
    if (!seen.is_empty() && std::ranges::any_of(document->values[field], is_outside)) return false;
  }
  return std::ranges::all_of(model.rules(), [&](const Rule& rule) {
    return rule.confidence <= 0 || obeys(*document, rule);
  });
}

}  // namespace joink::problem
