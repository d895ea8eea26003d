#include "search/learn/learner.hpp"

#include <algorithm>
#include <utility>

#include "common/text/words.hpp"
#include "constraints/draw/number_style.hpp"
#include "constraints/rules/learning.hpp"
#include "search/document/outline_guess.hpp"
#include "search/learn/infer.hpp"

namespace joink::search {
namespace {

constexpr int most_inferences = 8;
constexpr std::size_t most_lessons = 300;
// A large example settles what small ones leave open, but takes long to go through.
constexpr std::size_t most_example_bytes = 100'000;
// The formats of a longer example are inferred from a miniature, and few of them are learnt.
constexpr std::size_t most_bytes_to_infer_from = 500'000;
constexpr std::size_t most_formats_of_miniature = 2;

// Many validators let "007" or "-0" pass for a number, so that does not show a field to be a word.
bool has_leading_zero(const std::string& input) {
  return std::ranges::any_of(split_words(input), [](const std::string& word) {
    return word.size() > 1 && !number_of(word) && parse_integer(word);
  });
}

bool has_long_numeral(const std::string& input) {
  return std::ranges::any_of(split_words(input), [](const std::string& word) {
    return !word.starts_with('0') && !number_of(word) && std::ranges::all_of(word, is_digit);
  });
}

std::vector<Guess> formats_of(const std::vector<std::string>& examples) {
  if (examples.size() > 1 || examples.front().size() <= most_bytes_to_infer_from) {
    return infer_formats(examples);
  }
  std::vector<Guess> formats;
  std::vector<Guess> guesses = infer_formats({miniature_of(examples.front())});
  for (Guess& guess : guesses) {
    if (&guess == &guesses.back() || (formats.size() < most_formats_of_miniature &&
                                      read_outline(guess.format, examples.front()))) {
      formats.push_back(std::move(guess));
    }
  }
  return formats.size() > 1 ? std::move(formats) : infer_formats(examples);
}

}  // namespace

Learner::Learner(std::vector<std::string> examples, std::vector<std::string> keywords)
    : keywords_(std::move(keywords)),
      lessons_(std::move(examples)),
      inferences_left_(most_inferences) {
  std::ranges::stable_sort(lessons_, {}, &std::string::size);
  std::size_t bytes = 0;
  for (const std::string& example : lessons_) {
    bytes += example.size();
    if (format_examples_.empty() || bytes <= most_example_bytes) {
      format_examples_.push_back(example);
    }
  }
  infer();
}

Learner::Learner(Constraints given) {
  hypotheses_.emplace_back(given_beliefs(std::move(given)), 0, next_id_++);
}

void Learner::infer() {
  if (inferences_left_ == 0) return;
  --inferences_left_;
  for (Guess& guess : formats_of(format_examples_)) {
    const auto has_it = [&](const Hypothesis& known) {
      return known.beliefs.format().has_format_of(guess.format);
    };
    if (std::ranges::any_of(hypotheses_, has_it)) continue;
    hypotheses_.emplace_back(learn_beliefs(std::move(guess.format), lessons_, keywords_),
                             guess.cost, next_id_++);
  }
}

void Learner::infer_again_with(const std::string& input) {
  format_examples_.push_back(input);
  infer();
}

Hypothesis& Learner::likeliest() {
  return *std::ranges::max_element(hypotheses_, {}, &Hypothesis::likelihood);
}

std::vector<Hypothesis*> Learner::by_weight() {
  std::vector<Hypothesis*> sorted;
  for (Hypothesis& hypothesis : hypotheses_) sorted.push_back(&hypothesis);
  std::ranges::stable_sort(sorted, std::greater(), &Hypothesis::weight);
  return sorted;
}

Hypothesis& Learner::pick(Random& random) {
  double total = 0;
  for (const Hypothesis& hypothesis : hypotheses_) total += hypothesis.weight();
  double rest = total * share_below_one(random);
  for (Hypothesis& hypothesis : hypotheses_) {
    rest -= hypothesis.weight();
    if (rest < 0) return hypothesis;
  }
  return hypotheses_.front();
}

bool Learner::teach(const std::string& input, const Hypothesis* author) {
  if (hypotheses_.front().beliefs.are_given()) return false;
  const bool is_small = input.size() <= small_bytes;
  const bool is_made_up = author != nullptr;
  bool has_taught = false;
  std::vector<std::size_t> misfits;
  for (Hypothesis& hypothesis : hypotheses_) {
    // Reading a large input under every format would take longer than running it did.
    if (!is_small && is_made_up && author != &hypothesis) continue;
    const Beliefs::Lesson lesson = hypothesis.beliefs.learn_valid(input);
    has_taught |= lesson == Beliefs::Lesson::Something;
    if (lesson == Beliefs::Lesson::DoesNotFit && !refuted_.contains(hypothesis.id)) {
      misfits.push_back(hypothesis.id);
    }
  }
  if (!misfits.empty() && is_made_up && has_leading_zero(input)) return false;
  refuted_.insert(misfits.begin(), misfits.end());
  has_met_long_numeral_ |= !misfits.empty() && has_long_numeral(input);
  const bool has_refuted = !misfits.empty() && (!is_made_up || inferences_left_ > 0);
  if (has_refuted && (is_small || !is_made_up)) format_examples_.push_back(input);
  if (has_refuted || (has_taught && is_small && lessons_.size() < most_lessons)) {
    lessons_.push_back(input);
  }
  return has_taught;
}

bool Learner::learn(const std::string& input, const Hypothesis& author) {
  return teach(input, &author);
}

bool Learner::add_example(const std::string& input) {
  const bool has_taught = teach(input, nullptr);
  drop(false);
  return has_taught;
}

// A lenient validator takes line breaks anywhere, and a made-up input then refutes even the right
// format. So one that has served well stays, beside any that are inferred from that input.
void Learner::drop_refuted() { drop(true); }

void Learner::drop(bool spares_proven) {
  if (refuted_.empty()) return;
  const bool loses_likeliest = refuted_.contains(likeliest().id);
  for (Hypothesis& hypothesis : hypotheses_) {
    hypothesis.is_outgrown |= has_met_long_numeral_ && refuted_.contains(hypothesis.id);
  }
  hypotheses_.remove_if([&](const Hypothesis& hypothesis) {
    return refuted_.contains(hypothesis.id) && !(spares_proven && hypothesis.is_proven());
  });
  refuted_.clear();
  if (loses_likeliest) infer();
}

}  // namespace joink::search
