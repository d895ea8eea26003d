#include "search/learn/limit_probe.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace joink::search {
namespace {

constexpr int most_questions = 30;
constexpr Number longest_sequence = 1e7L;

constexpr Number most_growth_of_size = 100;
constexpr Number first_size = 1000;
constexpr Number close_share =
    0.02;  // The exact limit of a wide range is not worth many questions.
// It stays huge when a careless validator cuts it down to 32 bits.
constexpr Number far_too_large = 0x7FFF'FFFF'7FFF'FFFF;

// The first tier has the roundest limits, and the second the other usual ones. Both are in order.
std::array<std::vector<Number>, 2> usual_limits() {
  std::array<std::vector<Number>, 2> tiers = {
      {{0, 1e30L}, {2, 3, 4, 6, 7, 8, 12, 16, 26, 59, 60, 998'244'352, 1'000'000'006}}};
  for (int digits = 0; digits <= 18; ++digits) {
    const Number power = std::pow(10.0L, digits);
    tiers[0].push_back(power);
    for (const Number factor : {1.5L, 2.0L, 2.5L, 3.0L, 4.0L, 5.0L}) {
      tiers[1].push_back(std::floor(factor * power));
    }
    tiers[1].push_back(10 * power - 1);
  }
  for (const int bits : {7, 8, 10, 15, 16, 17, 18, 19, 20, 30, 31, 32, 60, 62, 63, 64}) {
    tiers[1].push_back(std::exp2(static_cast<Number>(bits)) - 1);
  }
  for (std::vector<Number>& tier : tiers) {
    for (const Number limit : std::vector(tier)) tier.push_back(-limit);
    std::ranges::sort(tier);
  }
  return tiers;
}

}  // namespace

Number LimitProbe::accepted(const Beliefs& beliefs) const {
  const Range& seen = beliefs.facts(field_).seen;
  return goes_upwards() ? seen.high : -seen.low;
}

bool LimitProbe::is_neighbour(const Beliefs& beliefs, Number value) const {
  return sign_ * value <= accepted(beliefs) + 1;
}

bool LimitProbe::has_ended() const { return questions_ >= most_questions; }

std::optional<LimitProbe::Question> LimitProbe::next(const Beliefs& beliefs) {
  const FieldFacts& facts = beliefs.facts(field_);
  if (facts.seen.is_empty()) questions_ = most_questions;
  if (++questions_ > most_questions) return std::nullopt;
  if (facts.is_count) refused_ = std::min(refused_, goes_upwards() ? longest_sequence : 1);
  // A value that is far too large draws a message with the range.
  const bool is_written = beliefs.format().fields[field_].kind == Field::Kind::Numeric;
  if (questions_ == 1 && is_written && (goes_upwards() || !facts.is_count)) {
    return Question{sign_ * (facts.is_count ? absurd_count : far_too_large), Method::Edit};
  }
  const std::optional<Number> value = next_value(
      accepted(beliefs), std::pow(10.0L, -facts.decimals), facts.is_count && goes_upwards());
  if (!value) questions_ = most_questions;
  return value ? std::optional(Question{sign_ * *value, method_}) : std::nullopt;
}

// A size is raised step by step, since a large input is slow to make and to validate.
std::optional<Number> LimitProbe::next_value(Number accepted, Number unit, bool is_size) {
  static const std::array<std::vector<Number>, 2> tiers = usual_limits();
  if (accepted + unit * 1.5L > refused_) return std::nullopt;
  std::erase_if(hints_, [&](Number hint) { return hint <= accepted || hint >= refused_; });
  const auto above = [&](const std::vector<Number>& limits) {
    return std::ranges::upper_bound(limits, accepted);
  };
  if (!hints_.empty()) {
    return is_size ? std::min(hints_.back(), std::max(first_size, most_growth_of_size * accepted))
                   : hints_.back();
  }
  for (; tier_ <= tiers.size(); ++tier_, has_asked_neighbour_ = false) {
    const bool hurries = is_size && tier_ == 0;
    if (!std::exchange(has_asked_neighbour_, true) && !hurries) return accepted + unit;
    if (tier_ == tiers.size()) break;
    const auto first = above(tiers.at(tier_));
    const auto end = std::ranges::lower_bound(tiers.at(tier_), refused_);
    if (first < end) return hurries ? *first : *(first + (end - first) / 2);
  }
  const Number middle = std::floor((accepted + refused_) / 2);
  const bool is_close = refused_ - accepted < close_share * std::abs(accepted);
  if (!std::isfinite(middle) || middle <= accepted || is_close) return std::nullopt;
  return middle;
}

void LimitProbe::note_refusal(Number value, const std::string& message) {
  refused_ = std::min(refused_, sign_ * value);
  if (questions_ > 1) return;
  for (const Number number : numbers_in(message)) {
    // The message may give the limit or the first value past it, and may leave out its sign.
    for (const Number hint : {sign_ * number - 1, sign_ * number}) {
      if (std::abs(number) != std::abs(value)) hints_.push_back(hint);
    }
  }
  std::ranges::sort(hints_);
}

}  // namespace joink::search
