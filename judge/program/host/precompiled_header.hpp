// Most of the time that a contest's C++ takes to compile goes to one header. This compiles that
// header once for each compiler and set of flags, and keeps it in the cache.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/program/cache/cache.hpp"
#include "judge/runner/limits.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// A header is compiled by the language's own command, so that the flags are sure to agree.
struct HeaderRecipe {
  std::string name;     // This is such as "bits/stdc++.h".
  std::string prelude;  // These directives come before it.
  // The command compiles these sources into a.out.
  std::function<std::vector<std::string>(std::vector<std::string> sources)> command_for;
  View view;
  std::string toolchain_identity;
  std::string libraries;
};

inline constexpr RunLimits header_limits{.time = Seconds(120), .output_mib = 384, .overrun = 1};

// Returns the directives before `#include <header>`, if the source can mean the same when the
// compiler reads them and the header first. They may only choose optimisations and instructions.
std::optional<std::string> prelude_of(std::string_view source, const std::string& header);

// The words that make a compiler read this .gch file before any source.
std::vector<std::string> including(const std::filesystem::path& precompiled);

// Any thread may use it.
class PrecompiledHeaders {
 public:
  // Making one costs about as much as it saves in this many compilations.
  static constexpr std::size_t uses_to_pay = 3;

  PrecompiledHeaders(const Sandbox& sandbox, const Cache& cache)
      : sandbox_(sandbox), cache_(cache) {}

  // Returns a .gch file that suits the recipe, and makes it if it has been asked for often enough.
  std::optional<std::filesystem::path> find(const HeaderRecipe& recipe);

  // A file that the compiler refused is not offered again.
  void give_up(const HeaderRecipe& recipe);

 private:
  bool has_paid(const std::string& key) const;
  bool is_faithful(const HeaderRecipe& recipe, const std::string& key,
                   const std::filesystem::path& precompiled) const;
  std::optional<std::filesystem::path> make(const HeaderRecipe& recipe,
                                            const std::string& key) const;

  const Sandbox& sandbox_;
  const Cache& cache_;
  std::mutex mutex_;
  std::map<std::string, std::optional<std::filesystem::path>> settled_;
};

}  // namespace joink::judge
