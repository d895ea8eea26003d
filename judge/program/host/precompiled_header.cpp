#include "judge/program/host/precompiled_header.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/program/cache/hash.hpp"
#include "judge/program/compile/recipe.hpp"
#include "judge/program/source/lexer.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

constexpr RunLimits header_limits{.time = Seconds(120), .output_mib = 384, .overrun = 1};

// The language's own command makes the header, so the flags are sure to agree.
std::vector<std::string> header_command(const Recipe& recipe, const std::string& folder) {
  CommandTemplate command = recipe.compile;
  command.sources = {"-x", "c++-header", "header.h"};
  return command.fill(folder, header_limits);
}

std::string header_key(const Recipe& recipe) {
  return hash(fmt::format("{}\n{}\n{}", fmt::join(header_command(recipe, ""), "\n"),
                          recipe.program.toolchain_identity, recipe.language->precompiled_header));
}

bool can_use_header(const Recipe& recipe) {
  if (recipe.language == nullptr || recipe.language->precompiled_header.empty()) return false;
  const FileSet& files = recipe.program.files;
  const std::string& header = recipe.language->precompiled_header;
  return !files.contains(header) &&
         std::ranges::all_of(recipe.compile.sources, [&](const std::string& name) {
           return files.contains(name) && starts_by_including(files.at(name).bytes, header);
         });
}

}  // namespace

bool starts_by_including(std::string_view source, const std::string& header) {
  const std::string wanted = "#include<" + header + ">";
  std::string code;
  while (!source.empty() && code.size() < wanted.size()) {
    const Token token = take_token(source, Syntax::CLike);
    if (token.kind != Token::Kind::Space && token.kind != Token::Kind::Comment) code += token.text;
  }
  return code == wanted;
}

// The other jobs wait while one makes the header, since each of them would only parse it again.
std::optional<std::filesystem::path> PrecompiledHeaders::find(const Recipe& recipe) {
  if (!sandbox_.isolated() || !can_use_header(recipe)) return std::nullopt;
  const std::string key = header_key(recipe);
  const std::scoped_lock lock(mutex_);
  if (settled_.contains(key)) return settled_[key];
  if (const auto kept = cache_.find_large(key + ".gch")) return settled_[key] = kept;
  if (!has_paid(key)) return std::nullopt;
  return settled_[key] = make(recipe, key);
}

void PrecompiledHeaders::give_up(const Recipe& recipe) {
  const std::scoped_lock lock(mutex_);
  settled_[header_key(recipe)].reset();
}

// The cache keeps a tally, so that it adds up over runs. Without a cache it never does.
bool PrecompiledHeaders::has_paid(const std::string& key) const {
  FileSet entry = cache_.find(key).value_or(FileSet());
  std::string& tally = entry["uses"].bytes;
  if (tally.size() + 1 >= uses_to_pay) return true;
  tally += '|';
  cache_.store(key, entry);
  return false;
}

std::optional<std::filesystem::path> PrecompiledHeaders::make(const Recipe& recipe,
                                                              const std::string& key) const try {
  Box box(sandbox_, recipe.program.view, {});
  const FileSet files = {
      {"header.h", {"#include <" + recipe.language->precompiled_header + ">\n"}}};
  const RunResult run = box.run(header_command(recipe, box.scratch_folder()),
                                {.files = files, .limits = header_limits});
  const std::optional<Data> made = box.left_file("a.out");
  if (!run.exited_with(0) || !made) return std::nullopt;
  return cache_.store_large(key + ".gch", *made);
} catch (const Error&) {
  return std::nullopt;  // Programs compile without it.
}

}  // namespace joink::judge
