#include "search/interview/questions.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <utility>

#include "constraints/draw/word_style.hpp"
#include "constraints/rules/families.hpp"
#include "search/document/document.hpp"
#include "search/engine/strategies/rehearsal.hpp"
#include "search/learn/limit_probe.hpp"

namespace joink::search {
namespace {

constexpr Number tokens_of_question = 20;
constexpr Number largest_asked_size = 1.1e6L;
constexpr Number largest_asked_total = 4e18L;
constexpr int tries_to_obey_order = 12;
constexpr int rounds_to_confirm = 2;
constexpr std::size_t most_words_of_vocabulary = 40;
constexpr int most_asked_decimals = 18;

Composition with_pinned(const Beliefs& beliefs, FieldId field, Number value) {
  return {.tokens = tokens_of_question,
          .rules = beliefs.rules_in_force(),
          .pinned = field,
          .pinned_value = value};
}

// It gives nothing where it cannot tell.
using Verdict = std::function<std::optional<bool>(Number value)>;

// Raises the range that was seen while values are allowed, and returns the least that was not.
Number probe_upwards(const Interview& interview, FieldId field, const Verdict& is_allowed) {
  Range& seen = interview.beliefs.facts(field).seen;
  LimitProbe probe(field, true, LimitProbe::Method::Compose);
  Number refused = infinite;
  while (const auto question = probe.next(interview.beliefs)) {
    if (question->method == LimitProbe::Method::Edit) continue;
    if (question->value >= past_64_bits) break;  // The notation has no such numbers.
    const std::optional<bool> verdict =
        interview.gate.has_time() ? is_allowed(question->value) : std::nullopt;
    if (!verdict) break;
    (*verdict ? seen.high : refused) = question->value;
    if (!*verdict) probe.note_refusal(refused, "");
  }
  return refused;
}

// These keep the earlier sizes of the field's line at their largest, since they may bound it.
std::vector<std::shared_ptr<const Rule>> floors_before(const Beliefs& beliefs, FieldId field) {
  const Constraints& format = beliefs.format();
  std::vector<std::shared_ptr<const Rule>> floors;
  for (FieldId id = 0; id < field; ++id) {
    bool is_size = beliefs.facts(id).is_count;
    for (FieldId other = 0; other < format.fields.size(); ++other) {
      is_size |= beliefs.is_bounded_by(other, id);
    }
    if (is_size && beliefs.facts(id).is_single && format.fields[id].kind == Field::Kind::Numeric &&
        format.node_of(id).parent == format.node_of(field).parent) {
      floors.push_back(
          constant_bound(format, id, Side::Lower, exact_of(beliefs.facts(id).seen.high)));
    }
  }
  return floors;
}

// A validator that checks a number as it reads it shows its limits on the first few lines, whatever
// would have to follow them.
void ask_by_beginnings(const Interview& interview, FieldId field) {
  Beliefs& beliefs = interview.beliefs;
  const std::vector<std::shared_ptr<const Rule>> floors = floors_before(beliefs, field);
  const auto is_allowed = [&](Number value) {
    Composition order = with_pinned(beliefs, field, value);
    for (const auto& floor : floors) order.rules.push_back(floor.get());
    // A message that differs for some other reason would pass for consent, so it is asked twice.
    const auto is_refused = [&] {
      return refused_beginning(beliefs, order, {}, interview.validator, interview.state.random);
    };
    return !is_refused() && !is_refused();
  };
  FieldFacts& facts = beliefs.facts(field);
  const Range seen = facts.seen;
  if (seen.high >= absurd_count || is_allowed(absurd_count)) return;
  facts.low_is_limit = facts.low_is_limit || !is_allowed(seen.low - 1);
  Number refused =
      is_allowed(seen.high + 1) ? probe_upwards(interview, field, is_allowed) : seen.high + 1;
  while (refused < absurd_count && refused > facts.seen.high + 1 && interview.gate.has_time()) {
    const Number middle = std::floor((facts.seen.high + refused) / 2);
    (is_allowed(middle) ? facts.seen.high : refused) = middle;
  }
  if (refused == facts.seen.high + 1) {
    facts.high_is_limit = true;
  } else {
    facts.seen = seen;
  }
}

// Says whether the validator accepts an input whose values of the field are as wanted, if one can
// be made. Not every input is as it was ordered, since a word may be borrowed whatever its length.
std::optional<bool> accepts_one(const Interview& interview, const Composition& order, FieldId field,
                                const std::function<bool(const std::vector<Value>&)>& is_wanted) {
  for (int tries = 0; tries < tries_to_obey_order && interview.gate.has_time(); ++tries) {
    const std::optional<std::string> input =
        compose(interview.beliefs, order, {}, interview.state.random);
    const std::optional<Document> document =
        input ? read_document(interview.beliefs.format(), *input) : std::nullopt;
    if (!document) break;
    if (is_wanted(document->values[field])) return !interview.validator.refuses(*input);
  }
  return std::nullopt;
}

void ask_by_whole_inputs(const Interview& interview, FieldId field) {
  Beliefs& beliefs = interview.beliefs;
  const auto is_allowed = [&](Number value) -> std::optional<bool> {
    if (value > largest_asked_size) return std::nullopt;
    return accepts_one(interview, with_pinned(beliefs, field, value), field,
                       [&](const std::vector<Value>& values) {
                         return std::ranges::count(values, value, &Value::number) > 0;
                       });
  };
  FieldFacts& facts = beliefs.facts(field);
  if (!facts.low_is_limit && facts.seen.low > 0) {
    facts.low_is_limit = is_allowed(facts.seen.low - 1) == false;
  }
  if (facts.high_is_limit) return;
  const Number refused = probe_upwards(interview, field, is_allowed);
  facts.high_is_limit = refused == facts.seen.high + 1;
}

// The round numbers between the two, in order.
std::vector<Number> round_numbers_in(Range range) {
  std::vector<Number> all;
  for (int digits = 0; std::pow(10.0L, digits) <= range.high; ++digits) {
    for (const Number factor : {1.0L, 1.5L, 2.0L, 2.5L, 3.0L, 4.0L, 5.0L}) {
      const Number number = std::floor(factor * std::pow(10.0L, digits));
      if (number >= range.low && number <= range.high) all.push_back(number);
    }
  }
  return all;
}

// Asks about the sum of a field over its nearest repeat, which `count` counts.
struct SumQuestions {
  const Interview& interview;
  FieldId field;
  FieldId count;
  const Beliefs& beliefs = interview.beliefs;
  Range terms = beliefs.facts(field).seen;

  std::shared_ptr<const Rule> rule(Expression::Kind comparison, Number total) const {
    return rule_of_sum(beliefs.format(), field,
                       combined(comparison, value_of(field), constant(exact_of(total))), terms);
  }

  // Nothing is known of a total for which no input could be made.
  std::optional<bool> accepts(Number total) const {
    const Range counts = beliefs.facts(count).seen;
    const std::shared_ptr<const Rule> exactly = rule(Expression::Kind::Equal, total);
    Composition order = with_pinned(
        beliefs, count, std::clamp(std::ceil(total / terms.high) + 1, counts.low, counts.high));
    order.rules.push_back(exactly.get());
    return accepts_one(interview, order, field, [&](const std::vector<Value>& values) {
      // Each sequence has the total, and the first is enough to tell.
      Number sum = 0;
      for (const Value& value : values) {
        sum += value.sequence == values.front().sequence ? value.number : 0;
      }
      return sum == total;
    });
  }

  std::optional<Number> round_limit_below(Number refused) const {
    const std::vector<Number> totals = round_numbers_in({terms.high, refused - 1});
    const auto past_limit =
        std::ranges::partition_point(totals, [&](Number total) { return accepts(total) == true; });
    if (past_limit == totals.begin()) return std::nullopt;
    // Some other rule may have refused the larger totals by chance.
    const Number limit = *(past_limit - 1);
    for (int round = 0; round < rounds_to_confirm; ++round) {
      if (accepts(limit + 1) != false || accepts(limit) != true) return std::nullopt;
    }
    return limit;
  }
};

// A small valid input, and one value of the field in it, which a question replaces.
struct Blank {
  Text text;
  Place place;

  const std::string& token() const { return text[place.line][place.column]; }
  std::string filled_with(std::string token) const {
    Text filled = text;
    filled[place.line][place.column] = std::move(token);
    return join_text(filled);
  }
};

std::optional<Blank> blank_for(const Interview& interview, FieldId field,
                               const std::function<bool(const std::string& token)>& suits) {
  for (const std::string& input : interview.state.corpus.inputs()) {
    const std::optional<Document> document = read_document(interview.beliefs.format(), input);
    if (!document) continue;
    for (const Value& value : document->values[field]) {
      if (suits(document->token(value.place))) return Blank{document->text, value.place};
    }
  }
  return std::nullopt;
}

bool has_letters(const std::string& token) { return !token.empty(); }

}  // namespace

bool Interview::accepts(const std::string& input) const {
  if (!gate.has_time() || validator.refuses(input)) return false;
  beliefs.learn_valid(input);
  return true;
}

void ask_for_limits(const Interview& interview, FieldId field) {
  const Beliefs& beliefs = interview.beliefs;
  const FieldFacts& facts = beliefs.facts(field);
  // A prime or an even number is refused for other reasons too, and a vertex has its limit in n.
  const auto is_in_the_way = [&](const Belief& belief) {
    const std::optional<Tie> tie = belief.rule->tie();
    return belief.rule->field == field && belief.confidence >= confidence::strong &&
           (belief.rule->is_local || (tie && tie->side == Side::Upper));
  };
  if (facts.seen.is_empty() || facts.decimals > 0 ||
      std::ranges::any_of(beliefs.held(), is_in_the_way)) {
    return;
  }
  if (beliefs.format().fields[field].kind == Field::Kind::Numeric) {
    ask_by_beginnings(interview, field);
  }
  if (facts.is_count) ask_by_whole_inputs(interview, field);
}

// Most such limits are the limit of one term, and few are more than ten times that.
void ask_for_limit_of_sum(const Interview& interview, FieldId field) {
  const Constraints& format = interview.beliefs.format();
  const FieldFacts& facts = interview.beliefs.facts(field);
  const std::optional<NodeId> repeat =
      format.enclosing(format.fields[field].node, Node::Kind::Repeat);
  const std::optional<FieldId> count = repeat ? format.nodes[*repeat].count.field() : std::nullopt;
  if (!count || facts.seen.low < 0 || facts.seen.high <= facts.seen.low + 1 || facts.decimals > 0) {
    return;
  }
  const SumQuestions sums{interview, field, *count};
  for (const Number terms : {2.0L, 11.0L}) {
    const Number total =
        std::min(facts.seen.high * std::min(terms, interview.beliefs.facts(*count).seen.high),
                 facts.is_count ? largest_asked_size : largest_asked_total);
    if (total <= facts.seen.high || sums.accepts(total) != false) continue;
    if (const std::optional<Number> limit = sums.round_limit_below(total)) {
      interview.beliefs.add({sums.rule(Expression::Kind::AtMost, *limit), confidence::certain});
    }
    return;
  }
}

void ask_for_words_and_letters(const Interview& interview, FieldId field) {
  const FieldFacts& facts = interview.beliefs.facts(field);
  const std::optional<Blank> blank = blank_for(interview, field, has_letters);
  if (!blank) return;
  std::string word = blank->token();
  for (const std::string& keyword : interview.state.options.dictionary.words) {
    if (facts.words.size() <= most_words_of_vocabulary && have_same_kinds(keyword, word) &&
        std::ranges::count(facts.words, keyword) == 0) {
      interview.accepts(blank->filled_with(keyword));
    }
  }
  // The commonest letter is the least likely to be one that must stand there.
  char& letter = *std::ranges::max_element(word.rbegin(), word.rend(), {},
                                           [&](char one) { return std::ranges::count(word, one); });
  std::set<char> refused_kinds;
  for (letter = '!'; letter <= '~'; ++letter) {
    const char kind = kind_of_letter(letter);
    if (facts.alphabet.find(letter) != std::string::npos || refused_kinds.contains(kind)) continue;
    if (!interview.accepts(blank->filled_with(word)) &&
        std::ranges::count(facts.alphabet, kind, kind_of_letter) == 0) {
      refused_kinds.insert(kind);
    }
  }
}

// While all words have had one length, a rule about their shape takes the blame for any other.
void ask_for_other_lengths(const Interview& interview, FieldId field) {
  const Count& letters = interview.beliefs.format().node_of(field).count;
  if (!letters.is_free) return;
  FieldFacts& lengths = interview.beliefs.facts(letters.length.id);
  const std::optional<Blank> blank = blank_for(interview, field, has_letters);
  if (!blank || !lengths.is_constant()) return;
  const std::string& word = blank->token();
  const auto is_refused = [&](std::string other) {
    return !interview.accepts(blank->filled_with(std::move(other))) && interview.gate.has_time();
  };
  lengths.low_is_limit = is_refused(word.substr(0, word.size() - 1));
  lengths.high_is_limit = is_refused(word + word.back());
}

void ask_for_decimals(const Interview& interview, FieldId field) {
  const FieldFacts& facts = interview.beliefs.facts(field);
  const std::optional<Blank> blank = blank_for(interview, field, [&](const std::string& token) {
    return std::abs(number_of(token).value_or(0)) + 1 <= std::max(facts.seen.high, 1.0L);
  });
  if (!blank || facts.is_count) return;
  std::string token = blank->token();
  if (decimals_of(token) == 0) token += '.';
  while (decimals_of(token) < facts.decimals) token += '0';
  while (facts.decimals < most_asked_decimals && decimals_of(token) < most_asked_decimals &&
         interview.accepts(blank->filled_with(token + '1'))) {
    token += '0';
  }
}

}  // namespace joink::search
