// A parsed command line. Each accessor checks its value, and names the option when it is wrong.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/names.hpp"

namespace joink::cli {

// The command line is wrong; run_main adds a pointer to --help.
class UsageError : public Error {
 public:
  using Error::Error;
};

struct Arguments {
  std::vector<std::string> operands;
  std::map<std::string, std::vector<std::string>> options;  // By name, without the dashes.

  bool has(const std::string& name) const { return options.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t low,
                                      std::int64_t high) const;
  std::optional<double> number(const std::string& name, double low, double high) const;
  std::optional<std::uint64_t> seed(const std::string& name) const;  // Any 64 bits.

  template <class Enum, std::size_t Size>
  std::optional<Enum> choice(const std::string& name, const Names<Enum, Size>& names) const {
    const auto word = text(name);
    if (!word) return std::nullopt;
    if (const auto value = names.parse(*word)) return value;
    expected(name, list_choices(names.list()));
  }

  std::string operand_or(std::size_t index, const std::string& fallback) const;

  [[noreturn]] void expected(const std::string& name, const std::string& what) const;
};

}  // namespace joink::cli
