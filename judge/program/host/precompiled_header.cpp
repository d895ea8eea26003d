#include "judge/program/host/precompiled_header.hpp"

#include "judge/program/cache/digest.hpp"
#include "judge/program/source/lexer.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace {

std::string header_key(const HeaderRecipe& recipe) {
  return digest_of(recipe.name, recipe.command, recipe.toolchain_identity, recipe.libraries);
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
std::optional<std::filesystem::path> PrecompiledHeaders::find(const HeaderRecipe& recipe) {
  if (!sandbox_.isolated() || !cache_.keeps()) return std::nullopt;
  const std::string key = header_key(recipe);
  const std::scoped_lock lock(mutex_);
  if (settled_.contains(key)) return settled_[key];
  if (const auto kept = cache_.find_large(key + ".gch")) return settled_[key] = kept;
  if (!has_paid(key)) return std::nullopt;
  return settled_[key] = make(recipe, key);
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

std::optional<std::filesystem::path> PrecompiledHeaders::make(const HeaderRecipe& recipe,
                                                              const std::string& key) const try {
  Box box(sandbox_, recipe.view, {});
  const FileSet files = {{"header.h", {"#include <" + recipe.name + ">\n"}}};
  const RunResult run = box.run(recipe.command, {.files = files, .limits = header_limits});
  const std::optional<Data> made = box.left_file("a.out");
  if (!run.exited_with(0) || !made) return std::nullopt;
  return cache_.store_large(key + ".gch", *made);
} catch (const Error&) {
  return std::nullopt;  // Programs compile without it.
}

}  // namespace joink::judge
