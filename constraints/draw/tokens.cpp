#include "constraints/draw/tokens.hpp"

#include <cmath>
#include <cstdint>

#include <fmt/format.h>

namespace joink::constraints {
namespace {

// Cutting a long double down to an integer is several times as slow as cutting a double.
std::uint64_t units_of(Number size) {
  constexpr Number past_doubles = 0x1p53L;
  return size < past_doubles ? static_cast<std::uint64_t>(static_cast<double>(size))
                             : static_cast<std::uint64_t>(size);
}

}  // namespace

std::optional<Number> number_of(std::string_view token) {
  const std::optional<Exact> number = Exact::of_token(token);
  return number ? std::optional(number->approximately()) : std::nullopt;
}

std::string token_of(Number number, int decimals) {
  if (decimals > 0 || std::abs(number) >= past_64_bits) {
    const std::string size = fmt::format("{:.{}f}", std::abs(number), decimals);
    return number < 0 && size.find_first_not_of("0.") != std::string::npos ? "-" + size : size;
  }
  return (number <= -1 ? "-" : "") + std::to_string(units_of(std::abs(number)));
}

Exact exact_of(Number number, int decimals) {
  if (decimals > 0 || std::abs(number) >= past_64_bits) {
    return Exact::of_token(token_of(number, decimals)).value_or(Exact::undefined());
  }
  const Wide units = units_of(std::abs(number));
  return number < 0 ? -units : units;
}

}  // namespace joink::constraints
