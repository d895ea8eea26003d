#include "search/audit/bound_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "search/document/dimension.hpp"
#include "search/engine/strategies/rehearsal.hpp"
#include "search/generate/compose.hpp"
#include "search/learn/learner.hpp"
#include "search/learn/limit_probe.hpp"

namespace joink::search {
namespace {

constexpr judge::Seconds time_for_question{2};
constexpr int most_faults_of_validator = 4;
constexpr std::size_t most_bases = 6;
constexpr int bases_for_each_end = 2;
constexpr Number hair = 0.01;  // This is a share of the range that the tests cover.

constexpr std::size_t most_resized_bytes = 8'000'000;
constexpr std::size_t growth_in_one_step = 4;
constexpr Number largest_small_count = 30;
constexpr int tries_at_small_count = 3;
constexpr Number tokens_beside_count = 20;
constexpr Number tokens_to_rehearse = 200;
constexpr std::uint64_t styles_to_rehearse = 4;
constexpr std::size_t cost_of_composed_element = 40;  // So many bytes are as quick to validate.

// Replaces the field's most extreme value, which keeps any order.
std::string with_value(const Document& document, FieldEnd end, std::string token) {
  const auto [least, most] =
      std::ranges::minmax_element(document.values[end.field], {}, &Value::number);
  const Place place = (end.is_upper ? most : least)->place;
  Text text = document.text;
  text[place.line][place.column] = std::move(token);
  return join_text(text);
}

// Repeats the elements evenly, or keeps the first ones. A size may count the rows and the columns
// of a grid, so it grows in steps that show when the input would be too large.
std::optional<std::string> with_size(const Document& document, const Dimension& dimension,
                                     std::size_t wanted) {
  for (std::size_t size = dimension.size;;) {
    size = std::min(wanted, growth_in_one_step * size);
    Copies copies(dimension.size, size / dimension.size);
    for (std::size_t i = 0; i < size % dimension.size; ++i) ++copies[i];
    Text text = document.text;
    resize(text, dimension, copies);
    std::string input = join_text(text);
    if (size == wanted) return input;
    const std::size_t next = std::min(wanted, growth_in_one_step * size);
    if (input.size() * next / size > most_resized_bytes) return std::nullopt;
  }
}

std::optional<Dimension> dimension_to_resize(const Constraints& format, const Document& document,
                                             FieldId field) {
  for (Dimension& dimension : dimensions_of(format, document)) {
    const auto doubles = [](const Sequence* sequence) { return sequence->formula.is_power_of_two; };
    if (dimension.field == field && std::ranges::none_of(dimension.sequences, doubles)) {
      return std::move(dimension);
    }
  }
  return std::nullopt;
}

}  // namespace

BoundSearch::BoundSearch(const judge::Jury& jury, const TestSurvey& survey, const judge::Test& test,
                         Beliefs beliefs, std::size_t bytes)
    : jury_(jury), test_(test), beliefs_(std::move(beliefs)), bytes_left_(bytes) {
  find_bases(survey);
}

std::optional<Number> BoundSearch::limit_beyond(FieldEnd end, Range reached) {
  const Number value = first_question(end, reached);
  const bool is_count = beliefs_.facts(end.field).is_count;
  const bool is_ruled_out = (value - end.of(format_.fields[end.field].range)) * end.direction() > 0;
  if (is_ruled_out || (is_count && value < 0)) return std::nullopt;
  bool is_settled = false;
  const auto limit = is_count ? by_resizing(end, value, is_settled) : by_editing(end, value);
  return limit || is_settled || !suits_composing(end) ? limit : by_composing(end, value);
}

Validation BoundSearch::validate(const std::string& input) {
  cli::throw_if_interrupted();
  if (faults_ >= most_faults_of_validator) return {Validity::Unknown};
  bytes_left_ -= std::min(bytes_left_, input.size());
  auto [validation, fault] =
      jury_.validate(in_place_of(jury_.package(), test_, input), time_for_question);
  faults_ += fault ? 1 : 0;
  return std::move(validation);
}

bool BoundSearch::accepts(const std::optional<std::string>& input) {
  return input && validate(*input).validity == Validity::Valid;
}

// An input counts only if it reads back as having the value.
bool BoundSearch::accepts_at(FieldEnd end, Number value, const Maker& make) {
  const std::optional<std::string> input = make(value);
  if (!input || !accepts(input)) return false;
  const std::optional<FieldRanges> ranges = ranges_in(format_, judge::Data(*input));
  const Number written = *number_of(beliefs_.facts(end.field).token_for(value));
  return ranges && (end.of((*ranges)[end.field]) - written) * end.direction() >= 0;
}

// A group may have no small test of its own, and may admit none of the others.
void BoundSearch::find_bases(const TestSurvey& survey) {
  const auto add = [&](const std::string& input) {
    if (auto document = read_document(format_, input)) bases_.push_back(std::move(*document));
  };
  for (const bool samples : {true, false}) {
    for (const auto& [test, input] : survey.examples) {
      const bool is_wanted =
          bases_.empty() || (bases_.size() < most_bases && input.size() <= small_bytes);
      if (!is_wanted || test->is_sample() != samples) continue;
      if (test->arguments == test_.arguments || accepts(input)) add(input);
    }
  }
  for (int tries = 0; bases_.empty() && tries < tries_at_small_count; ++tries) {
    const auto input =
        compose(beliefs_, {tokens_beside_count, beliefs_.rules_in_force()}, {}, random_);
    if (input && accepts(input)) add(*input);
  }
}

Number BoundSearch::first_question(FieldEnd end, Range reached) const {
  const FieldFacts& facts = beliefs_.facts(end.field);
  const bool is_repeated =
      format_.enclosing(format_.fields[end.field].node, Node::Kind::Repeat).has_value();
  const bool is_whole = facts.decimals == 0 && end.of(reached) == std::floor(end.of(reached));
  const bool is_exact = is_whole && (facts.is_count || !is_repeated);
  const Number unit = std::pow(10.0L, -facts.decimals);
  const Number units = is_exact ? 1 : std::floor(hair * (reached.high - reached.low) / unit) + 1;
  return end.of(reached) + end.direction() * units * unit;
}

Number BoundSearch::furthest(FieldEnd end, Number accepted, const Maker& make) {
  const Number stated = end.of(format_.fields[end.field].range);
  if (beliefs_.are_given() && (stated == accepted || accepts_at(end, stated, make))) return stated;
  Beliefs probed = beliefs_;
  Range& seen = probed.facts(end.field).seen = {accepted, accepted};
  const auto has_field = [&](const Document& base) { return !base.values[end.field].empty(); };
  const auto base = std::ranges::find_if(bases_, has_field);
  LimitProbe probe(end.field, end.is_upper, LimitProbe::Method::Compose);
  while (const std::optional<LimitProbe::Question> question = probe.next(probed)) {
    const Number value = question->value;
    Validation validation{Validity::Unknown};
    if (question->method == LimitProbe::Method::Edit && base != bases_.end()) {
      validation = validate(with_value(*base, end, token_of(value)));
      if (validation.validity == Validity::Valid) return value;
    } else if (question->method == LimitProbe::Method::Compose && accepts_at(end, value, make)) {
      seen = {value, value};
      continue;
    }
    probe.note_refusal(value, validation.reason);
  }
  return seen.low;
}

std::optional<Number> BoundSearch::by_editing(FieldEnd end, Number value) {
  int tries = 0;
  for (const Document& base : bases_) {
    if (base.values[end.field].empty() || ++tries > bases_for_each_end) continue;
    const Maker make = [&](Number number) {
      return with_value(base, end, beliefs_.facts(end.field).token_for(number));
    };
    if (!accepts_at(end, value, make)) continue;
    const Number limit = furthest(end, value, make);
    bool is_tied = false;
    for (FieldId other = 0; end.is_upper && other < format_.fields.size(); ++other) {
      is_tied |= beliefs_.is_bounded_by(end.field, other) &&
                 std::ranges::any_of(base.values[other], [&](const Value& theirs) {
                   return std::abs(theirs.number - limit) <= 1;
                 });
    }
    if (!is_tied) return limit;
  }
  return std::nullopt;
}

// Where a few repeated elements are valid, the refusal of many settles the matter.
std::optional<Number> BoundSearch::by_resizing(FieldEnd end, Number value, bool& is_settled) {
  int tries = 0;
  for (const Document& base : bases_) {
    const std::optional<Dimension> dimension = dimension_to_resize(format_, base, end.field);
    if (!dimension || ++tries > bases_for_each_end) continue;
    const Maker make = [&](Number size) {
      const bool is_affordable = size <= largest_small_count || size < bytes_left_;
      return is_affordable ? with_size(base, *dimension, static_cast<std::size_t>(size))
                           : std::nullopt;
    };
    is_settled = end.is_upper && value > largest_small_count && dimension->size + 2 < value;
    if (is_settled && !accepts(make(dimension->size + 2))) {
      is_settled = false;
      continue;
    }
    if (accepts_at(end, value, make)) return furthest(end, value, make);
    if (is_settled) break;
  }
  return std::nullopt;
}

// A size may need new values around it, and so may the number of a graph's vertices. A field that
// another one bounds would only draw that one along.
bool BoundSearch::suits_composing(FieldEnd end) const {
  const FieldFacts& facts = beliefs_.facts(end.field);
  bool bounds_others = false;
  for (FieldId other = 0; other < format_.fields.size(); ++other) {
    bounds_others |= facts.is_single && beliefs_.is_bounded_by(other, end.field);
    const bool has_own_bound = beliefs_.are_given() && format_.fields[end.field].range.high + 1 <
                                                           format_.fields[other].range.high;
    if (end.is_upper && beliefs_.is_bounded_by(end.field, other) && !has_own_bound) return false;
  }
  return facts.is_count || bounds_others || beliefs_.are_given();
}

std::optional<Number> BoundSearch::by_composing(FieldEnd end, Number value) {
  const Maker make = [&](Number number) { return composed(end.field, number); };
  if (!accepts_at(end, value, make)) return std::nullopt;
  return furthest(end, value, make);
}

// Different rows that fill most of what the other fields allow, as the edges of a dense graph do,
// are slow to draw, and are bounded by those fields.
bool BoundSearch::would_be_crowded(FieldId count, Number value) {
  const Dictionary none;
  Draft draft(beliefs_, beliefs_.rules_in_force(), none, random_);
  for (FieldId id = 0; id < format_.fields.size(); ++id) {
    if (beliefs_.facts(id).is_single && !beliefs_.facts(id).seen.is_empty()) {
      draft.set(id, beliefs_.facts(id).seen.high);
    }
  }
  // The room for a tree's edges, or for a permutation, grows with the count itself.
  draft.set(count, 4 * value);
  draft.make_room_under(count, 4 * value);
  for (NodeId id = 0; id < format_.nodes.size(); ++id) {
    const Node& node = format_.nodes[id];
    if (node.kind != Node::Kind::Repeat || node.count.field() != count) continue;
    if (draft.most_elements(format_.fields_in(id)) < 2 * value) return true;
  }
  return false;
}

// A large input is made only in a style that has proved valid, and only if the validator does not
// refuse its beginning already.
std::optional<std::string> BoundSearch::composed(FieldId field, Number value) {
  Composition order{.tokens = tokens_beside_count,
                    .rules = beliefs_.rules_in_force(),
                    .pinned = field,
                    .pinned_value = value};
  if (value <= largest_small_count || !beliefs_.facts(field).is_count) {
    for (int tries = 0; tries < tries_at_small_count; ++tries) {
      if (auto input = compose(beliefs_, order, {}, random_); accepts(input)) return input;
    }
    return std::nullopt;
  }
  const bool is_written = format_.fields[field].kind == Field::Kind::Numeric;
  const Number cost = value * cost_of_composed_element;
  if (cost > bytes_left_ || would_be_crowded(field, value) ||
      (is_written && refused_beginning(beliefs_, order, {}, *this, random_))) {
    return std::nullopt;
  }
  for (std::uint64_t style = 1; !has_rehearsed_ && !style_seed_ && style <= styles_to_rehearse;
       ++style) {
    const Composition small{.tokens = tokens_to_rehearse,
                            .rules = order.rules,
                            .is_full = true,
                            .blueprint = Blueprint{.seed = style}};
    if (accepts(compose(beliefs_, small, {}, random_))) style_seed_ = style;
  }
  has_rehearsed_ = true;
  if (!style_seed_) return std::nullopt;
  bytes_left_ -= std::min(bytes_left_, static_cast<std::size_t>(cost));
  order.blueprint = Blueprint{.seed = *style_seed_};
  return compose(beliefs_, order, {}, random_);
}

}  // namespace joink::search
