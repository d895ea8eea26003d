#include "constraints/draw/beliefs.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>
#include <utility>

#include "constraints/draw/tokens.hpp"
#include "constraints/tree/reader.hpp"

namespace joink::constraints {
namespace {

constexpr std::size_t most_known_words = 50;
constexpr std::size_t longest_known_word = 200;

bool learn_number(FieldFacts& facts, Number number, int decimals) {
  const bool is_new =
      number < facts.seen.low || number > facts.seen.high || decimals > facts.decimals;
  if (facts.seen.is_empty()) facts.first = number;
  facts.fewest_decimals = std::min(facts.fewest_decimals, decimals);
  facts.decimals = std::max(facts.decimals, decimals);
  facts.low_is_limit = facts.low_is_limit && number >= facts.seen.low;
  facts.high_is_limit = facts.high_is_limit && number <= facts.seen.high;
  facts.seen = {std::min(facts.seen.low, number), std::max(facts.seen.high, number)};
  return is_new;
}

bool learn_letters(FieldFacts& facts, std::string_view word) {
  if (facts.words.size() < most_known_words && word.size() < longest_known_word &&
      std::ranges::count(facts.words, word) == 0) {
    facts.words.emplace_back(word);
  }
  const std::size_t known = facts.alphabet.size();
  for (std::size_t at = 0;
       (at = word.find_first_not_of(facts.alphabet, at)) != std::string::npos;) {
    facts.alphabet.insert(std::ranges::lower_bound(facts.alphabet, word[at]), word[at]);
  }
  return facts.alphabet.size() > known;
}

// Passes on each number, length and word of an input.
class ValueListener : public Listener {
 public:
  using OnNumber = std::function<void(FieldId, Number, int decimals)>;
  using OnWord = std::function<void(FieldId, std::string_view)>;

  ValueListener(const Constraints& format, OnNumber on_number, OnWord on_word)
      : format_(format), on_number_(std::move(on_number)), on_word_(std::move(on_word)) {}

  void read(std::string_view input) {
    std::string store;
    Reader(Cursor(with_last_line_ended(input, store)), nullptr, this).read_all(format_);
  }

  void on_token(NodeId id, std::string_view token, const Values& values) override {
    const Node& node = format_.nodes[id];
    if (node.kind != Node::Kind::Field) return;
    if (format_.fields[node.field].kind == Field::Kind::Numeric) {
      on_number_(node.field, values.latest[node.field].number.approximately(), decimals_of(token));
    } else {
      on_word_(node.field, token);
      on_repeat_end(id, token.size());
    }
  }

  void on_repeat_end(NodeId repeat, std::size_t size) override {
    const Count& count = format_.nodes[repeat].count;
    if (count.is_free) on_number_(count.length.id, size, 0);
  }

 private:
  const Constraints& format_;
  OnNumber on_number_;
  OnWord on_word_;
};

struct ExcusesEverything : Listener {
  bool excuses(const Rule& /*broken*/) override { return true; }
};

}  // namespace

std::string_view with_last_line_ended(std::string_view input, std::string& store) {
  return input.empty() || input.ends_with('\n') ? input : store.assign(input).append("\n");
}

std::string FieldFacts::token_for(Number value) const {
  std::string token = token_of(value, decimals);
  for (int left = decimals; left > fewest_decimals && token.ends_with('0'); --left) {
    token.pop_back();
  }
  if (token.ends_with('.')) token.pop_back();
  return token;
}

Beliefs::Beliefs(Constraints constraints)
    : format_(std::move(constraints)), facts_(format_.fields.size()) {
  for (FieldId id = 0; id < facts_.size(); ++id) {
    facts_[id].is_count = format_.is_count(id);
    facts_[id].is_single = format_.is_single(id);
  }
  for (const std::shared_ptr<const Rule>& rule : format_.rules) add({rule, confidence::certain});
  if (!are_given()) return;
  for (FieldId id = 0; id < facts_.size(); ++id) {
    const Field& field = format_.fields[id];
    FieldFacts& facts = facts_[id];
    if (field.kind != Field::Kind::Word) facts.seen = field.range;
    facts.first = field.range.low;
    facts.low_is_limit = facts.high_is_limit = true;
    facts.decimals = field.kind == Field::Kind::Numeric ? field.decimals : 0;
    facts.fewest_decimals = 0;
  }
  for (const Rule* rule : format_.all_rules()) rule->choose_letters(facts_[rule->field].alphabet);
  for (FieldFacts& facts : facts_) std::ranges::sort(facts.alphabet);
}

void Beliefs::refute_guesses() {
  const auto guesses = std::ranges::stable_partition(
      held_, [](const Belief& belief) { return belief.confidence == confidence::certain; });
  std::ranges::move(guesses, std::back_inserter(refuted_));
  held_.erase(guesses.begin(), guesses.end());
}

Rules Beliefs::rules_in_force() const {
  Rules rules;
  for (const Belief& belief : held_) {
    if (!belief.is_dormant()) rules.push_back(belief.rule.get());
  }
  return rules;
}

Wishes Beliefs::wishes_for(FieldId field) const {
  Wishes wishes;
  for (const Rule* rule : rules_in_force()) {
    if (rule->field == field) rule->wish(wishes);
  }
  return wishes;
}

bool Beliefs::is_bounded_by(FieldId field, FieldId other, Side side) const {
  return std::ranges::any_of(held_, [&](const Belief& belief) {
    const std::optional<Tie> tie = belief.rule->field == field ? belief.rule->tie() : std::nullopt;
    return tie && tie->side == side && tie->other == other;
  });
}

std::optional<std::vector<std::size_t>> Beliefs::broken_by(std::string_view input) const {
  Rules rules;
  for (const Belief& belief : held_) rules.push_back(belief.rule.get());
  RuleTracker tracker(format_, rules);
  ExcusesEverything listener;
  std::string store;
  if (!Reader(Cursor(with_last_line_ended(input, store)), &tracker, &listener).read_all(format_)) {
    return std::nullopt;
  }
  std::vector<std::size_t> broken;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    if (tracker.all()[i].is_broken) broken.push_back(i);
  }
  return broken;
}

Beliefs::Lesson Beliefs::learn_valid(std::string_view input) {
  const std::optional<std::vector<std::size_t>> broken = broken_by(input);
  if (!broken) return Lesson::DoesNotFit;
  for (const std::size_t index : *broken) refuted_.push_back(std::exchange(held_[index], {}));
  std::erase_if(held_, [](const Belief& belief) { return !belief.rule; });
  bool has_learnt = !broken->empty();
  ValueListener(
      format_,
      [&](FieldId field, Number number, int decimals) {
        has_learnt |= learn_number(facts_[field], number, decimals);
      },
      [&](FieldId field, std::string_view word) {
        has_learnt |= learn_letters(facts_[field], word);
      })
      .read(input);
  return has_learnt ? Lesson::Something : Lesson::Nothing;
}

// A dormant rule is blamed only where no other is broken.
void Beliefs::learn_refused(std::string_view input) {
  std::vector<std::size_t> broken = broken_by(input).value_or(std::vector<std::size_t>());
  const auto is_dormant = [&](std::size_t index) { return held_[index].is_dormant(); };
  if (!std::ranges::all_of(broken, is_dormant)) std::erase_if(broken, is_dormant);
  for (const std::size_t index : broken) {
    held_[index].confidence += 1 / static_cast<double>(broken.size());
  }
}

void Beliefs::note_test_of(const Rule& rule) {
  for (Belief& belief : held_) {
    if (belief.rule.get() == &rule) belief.confidence += confidence::slight;
  }
}

bool Beliefs::is_plausible(std::string_view input) const {
  const std::optional<std::vector<std::size_t>> broken = broken_by(input);
  const auto is_doubted = [&](std::size_t index) {
    return held_[index].confidence <= confidence::none;
  };
  if (!broken || !std::ranges::all_of(*broken, is_doubted)) return false;
  bool is_within = true;
  const auto check = [&](FieldId field, Number number, int decimals) {
    const FieldFacts& facts = facts_[field];
    is_within &= facts.seen.is_empty() || (number >= std::min<Number>(facts.seen.low, 1) &&
                                           number <= facts.seen.high && decimals <= facts.decimals);
  };
  ValueListener(format_, check, [](FieldId, std::string_view) {}).read(input);
  return is_within;
}

}  // namespace joink::constraints
