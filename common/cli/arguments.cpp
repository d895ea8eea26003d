#include "common/cli/arguments.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::cli {

std::vector<std::string> Arguments::all(const std::string& name) const {
  return has(name) ? options.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return options.at(name).back();
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t low,
                                               std::int64_t high) const {
  const auto word = text(name);
  if (!word) return std::nullopt;
  const auto value = parse_integer(*word);
  if (!value || *value < low || *value > high) {
    expected(name, fmt::format("a whole number from {} to {}", low, high));
  }
  return value;
}

std::optional<double> Arguments::number(const std::string& name, double low, double high) const {
  const auto word = text(name);
  if (!word) return std::nullopt;
  const auto value = parse_number<double>(*word);
  if (!value || *value < low || *value > high) {
    expected(name, fmt::format("a number from {} to {}", low, high));
  }
  return value;
}

std::optional<std::uint64_t> Arguments::seed(const std::string& name) const {
  const auto word = text(name);
  if (!word) return std::nullopt;
  const auto value = parse_number<std::uint64_t>(*word);
  if (!value) expected(name, "a whole number from 0 to 2^64 - 1");
  return value;
}

std::string Arguments::operand_or(std::size_t index, const std::string& fallback) const {
  return index < operands.size() ? operands[index] : fallback;
}

void Arguments::expected(const std::string& name, const std::string& what) const {
  throw UsageError(
      fmt::format("--{}: expected {}, found {}", name, what, quote(text(name).value_or(""))));
}

}  // namespace joink::cli
