#include "judge/grading/submission_build.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/program/language_of.hpp"

namespace joink::judge {
namespace {

bool allows_language(const Metadata& metadata, const std::string& code) {
  return metadata.languages.empty() || std::ranges::count(metadata.languages, code) > 0;
}

}  // namespace

Build build_submission(const Host& host, const Package& package, Sources sources) {
  const Metadata& metadata = package.metadata;
  sources = load(std::move(sources));
  if (sources.language.empty()) sources.language = host.settings().language;
  if (const auto excess = excess_of_code(metadata, sources.files)) {
    return {.verdict = Verdict::CompileError, .message = *excess};
  }
  const std::string code = language_code(host, metadata, sources);
  // Sources in no known language are skipped, since they may be in one that is allowed.
  const bool is_known = !code.empty() || is_ready_made(host.languages(), sources);
  if (is_known && !allows_language(metadata, code)) {
    return {.verdict = Verdict::CompileError,
            .message = "this problem may be solved only in " + list_choices(metadata.languages)};
  }
  const std::string without_library = language_code(host, Metadata(), sources);
  for (const std::string& folder : {code, without_library, std::string("default")}) {
    if (!package.included.contains(folder)) continue;
    sources = with_included(host, std::move(sources), package.included.at(folder));
    break;
  }
  const auto beside_others = host.machine_lock().shared();
  return compile(host, std::move(sources), metadata.compile_limits);
}

std::string language_code(const Host& host, const Metadata& metadata, Sources sources) {
  if (sources.language.empty()) sources.language = host.settings().language;
  const Language* const language = language_of(host, sources);
  if (language == nullptr) return sources.entry.ends_with(".sh") ? "bash" : "";
  if (allows_language(metadata, language->code)) return language->code;
  for (const char* library : libraries_in_codes) {
    if (allows_language(metadata, language->code + library)) return language->code + library;
  }
  return language->code;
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
