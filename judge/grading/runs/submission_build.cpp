#include "judge/grading/runs/submission_build.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/program/compile/language_of.hpp"

namespace joink::judge {
namespace {

bool allows_language(const Metadata& metadata, const std::string& code) {
  return metadata.languages.empty() || std::ranges::count(metadata.languages, code) > 0;
}

// Several languages share an extension, as C++ does with C++ with GMP, or Python 2 with Python 3.
// If the package rules out the usual one, this returns another that it allows.
const Language* allowed_language(const Host& host, const Metadata& metadata,
                                 const Sources& sources) {
  const Language* const usual = language_of(host, sources);
  if (usual == nullptr || !sources.language.empty() || allows_language(metadata, usual->code)) {
    return nullptr;
  }
  for (const std::string& code : metadata.languages) {
    const Language* const other = host.languages().named(code);
    const auto is_in_both = [&](const auto& file) {
      return other->has_source(file.first) && usual->has_source(file.first);
    };
    if (other != nullptr && std::ranges::any_of(sources.files, is_in_both)) return other;
  }
  return nullptr;
}

bool has_entry_points(const Language* language) {
  const std::set<std::string> codes = {"javascript", "lisp",    "php",
                                       "python2",    "python3", "python3numpy"};
  return language != nullptr && (language->entry != Entry::File || codes.contains(language->code));
}

// A pattern may name an entry point for submissions in many languages. In a language for which the
// format has no entry points, it counts only if there is such a file.
Sources without_idle_entry(const Host& host, const Package& package, Sources sources) {
  const auto has_it = [&](const FileSet& files) {
    return std::ranges::any_of(files | std::views::keys, [&](std::filesystem::path name) {
      return name == sources.entry || name.replace_extension() == sources.entry;
    });
  };
  if (!sources.is_entry_named || has_it(sources.files) ||
      std::ranges::any_of(package.included | std::views::values, has_it)) {
    return sources;
  }
  Sources plain = sources;
  plain.is_entry_named = false;
  plain.entry = is_regular_file(plain.path) ? plain.path.filename() : "";
  if (has_entry_points(language_of(host, plain))) return sources;
  return plain;
}

Sources under_name(const std::string& stem, Sources sources) {
  if (stem.empty() || !sources.files.contains(sources.entry)) return sources;
  auto file = sources.files.extract(sources.entry);
  file.key() = sources.entry = stem + std::filesystem::path(sources.entry).extension().string();
  sources.files.insert(std::move(file));
  return sources;
}

}  // namespace

Build build_submission(const Host& host, const Package& package, Sources sources) {
  const Metadata& metadata = package.metadata;
  sources = load(std::move(sources));
  const bool is_contestants = sources.role == Role::Submission;
  if (sources.language.empty() && is_contestants) sources.language = host.settings().language;
  sources = without_idle_entry(host, package, std::move(sources));
  if (const auto excess = excess_of_code(metadata, sources.files); excess && is_contestants) {
    return {.verdict = Verdict::CompileError, .message = *excess};
  }
  const std::string code = language_code(host, metadata, sources);
  if (const Language* language = allowed_language(host, metadata, sources)) {
    sources.language = language->id;
  }
  // Sources in no known language are skipped, since they may be in one that is allowed.
  const bool is_known = !code.empty() || is_ready_made(host.languages(), sources);
  if (is_contestants && is_known && !allows_language(metadata, code)) {
    return {.verdict = Verdict::CompileError,
            .message = "this problem may be solved only in " + list_choices(metadata.languages)};
  }
  for (const std::string& folder : {code, std::string("default")}) {
    if (!package.included.contains(folder)) continue;
    sources = under_name(metadata.submission_name, std::move(sources));
    sources = with_included(host, std::move(sources), package.included.at(folder));
    break;
  }
  const auto beside_others = host.machine_lock().shared();
  return compile(host, std::move(sources), metadata.compile_limits);
}

std::string language_code(const Host& host, const Metadata& metadata, Sources sources) {
  if (sources.language.empty() && sources.role == Role::Submission) {
    sources.language = host.settings().language;
  }
  const Language* language = allowed_language(host, metadata, sources);
  if (language == nullptr) language = language_of(host, sources);
  if (language == nullptr) language = host.languages().fallback_for(sources.entry);
  return language == nullptr ? "" : language->code;
}

std::optional<std::string> excess_of_code(const Metadata& metadata, const FileSet& files) {
  std::size_t bytes = 0;
  for (const auto& [name, file] : files) bytes += file.bytes.size();
  if (!metadata.code_kib || std::cmp_less_equal(bytes, *metadata.code_kib * 1024)) {
    return std::nullopt;
  }
  return fmt::format("it is larger than the code limit of {} KiB", *metadata.code_kib);
}

}  // namespace joink::judge
