#include "packager/export/exported_program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/text/source.hpp"
#include "judge/grading/runs/validators.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/compile/language_of.hpp"
#include "judge/program/source/entry.hpp"

namespace joink::packager {
namespace {

// No other judge knows constraints, so they travel inside our own checking code.
judge::Sources as_cpp(const judge::Sources& constraints, const std::string& name) {
  std::string literal;
  const std::string& bytes = constraints.files.at(constraints.entry).bytes;
  for (const char letter : read_all(decode(text_source(bytes)).source, bytes.size() * 2)) {
    const bool is_plain =
        letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
    literal += is_plain         ? std::string(1, letter)
               : letter == '\n' ? "\\n\" \\\n  \""
                                : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  }
  judge::Sources sources{.files = {{name,
                                    {"#define JOINK_CONSTRAINTS \\\n  \"" + literal + "\"\n" +
                                     adapter_file("constraints.cpp")}}}};
  sources.entry = name;
  return sources;
}

}  // namespace

bool ExportedProgram::mentions(std::string_view text) const {
  return std::ranges::any_of(files, [&](const auto& file) {
    return !file.first.ends_with("testlib.h") && file.second.bytes.find(text) != std::string::npos;
  });
}

ExportedProgram exported_program(const judge::Host& host, const judge::Validator& validator) {
  judge::Sources sources = load(validator.sources);
  if (sources.entry.ends_with(".constraints")) {
    sources = as_cpp(sources, std::filesystem::path(validator.name).replace_extension(".cpp"));
  }
  ExportedProgram program{
      .name = validator.name,
      .where = validator.where,
      .files = sources.files,
      .is_folder = sources.files.size() > 1 || is_directory(sources.path),
      .is_testlib = output_protocol(validator.protocol, sources.files) == judge::Protocol::Testlib};
  if (sources.files.contains("build") || sources.files.contains("run")) return program;
  const judge::Language* const language = choose_language(host.jury_languages(), sources).language;
  if (language == nullptr) return program;
  program.language = language->id;
  if (!sources.standard.empty()) program.standard = sources.standard;
  for (const auto& [path, file] : sources.files) {
    if (path == sources.entry || language->has_source(path)) program.sources.push_back(path);
  }
  program.entry = entry_file(sources.files, program.sources, sources.entry).name;
  return program;
}

std::vector<ExportedProgram> input_programs(const ExportedProblem& exported) {
  std::vector<ExportedProgram> programs;
  for (const judge::Validator& validator : exported.package.input_validators) {
    ExportedProgram& program = programs.emplace_back(exported_program(exported.host, validator));
    // An ICPC validator that only reads with testlib accepts with 42, and need not name 43.
    if (validator.protocol != judge::Protocol::Testlib && program.mentions("42")) {
      program.is_testlib = false;
    }
  }
  return programs;
}

std::vector<ExportedProgram> output_programs(const ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  std::vector<ExportedProgram> programs;
  if (package.interactor) programs.push_back(exported_program(exported.host, *package.interactor));
  for (const judge::Validator& validator : package.output_validators) {
    programs.push_back(exported_program(exported.host, validator));
  }
  return programs;
}

ExportedProgram default_validator() {
  const std::string name = "default_validator.cpp";
  return {.files = {{name, {adapter_file("default_validator.cpp.in")}}},
          .language = "cpp",
          .sources = {name}};
}

bool gives_scores(const judge::Package& package, const ExportedProgram& validator) {
  if (!package.metadata.scored) return false;
  if (validator.is_testlib) {
    return std::ranges::any_of(std::array{"quitp", "_pc(", "_points", "points "},
                               [&](const char* word) { return validator.mentions(word); });
  }
  return validator.mentions("score.txt") || validator.mentions("score_multiplier") ||
         std::ranges::count(scoring_of_tests(package), judge::ScoreSource::Validator,
                            &judge::TestScoring::kind) > 0;
}

Words output_flags(const judge::Package& package, const judge::Test& test) {
  const std::vector<judge::Validator>& validators = package.output_validators;
  if (validators.size() > 1 && !test.arguments->output_validator_name.empty()) {
    throw InputError(test.arguments->output_validator_place,
                     "flags for just one of several output validators cannot be exported");
  }
  return output_validator_arguments(package.metadata, *test.arguments,
                                    validators.empty() ? "" : validators.front().name);
}

Words common_output_flags(const judge::Package& package, const std::string& system) {
  if (package.tests.empty()) return {};
  const judge::Test& first = package.tests.front();
  for (const judge::Test& test : package.tests) {
    if (output_flags(package, test) == output_flags(package, first)) continue;
    const judge::Test& named = test.arguments->output_validator_place.file.empty() ? first : test;
    throw InputError(named.arguments->output_validator_place,
                     fmt::format("{} gives the output validator the same flags on all tests, and "
                                 "those of {} and {} differ",
                                 system, first.name, test.name));
  }
  return output_flags(package, first);
}

std::string byte_literal(std::string_view bytes) {
  std::string literal = "\"";
  for (const char c : bytes) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
    literal += is_plain    ? std::string(1, c)
               : c == '\n' ? "\\n"
                           : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return literal + "\"";
}

std::string adapter_file(const char* name) { return read_file(share_folder() / "adapters" / name); }

}  // namespace joink::packager
