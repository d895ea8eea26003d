#include "judge/program/host/precompiled_header.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/program/cache/digest.hpp"
#include "judge/program/source/lexer.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

// Its code changes with what may be inlined, vectorised, or assumed about floating point.
constexpr const char* probe_body = R"(#include <algorithm>
#include <cmath>
inline int bits(int n) { return __builtin_popcount(n); }
double values[999];
int main(int n, char**) {
  for (int i = 0; i < n; ++i) values[0] += values[i] * bits(i);
  std::sort(values, values + n);
  return std::isnan(values[1]);
}
)";

std::vector<std::string> header_command(const HeaderRecipe& recipe) {
  return recipe.command_for({"-x", "c++-header", "header.h"});
}

std::string header_text(const HeaderRecipe& recipe) {
  return recipe.prelude + "#include <" + recipe.name + ">\n";
}

std::string header_key(const HeaderRecipe& recipe) {
  return digest_of(header_text(recipe), header_command(recipe), recipe.toolchain_identity,
                   recipe.libraries);
}

// Takes the tokens of the next line that has any.
std::vector<std::string_view> take_code_line(std::string_view& source) {
  std::vector<std::string_view> line;
  while (!source.empty()) {
    const auto [kind, text] = take_token(source, Syntax::CLike);
    const bool ends_line = kind == Token::Kind::Space
                               ? text.find_first_of("\r\n") != std::string_view::npos
                               : text.starts_with("//");
    if (ends_line && !line.empty()) break;
    if (kind != Token::Kind::Space && kind != Token::Kind::Comment) line.push_back(text);
  }
  return line;
}

// After such a pragma, a precompiled header defines macros such as __AVX2__ where GCC's own reading
// of the source does not. So the rest must have no way to look at them.
bool may_see_macros_of_pragmas(std::string_view rest) {
  const std::set<std::string_view> harmless = {"__int128", "__int128_t", "__uint128_t", "__gcd",
                                               "__lg"};
  const std::set<std::string_view> telling = {"include", "include_next", "import",
                                              "pragma",  "_Pragma",      "FLT_EVAL_METHOD"};
  if (rest.find("##") != std::string_view::npos) return true;
  while (!rest.empty()) {
    const std::string_view text = take_token(rest, Syntax::CLike).text;
    if (telling.contains(text) ||
        (text.starts_with("__") && !text.starts_with("__builtin_") && !harmless.contains(text))) {
      return true;
    }
  }
  return false;
}

}  // namespace

// Contestants include bits/allocator.h among their pragmas, since GCC 13 fails without it.
std::optional<std::string> prelude_of(std::string_view source, const std::string& header) {
  for (std::string prelude;;) {
    const std::vector<std::string_view> line = take_code_line(source);
    const std::string squeezed = fmt::format("{}", fmt::join(line, ""));
    const std::string spaced = fmt::format("{}\n", fmt::join(line, " "));
    if (squeezed == "#include<" + header + ">") {
      if (!prelude.empty() && may_see_macros_of_pragmas(source)) return std::nullopt;
      return prelude;
    }
    if (squeezed == "#include<bits/allocator.h>") {
      prelude += "#include <bits/allocator.h>\n";
    } else if ((spaced.starts_with("# pragma GCC optimize ") ||
                spaced.starts_with("# pragma GCC target ")) &&
               spaced.find('\\') == std::string::npos) {
      prelude += spaced;
    } else {
      return std::nullopt;
    }
  }
}

// GCC looks for NAME.gch when it is told to include NAME.
std::vector<std::string> including(const std::filesystem::path& precompiled) {
  return {"-include", precompiled.parent_path() / precompiled.stem()};
}

// The other jobs wait while one makes the header, since each of them would only parse it again.
std::optional<std::filesystem::path> PrecompiledHeaders::find(const HeaderRecipe& recipe) {
  if (!sandbox_.isolated() || !cache_.keeps()) return std::nullopt;
  const std::string key = header_key(recipe);
  const std::scoped_lock lock(mutex_);
  if (settled_.contains(key)) return settled_[key];
  if (cache_.find(key).value_or(FileSet()).contains("unfaithful")) return settled_[key];
  std::optional<std::filesystem::path> file = cache_.find_large(key + ".gch");
  if (!file && !has_paid(key)) return std::nullopt;
  if (!file) file = make(recipe, key);
  return settled_[key] = file && is_faithful(recipe, key, *file) ? file : std::nullopt;
}

void PrecompiledHeaders::give_up(const HeaderRecipe& recipe) {
  const std::scoped_lock lock(mutex_);
  settled_[header_key(recipe)].reset();
}

// The cache keeps a tally, so that it adds up over runs.
bool PrecompiledHeaders::has_paid(const std::string& key) const {
  FileSet entry = cache_.find(key).value_or(FileSet());
  std::string& tally = entry["uses"].bytes;
  if (tally.size() + 1 >= uses_to_pay) return true;
  tally += '|';
  cache_.store(key, entry);
  return false;
}

// GCC does not restore all that some pragmas have set, and then inlines less. So a probe must
// compile to the same bytes with and without the header.
bool PrecompiledHeaders::is_faithful(const HeaderRecipe& recipe, const std::string& key,
                                     const std::filesystem::path& precompiled) const try {
  FileSet entry = cache_.find(key).value_or(FileSet());
  if (recipe.prelude.empty() || entry.contains("faithful")) return true;
  View view = recipe.view;
  view.exposed.push_back(precompiled);
  const FileSet files = {{"probe.cpp", {header_text(recipe) + probe_body}}};
  const auto probe = [&](std::vector<std::string> sources) -> std::optional<Data> {
    sources.emplace_back("probe.cpp");
    Box box(sandbox_, view, {});
    const RunResult run =
        box.run(recipe.command_for(sources), {.files = files, .limits = header_limits});
    return run.exited_with(0) ? box.left_file("a.out") : std::nullopt;
  };
  const std::optional<Data> with_header = probe(including(precompiled));
  const bool is_same = with_header && with_header == probe({});
  entry[is_same ? "faithful" : "unfaithful"];
  cache_.store(key, entry);
  return is_same;
} catch (const Error&) {
  return false;
}

std::optional<std::filesystem::path> PrecompiledHeaders::make(const HeaderRecipe& recipe,
                                                              const std::string& key) const try {
  Box box(sandbox_, recipe.view, {});
  const FileSet files = {{"header.h", {header_text(recipe)}}};
  const RunResult run = box.run(header_command(recipe), {.files = files, .limits = header_limits});
  const std::optional<Data> made = box.left_file("a.out");
  if (!run.exited_with(0) || !made) return std::nullopt;
  return cache_.store_large(key + ".gch", *made);
} catch (const Error&) {
  return std::nullopt;  // Programs compile without it.
}

}  // namespace joink::judge
