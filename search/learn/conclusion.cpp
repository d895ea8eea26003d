#include "search/learn/conclusion.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/words.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"
#include "constraints/notation/print.hpp"
#include "constraints/rules/families.hpp"
#include "search/generate/compose.hpp"

namespace joink::search {
namespace {

constexpr int tries_to_break_rule = 150;
constexpr std::size_t most_round_digits = 4;
constexpr int refusals_to_confirm = 4;
constexpr std::array<Number, 5> tokens_of_witness = {6, 10, 16, 30, 60};

const char* names_for(const Constraints& format, FieldId id) {
  const Field& field = format.fields[id];
  if (field.kind == Field::Kind::Word) return "s w";
  if (format.counts_cases(id)) return "t";
  if (format.is_count(id)) return "n m k q";
  if (format.array_of(id)) return "a b c d";
  if (format.is_single(id)) return id == 0 ? "n" : "k x y z p r";
  return "u v w x y z";
}

enum class Need { Needed, Implied, Refuted };

// A rule is needed if it says something that the others do not, and that the validator asks for.
// The witnesses against it keep to the ranges that were seen, since those are printed too.
Need need_for(const Beliefs& beliefs, const Rules& kept, const Belief& belief,
              const Refuses& refuses, Random& random) {
  const Rule* const rule = belief.rule.get();
  Rules others = kept;
  std::erase(others, rule);
  const auto is_other = [&](std::size_t index) {
    return std::ranges::count(others, beliefs.held()[index].rule.get()) > 0;
  };
  const auto is_it = [&](std::size_t index) { return beliefs.held()[index].rule.get() == rule; };
  int refusals = 0;
  for (int tries = 0; tries < tries_to_break_rule && refusals < refusals_to_confirm; ++tries) {
    const std::optional<std::string> input =
        compose(beliefs, {random.pick(tokens_of_witness), others}, {}, random);
    const std::optional<std::vector<std::size_t>> broken =
        input ? beliefs.broken_by(*input) : std::nullopt;
    if (!broken || std::ranges::any_of(*broken, is_other) || std::ranges::none_of(*broken, is_it)) {
      continue;
    }
    if (refuses && !refuses(*input).value_or(belief.confidence >= confidence::strong)) {
      return Need::Refuted;
    }
    ++refusals;
  }
  return refusals > 0 ? Need::Needed : Need::Implied;
}

// That a graph is connected implies that n bounds its vertices, and yet they need a bound to be
// printed with. So a field whose own limit is unknown keeps the tightest one.
void keep_ceilings(const Beliefs& beliefs, Rules implied, Rules& kept) {
  const auto ceiling_of = [&](const Rule* rule) {
    const std::optional<Tie> tie = rule->tie();
    const bool is_ceiling =
        tie && tie->side == Side::Upper && tie->other && beliefs.facts(*tie->other).is_single;
    return is_ceiling ? beliefs.facts(*tie->other).seen.high + tie->offset : infinite;
  };
  std::ranges::stable_sort(implied, {}, ceiling_of);
  for (const Rule* rule : implied) {
    const FieldFacts& facts = beliefs.facts(rule->field);
    const auto bounds_it = [&](const Rule* other) {
      return other->field == rule->field && ceiling_of(other) < infinite;
    };
    if (bounds_it(rule) && !facts.high_is_limit && !facts.is_single &&
        std::ranges::none_of(kept, bounds_it)) {
      kept.push_back(rule);
    }
  }
}

// The less plausible of two rules that say the same is the first to go.
Rules needed_rules(const Beliefs& beliefs, const Refuses& refuses) {
  std::vector<Belief> candidates = beliefs.held();
  std::erase_if(candidates, [&](const Belief& belief) {
    return refuses ? belief.is_dormant() : belief.confidence < confidence::strong;
  });
  Rules kept;
  for (const Belief& belief : candidates) kept.push_back(belief.rule.get());
  std::ranges::stable_sort(candidates, {}, [](const Belief& belief) {
    return std::tuple(!belief.is_positional, belief.rule->tie().has_value(), belief.confidence);
  });
  Random random({1});
  Rules implied;
  for (const Belief& belief : candidates) {
    const Rule* const rule = belief.rule.get();
    if (belief.confidence == confidence::certain) continue;
    const Need need = need_for(beliefs, kept, belief, refuses, random);
    if (need != Need::Needed) std::erase(kept, rule);
    if (need == Need::Implied) implied.push_back(rule);
  }
  keep_ceilings(beliefs, implied, kept);
  return kept;
}

// Whether the rule is printed as a bound on this side of its field.
bool is_bound(const Constraints& format, const Rule& rule, Side side) {
  Printout printout(format);
  rule.print(printout);
  return !printout.limits_of(rule.field, side).values.empty();
}

// Whether a bound by an index or by another field keeps its own field from passing the range.
bool keeps_within(const Rule& bound, Range range, const Beliefs& beliefs) {
  const std::optional<Tie> tie = bound.tie();
  if (!tie) return false;
  if (!tie->other) return true;
  const Range theirs = beliefs.facts(*tie->other).seen;
  if (tie->side == Side::Upper) return theirs.high + tie->offset <= range.high;
  return (tie->is_negated ? -theirs.high : theirs.low) + tie->offset >= range.low;
}

// A constant says nothing more where another field bounds this one as tightly. Returns whether the
// bound is a guess.
bool add_limit(Constraints& format, const Beliefs& beliefs, FieldId id, Side side) {
  const FieldFacts& facts = beliefs.facts(id);
  const bool is_upper = side == Side::Upper;
  const bool is_known = is_upper ? facts.high_is_limit
                                 : facts.low_is_limit || (facts.is_count && facts.seen.low == 0);
  const Range seen = facts.seen.is_empty() ? Range{1, 1} : facts.seen;
  for (const Rule* rule : format.all_rules()) {
    if (rule->field == id && is_bound(format, *rule, side) &&
        (!is_known || keeps_within(*rule, seen, beliefs))) {
      return false;
    }
  }
  const Number limit = is_upper                          ? seen.high
                       : is_known || facts.high_is_limit ? seen.low
                                                         : std::min<Number>(seen.low, 1);
  format.rules.push_back(constant_bound(format, id, side, exact_of(limit, facts.decimals)));
  // The validator may have refused the next value for another reason, if this one is not round.
  const std::string digits = token_of(std::abs(limit));
  return !is_known || digits.find_last_not_of('0') + 1 > most_round_digits;
}

void add_facts(Conclusion& conclusion, const Beliefs& beliefs, FieldId id) {
  Constraints& format = conclusion.constraints;
  const Field& field = format.fields[id];
  const auto guess = [&](const std::string& what) {
    conclusion.guesses.emplace(field.node, "the " + what + " of " + field.name);
  };
  if (field.kind == Field::Kind::Word) {
    format.rules.push_back(rule_of_letters(
        format, id, beliefs.facts(id).alphabet.empty() ? "a" : beliefs.facts(id).alphabet));
    guess("letters");
    return;
  }
  const bool guesses_lower = add_limit(format, beliefs, id, Side::Lower);
  const bool guesses_upper = add_limit(format, beliefs, id, Side::Upper);
  if (guesses_lower || guesses_upper) {
    guess(guesses_lower == guesses_upper ? "bounds"
          : guesses_lower                ? "lower bound"
                                         : "upper bound");
  }
  if (field.decimals > 0) guess("decimals");
}

// Counts the inputs that the printed constraints admit, or gives -1 if they cannot be read back.
std::ptrdiff_t count_admitted(const Constraints& format,
                              const std::vector<std::string>& inputs) try {
  const Constraints printed = parse_constraints(print_constraints(format), "");
  return std::ranges::count_if(
      inputs, [&](const std::string& input) { return !complaint_about(printed, input, ""); });
} catch (const InputError&) {
  return -1;
}

}  // namespace

Constraints with_names(Constraints format) {
  std::set<std::string> taken;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    Field& field = format.fields[id];
    if (field.kind == Field::Kind::Length) continue;
    const std::vector<std::string> usual = split_words(names_for(format, id));
    for (std::size_t i = 0; field.name.empty(); ++i) {
      const std::string name =
          usual[i % usual.size()] + (i < usual.size() ? "" : std::to_string(i / usual.size() + 1));
      if (taken.insert(name).second) field.name = name;
    }
  }
  for (Field& field : format.fields) {
    const Node& node = format.nodes[field.node];
    if (field.kind == Field::Kind::Length) {
      field.name = node.kind == Node::Kind::Field ? "len(" + format.fields[node.field].name + ")"
                                                  : "the count";
    }
  }
  return format;
}

Conclusion conclude(const Beliefs& beliefs, const Refuses& refuses) {
  Conclusion conclusion{with_names(beliefs.format())};
  Constraints& format = conclusion.constraints;
  for (FieldId id = 0; id < format.fields.size(); ++id) {
    format.fields[id].decimals = beliefs.facts(id).decimals;
    format.fields[id].range = beliefs.facts(id).seen;
  }
  const Rules needed = needed_rules(beliefs, refuses);
  std::vector<std::shared_ptr<const Rule>> others;
  for (const Belief& belief : beliefs.held()) {
    if (std::ranges::count(needed, belief.rule.get()) == 0) continue;
    const std::shared_ptr<const Rule> learnt = belief.rule->as_learnt(beliefs);
    const bool bounds =
        is_bound(format, *belief.rule, Side::Lower) || is_bound(format, *belief.rule, Side::Upper);
    (bounds ? format.rules : others).push_back(learnt ? learnt : belief.rule);
  }
  for (FieldId id = 0; id < format.fields.size(); ++id) add_facts(conclusion, beliefs, id);

  // The notation has no words for some rules in some places, or would mean something else by them.
  Random random({1});
  std::vector<std::string> inputs;
  for (const Number tokens : tokens_of_witness) {
    if (auto input = compose(beliefs, {tokens, needed}, {}, random)) {
      inputs.push_back(std::move(*input));
    }
  }
  for (const std::shared_ptr<const Rule>& rule : others) {
    const std::ptrdiff_t admitted = count_admitted(format, inputs);
    format.rules.push_back(rule);
    if (count_admitted(format, inputs) >= admitted) continue;
    format.rules.pop_back();
    conclusion.guesses.emplace(rule->node,
                               "some further rule on " + format.fields[rule->field].name);
  }
  return conclusion;
}

}  // namespace joink::search
