#include "constraints/draw/number_style.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "constraints/tree/primes.hpp"

namespace joink::constraints {
namespace {

Number clamped(Number value, Range range) { return std::clamp(value, range.low, range.high); }

// A fraction from 0 up to 1, with as many bits as a Number holds.
Number fraction(Random& random) {
  Number value = 0;
  for (int part = 0; part < 3; ++part) value = (value + random.below(1U << 21U)) / (1U << 21U);
  return value;
}

// Number theory goes wrong on a large prime, on a product of two, and on one of many small ones.
Number prime_or_product(Number most, Random& random) {
  const auto prime_below = [&](Number bound) {
    return prime_after(size_in({0, std::floor(std::min(bound, 9e18L) * 0.99L)}, random));
  };
  if (random.coin()) return prime_below(most);
  if (random.coin()) return prime_below(std::sqrt(most)) * prime_below(std::sqrt(most));
  Number product = 1;
  for (int factor = 2; product * factor <= most;
       factor = random.pick(std::array{2, 2, 3, 3, 5, 7, 11, 13})) {
    product *= factor;
  }
  return product;
}

}  // namespace

double share_below_one(Random& random) {
  constexpr int steps = 4096;
  return static_cast<double>(random.below(steps)) / steps;
}

Number uniform_in(Range range, Random& random) {
  const Number choices = range.high - range.low + 1;
  if (choices < 1e9L) return range.low + random.below(static_cast<std::size_t>(choices));
  return clamped(range.low + std::floor(fraction(random) * choices), range);
}

Number any_magnitude_in(Range range, Random& random) {
  if (range.low < 0 && (range.high <= 0 || random.coin())) {
    return -any_magnitude_in({std::max<Number>(0, -range.high), -range.low}, random);
  }
  const Number low = std::max<Number>(0, range.low);
  const int bits = random.between(0, std::ilogb(range.high - low + 1) + 1);
  return uniform_in({low, std::min(range.high, low + std::exp2(static_cast<Number>(bits)))},
                    random);
}

Number size_in(Range range, Random& random) {
  switch (random.below(10)) {
    case 0: return range.low;
    case 1:
    case 2:
    case 3: return range.high;
    case 4:
    case 5: return any_magnitude_in(range, random);
    default: return uniform_in(range, random);
  }
}

Number next_to_notable(const std::vector<Number>& notable, Range range, Random& random) {
  const int most_bits = std::ilogb(std::max({std::abs(range.low), std::abs(range.high), 1.0L}));
  for (int tries = 0; tries < 8; ++tries) {
    const bool is_power = notable.empty() || random.coin();
    const Number centre = is_power
                              ? std::exp2(static_cast<Number>(
                                    most_bits - random.below(random.coin() ? 2 : most_bits + 1)))
                              : random.pick(notable);
    const Number value = std::floor(centre) + random.between(-1, 1);
    if (value == clamped(value, range)) return value;
  }
  return any_magnitude_in(range, random);
}

NumberStyle::NumberStyle(Random& random) {
  using enum Kind;
  constexpr std::array kinds = {Uniform, Uniform,  Uniform,  Low,       Low,        Low,    High,
                                High,    NearZero, NearZero, NearZero,  Magnitude,  Ends,   Cluster,
                                Few,     Outliers, Notable,  Multiples, NearPowers, Primes, Rising,
                                Falling, Valley,   Shares,   Mixed};
  kind_ = random.pick(kinds);
  width_ = random.pick(std::array{0, 1, 1, 2, 2, 3, 4, 6, 10, 10, 20, 100, 1000});
  for (Kind& kind : kinds_of_favourites_) kind = any_plain_kind(random);
}

NumberStyle::Kind NumberStyle::any_plain_kind(Random& random) {
  using enum Kind;
  return random.pick(std::array{Uniform, Low, High, NearZero, Magnitude, Ends, Notable});
}

NumberStyle NumberStyle::for_large_input(Random& random) {
  NumberStyle style;
  const int way = random.below(5);
  if (way >= 3) style.hard_.emplace(random);
  return way == 1 || way == 2 ? NumberStyle(random) : style;
}

void NumberStyle::spread_over(std::size_t count) { width_ += count; }

Number NumberStyle::draw(Range range, std::size_t index, std::size_t count,
                         const std::vector<Number>& notable, Random& random) {
  using enum Kind;
  if (hard_) return hard_->draw(range, index, count, random);
  if (favourites_.empty() && kind_ >= Cluster && kind_ <= Multiples) {
    for (const Kind kind : kinds_of_favourites_) {
      favourites_.push_back(draw_as(kind, range, 0, notable, random));
    }
  }
  const Number progress =
      count > 1 ? static_cast<Number>(index) / static_cast<Number>(count - 1) : 0;
  Kind kind = kind_ == Mixed ? any_plain_kind(random) : kind_;
  if (kind == Outliers &&
      random.one_in(static_cast<int>(std::clamp<std::size_t>(count / 2, 2, 1000)))) {
    kind = any_plain_kind(random);
  }
  if (kind == Shares) {  // Their sum comes close to the limit of one.
    const Number share = std::floor(1.9L * range.high / static_cast<Number>(count));
    return uniform_in({range.low, clamped(share, range)}, random);
  }
  if (kind == Valley) {  // Each step is greater than the one before.
    const Number depth = std::floor((range.high - range.low) / static_cast<Number>(count * count));
    const Number distance = static_cast<Number>(index) - std::fmod(width_, count);
    return clamped(range.low + std::max<Number>(depth, 1) * distance * distance, range);
  }
  if ((kind == Rising || kind == Falling) && width_ <= 2) {
    const Number step = index * std::max<Number>(width_, 1);
    return clamped(kind == Rising ? std::max<Number>(range.low, 0) + step : range.high - step,
                   range);
  }
  return clamped(draw_as(kind, range, progress, notable, random), range);
}

Number NumberStyle::draw_as(Kind kind, Range range, Number progress,
                            const std::vector<Number>& notable, Random& random) {
  const auto within = [&](Number low, Number high) {
    return uniform_in({clamped(low, range), clamped(high, range)}, random);
  };
  switch (kind) {
    case Kind::Low: return within(range.low, range.low + width_);
    case Kind::High: return within(range.high - width_, range.high);
    case Kind::NearZero:
      return within(clamped(0, range) - width_ - 1, clamped(0, range) + width_ + 1);
    case Kind::Magnitude: return any_magnitude_in(range, random);
    case Kind::Ends:
      return random.pick(std::array<Number, 5>{range.low, range.low, range.high, range.high, 0});
    case Kind::Cluster: return within(favourites_.front() - width_, favourites_.front() + width_);
    case Kind::Few: return random.pick(favourites_);
    case Kind::Outliers: return favourites_.front();
    case Kind::Notable: return next_to_notable(notable, range, random);
    case Kind::Multiples: {
      const Number factor = std::max<Number>(2, std::abs(favourites_.front()));
      return factor * std::trunc(any_magnitude_in(range, random) / factor);
    }
    case Kind::NearPowers: {
      const Number exponent = random.one_in(3) ? 3 : 2;
      const Number size =
          std::abs(random.coin() ? uniform_in(range, random) : any_magnitude_in(range, random));
      return std::pow(std::floor(std::pow(size, 1 / exponent)), exponent) + random.between(-1, 1);
    }
    case Kind::Primes: {
      constexpr std::size_t most_primes = 30;  // Finding one takes far longer than writing it.
      if (favourites_.size() == most_primes) return random.pick(favourites_);
      return favourites_.emplace_back(prime_or_product(std::max<Number>(range.high, 1), random));
    }
    case Kind::Rising: return range.low + std::floor(progress * (range.high - range.low));
    case Kind::Falling: return range.high - std::floor(progress * (range.high - range.low));
    default: return uniform_in(range, random);
  }
}

}  // namespace joink::constraints
