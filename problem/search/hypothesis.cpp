#include "problem/search/hypothesis.hpp"

#include <algorithm>
#include <cmath>

#include "problem/search/edit.hpp"
#include "problem/search/rehearsal.hpp"

namespace joink::problem {
namespace {

// A rule with this much confidence is seldom put to the test again.
constexpr double settled_confidence = 2.5;

constexpr Number largest_quick_count = 5000;

bool is_order(const Rule& rule) { return rule.is_bound() && rule.other == rule.field; }

// The example 1 2 3 obeys many such rules, and each of them nearly implies the others.
bool is_about_position(const Rule& rule) {
  return is_order(rule) || (rule.is_bound() && !rule.other) || rule.kind == Rule::Kind::StartsWith;
}

bool gives_structure(const InputModel& model, const Rule& rule) {
  using enum Rule::Kind;
  const auto are_ends_of_edges = [&] {
    return std::ranges::any_of(model.rules(), [&](const Rule& bound) {
      return bound.kind == AtMost && bound.field == rule.field && bound.other &&
             model.layout().fields[*bound.other].is_single &&
             model.bound_of(*rule.other, *bound.other) != nullptr &&
             (rule.kind != Connected || bound.other == rule.third);
    });
  };
  switch (rule.kind) {
    case Distinct:
    case Symmetric:
    case Among: return true;
    case Connected:
    case Acyclic: return are_ends_of_edges();
    default: return is_order(rule);
  }
}

}  // namespace

Hypothesis::Hypothesis(Guess guess, const std::vector<std::string>& examples,
                       const Dictionary& dictionary)
    : model_(std::move(guess.layout), examples, dictionary.words),
      cost_(guess.cost),
      dictionary_(dictionary) {
  restart_probes();
}

// A layout that fits by chance may give only valid inputs, since it never gets to change some
// number, or to raise a count to where two formulas differ.
bool Hypothesis::is_stuck() const {
  const std::vector<Field>& fields = model_.layout().fields;
  for (FieldId id = 0; id < fields.size(); ++id) {
    const FieldFacts& facts = model_.facts(id);
    if (fields[id].kind != Field::Kind::Numeric || !fields[id].is_single) continue;
    if (facts.is_constant() || (facts.is_count && facts.seen.high <= 2)) return true;
  }
  return false;
}

bool Hypothesis::is_proven() const {
  return composes_well() && tally(Source::Composed).valid >= 15 && !is_stuck();
}

double Hypothesis::weight() const {
  const double share = (3 * tally(Source::Composed).share() + tally(Source::Edited).share()) / 4;
  const double doubt =
      is_stuck() ? tally(Source::Experiment).tried + tally(Source::Probe).tried : 0;
  return std::exp(-0.8 * cost_) * share * share * share / std::min(1 + doubt * doubt / 100, 50.0);
}

bool Hypothesis::prefers_composing(Random& random) const {
  const double composed = tally(Source::Composed).share();
  const double percent = 100 * composed / (composed + 0.6 * tally(Source::Edited).share());
  return random.below(100) < std::clamp(percent, 15.0, 80.0);
}

std::vector<const Rule*> Hypothesis::all_rules() const {
  std::vector<const Rule*> rules;
  for (const Rule& rule : model_.rules()) {
    if (!rule.is_dormant()) rules.push_back(&rule);
  }
  return rules;
}

Hypothesis::Plan Hypothesis::plan_composition(Number tokens) const {
  return {Source::Composed, [this, tokens](Random& random) {
            return compose(model_, {tokens, all_rules()}, dictionary_, random);
          }};
}

bool Hypothesis::has_doubtful_rules() const {
  return std::ranges::any_of(
      all_rules(), [](const Rule* rule) { return rule->confidence < settled_confidence; });
}

// A rule seldom breaks alone, since others imply it. So the most doubtful one is set aside along
// with all, half or few of those that are about as doubtful. At times, all that is
// believed about the order of one field's values is set aside instead.
Hypothesis::Plan Hypothesis::plan_experiment(Number tokens, Random& random) {
  std::vector<const Rule*> rules = all_rules();
  random.shuffle(rules);
  const auto positional =
      std::ranges::find_if(rules, [](const Rule* rule) { return is_about_position(*rule); });
  if (positional != rules.end() && random.one_in(4)) {
    std::erase_if(rules, [field = (*positional)->field](const Rule* rule) {
      return rule->field == field && is_about_position(*rule);
    });
  } else if (!rules.empty()) {
    const Rule& tested = **std::ranges::min_element(rules, {}, &Rule::confidence);
    const double threshold = tested.confidence + random.pick(std::array{0.1, 0.4, 0.8});
    const int one_in = random.pick(std::array{1, 1, 2, 5});
    const bool only_its_field = random.one_in(3);
    std::erase_if(rules, [&](const Rule* rule) {
      return rule == &tested ||
             (rule->confidence <= threshold && (!only_its_field || rule->field == tested.field) &&
              random.one_in(one_in));
    });
    model_.note_test_of(&tested - model_.rules().data());
  }
  return {Source::Experiment, [this, tokens, rules](Random& own) {
            return compose(model_, {tokens, rules}, dictionary_, own);
          }};
}

Hypothesis::Plan Hypothesis::plan_edit(const std::string& input) const {
  return {Source::Edited, [this, &input](Random& random) -> std::optional<std::string> {
            if (!composes_well() && random.one_in(5)) return edit_blindly(input, random);
            const std::optional<Document> document = read_document(model_.layout(), input);
            if (!document) return std::nullopt;
            return edit_at_random(model_, *document, dictionary_, random);
          }};
}

Hypothesis::Plan Hypothesis::plan_higher_count(Random& random) const {
  Composition order{.tokens = 30, .rules = all_rules()};
  std::vector<FieldId> counts;
  for (FieldId id = 0; id < model_.layout().fields.size(); ++id) {
    const FieldFacts& facts = model_.facts(id);
    if (facts.is_count && !facts.seen.is_empty() && facts.seen.high < 10) counts.push_back(id);
  }
  if (!counts.empty()) {
    order.pinned = random.pick(counts);
    order.pinned_value = model_.facts(*order.pinned).seen.high + 1;
  }
  return {Source::Experiment,
          [this, order](Random& own) { return compose(model_, order, dictionary_, own); }};
}

Hypothesis::Plan Hypothesis::plan_growth(const std::string& input) const {
  return {.source = Source::Grown,
          .make = [&input](Random&) { return input; },
          .guide = towards_longer_inputs(model_, dictionary_)};
}

Hypothesis::Plan Hypothesis::plan_threshold(Number tokens) const {
  return {.source = Source::Special,
          .make = plan_composition(tokens).make,
          .guide = towards_a_threshold(model_, dictionary_)};
}

std::vector<const Rule*> Hypothesis::with_special_rules(Random& random) const {
  std::vector<const Rule*> extra;
  for (const Rule& rule : model_.refuted_rules()) {
    if (gives_structure(model_, rule)) extra.push_back(&rule);
  }
  random.shuffle(extra);
  std::vector<const Rule*> rules = all_rules();
  for (const Rule* rule : extra) {
    const bool joins = rule->field == extra.front()->field && !is_order(*rule) && random.coin();
    if (rule == extra.front() || joins) rules.push_back(rule);
  }
  return rules;
}

// One edit afterwards gives inputs that are nearly special, which shortcuts mistake for special.
Hypothesis::Plan Hypothesis::plan_special_case(Number tokens, Random& random) const {
  const std::vector<const Rule*> rules = with_special_rules(random);
  return {Source::Special, [this, tokens, rules](Random& own) {
            std::optional<std::string> input = compose(model_, {tokens, rules}, dictionary_, own);
            if (!input) return compose(model_, {tokens, all_rules()}, dictionary_, own);
            return own.one_in(3) ? plan_edit(*input).make(own) : input;
          }};
}

Guide Hypothesis::with_care(const Composition& order, bool rehearses) const {
  const bool asks_first = order.pinned && order.pinned_value > largest_quick_count &&
                          model_.layout().fields[*order.pinned].kind == Field::Kind::Numeric;
  return [this, order, asks_first, rehearses](const MakeInput&, Oracle& oracle, Random& random) {
    auto refused =
        asks_first ? refused_beginning(model_, order, dictionary_, oracle, random) : std::nullopt;
    if (refused) return refused;
    Composition styled = order;
    if (rehearses) styled.style_seed = rehearse_styles(model_, order, dictionary_, oracle, random);
    return compose(model_, styled, dictionary_, random);
  };
}

Hypothesis::Plan Hypothesis::plan_large(Number tokens, bool has_validator, Random& random) const {
  const Composition order{
      .tokens = tokens,
      .rules = has_validator && random.one_in(4) ? with_special_rules(random) : all_rules(),
      .is_full = !random.one_in(3)};
  Plan plan{Source::Large,
            [this, order](Random& own) { return compose(model_, order, dictionary_, own); }};
  if (has_validator) plan.guide = with_care(order, tally(Source::Large).share() < 0.6);
  return plan;
}

Hypothesis::Lesson Hypothesis::learn_valid(const std::string& input) {
  const std::optional<Document> document = read_document(model_.layout(), input);
  if (!document) return Lesson::DoesNotFit;
  return model_.learn_valid(*document) ? Lesson::Something : Lesson::Nothing;
}

void Hypothesis::learn_outcome(const Plan& plan, const std::optional<std::string>& input,
                               const std::optional<std::string>& objection) {
  Tally& own = tallies_.at(static_cast<std::size_t>(plan.source));
  ++own.tried;
  if (input && !objection) {
    ++own.valid;
    return;
  }
  if (plan.source == Source::Large) return;
  const auto document = input ? read_document(model_.layout(), *input) : std::nullopt;
  if (plan.source != Source::Probe) {
    if (document) model_.learn_refused(*document);
    return;
  }
  LimitProbe& probe = probes_[plan.probe];
  probe.note_refusal(plan.probed_value, objection.value_or(""));
  if (document && probe.is_neighbour(model_, plan.probed_value) && model_.obeys_rules(*document)) {
    FieldFacts& facts = model_.facts(probe.field());
    (probe.goes_upwards() ? facts.high_is_limit : facts.low_is_limit) = true;
  }
}

}  // namespace joink::problem
