#include "judge/grading/submission_build.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "judge/program/language_of.hpp"

namespace joink::judge {
namespace {

// Returns the format's code for the submission's language, which is empty for a ready executable.
std::string language_code(const Host& host, const Sources& sources) {
  const Language* const language = language_of(host, sources);
  return language == nullptr ? "" : language->code;
}

std::optional<std::string> broken_rule(const Host& host, const Metadata& metadata,
                                       const Sources& sources) {
  std::size_t bytes = 0;
  for (const auto& [name, file] : sources.files) bytes += file.bytes.size();
  if (metadata.code_kib && std::cmp_greater(bytes, *metadata.code_kib * 1024)) {
    return fmt::format("passed the code limit of {} KiB", *metadata.code_kib);
  }
  if (metadata.languages.empty() ||
      std::ranges::count(metadata.languages, language_code(host, sources)) > 0) {
    return std::nullopt;
  }
  return "the problem allows only " + list_choices(metadata.languages);
}

}  // namespace

Build build_submission(const Host& host, const Package& package, Sources sources) {
  sources = load(std::move(sources));
  if (sources.language.empty()) sources.language = host.settings().language;
  if (const auto rule = broken_rule(host, package.metadata, sources)) {
    return {.verdict = Verdict::CompileError, .message = *rule};
  }
  const auto beside_others = host.machine_lock().shared();
  return compile(host, std::move(sources), package.metadata.compile_limits);
}

}  // namespace joink::judge
