#include "packager/export/icpc_files.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "judge/program/cache/hash.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Tools know a problem by its uuid, so one that the package lacks follows from its name and source.
std::string uuid_of(const ExportedProblem& exported) {
  if (!exported.credits.uuid.empty()) return exported.credits.uuid;
  const std::string hex = judge::hash(exported.name + "\n" + exported.credits.source);
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(13, 3),
                     hex.substr(17, 3), hex.substr(20, 12));
}

void emit_rights(YAML::Emitter& yaml, const ExportedProblem& exported) {
  emit_text(yaml, "uuid", uuid_of(exported));
  emit_text(yaml, "license", exported.credits.license);
  emit_text(yaml, "rights_owner", exported.credits.rights_owner);
}

void emit_names(YAML::Emitter& yaml, const ExportedProblem& exported) {
  const std::vector<Statement>& statements = exported.statements;
  if (std::ranges::all_of(statements, [](const Statement& one) { return one.language == "en"; })) {
    emit_text(yaml, "name", exported.name);
    return;
  }
  yaml << "name" << YAML::BeginMap;
  for (const Statement& statement : statements) {
    yaml << YAML::DoubleQuoted << statement.language << YAML::DoubleQuoted << statement.title;
  }
  yaml << YAML::EndMap;
}

}  // namespace

std::string yaml_file(const std::function<void(YAML::Emitter&)>& write) {
  YAML::Emitter yaml;
  yaml << YAML::BeginMap;
  write(yaml);
  yaml << YAML::EndMap;
  return yaml.c_str() + std::string("\n");
}

void emit_text(YAML::Emitter& yaml, const char* key, const std::string& text) {
  if (!text.empty()) yaml << key << YAML::DoubleQuoted << text;
}

void emit_words(YAML::Emitter& yaml, const std::string& key, const Words& words) {
  yaml << key << YAML::Flow << YAML::BeginSeq;
  for (const std::string& word : words) yaml << YAML::DoubleQuoted << word;
  yaml << YAML::EndSeq;
}

void emit_legacy_credits(YAML::Emitter& yaml, const ExportedProblem& exported) {
  const Credits& credits = exported.credits;
  emit_text(yaml, "name", exported.name);
  emit_text(yaml, "author", fmt::format("{}", fmt::join(credits.authors, ", ")));
  emit_text(yaml, "source", credits.source);
  if (!credits.source.empty()) emit_text(yaml, "source_url", credits.source_url);
  emit_rights(yaml, exported);
}

void emit_current_credits(YAML::Emitter& yaml, const ExportedProblem& exported) {
  const Credits& credits = exported.credits;
  emit_names(yaml, exported);
  if (credits.authors.size() == 1) emit_text(yaml, "credits", credits.authors.front());
  if (credits.authors.size() > 1) {
    yaml << "credits" << YAML::BeginMap;
    emit_words(yaml, "authors", credits.authors);
    yaml << YAML::EndMap;
  }
  if (credits.source.empty() || credits.source_url.empty()) {
    emit_text(yaml, "source", credits.source);
  } else {
    yaml << "source" << YAML::BeginMap;
    emit_text(yaml, "name", credits.source);
    emit_text(yaml, "url", credits.source_url);
    yaml << YAML::EndMap;
  }
  emit_rights(yaml, exported);
}

void emit_limits(YAML::Emitter& yaml, const ExportedProblem& exported, const Export& result) {
  const judge::Metadata& metadata = exported.package.metadata;
  const auto emit_if_changed = [&](const char* key, auto value, auto usual) {
    if (value != usual) yaml << key << static_cast<std::int64_t>(std::ceil(value));
  };
  yaml << "memory" << exported.limits.memory_mib << "output" << exported.limits.output_mib;
  if (metadata.code_kib) yaml << "code" << *metadata.code_kib;
  if (metadata.passes > 1) yaml << "validation_passes" << metadata.passes;
  const judge::RunLimits& compiling = judge::default_compile_limits;
  emit_if_changed("compilation_time", metadata.compile_limits.time.count(), compiling.time.count());
  emit_if_changed("compilation_memory", metadata.compile_limits.memory_mib, compiling.memory_mib);
  const judge::RunLimits& own = metadata.validator_limits;
  const judge::RunLimits& validating = judge::default_validator_limits;
  emit_if_changed("validation_time", own.time.count(), validating.time.count());
  emit_if_changed("validation_memory", own.memory_mib, validating.memory_mib);
  // The adapter of a testlib checker saves the submission's output as a file.
  const std::int64_t room = own.output_mib + (result.has_adapters ? exported.limits.output_mib : 0);
  emit_if_changed("validation_output", std::min(room, judge::max_output_mib),
                  validating.output_mib);
}

std::string legacy_flags(const Words& flags, const Location& where) {
  for (const std::string& flag : flags) {
    if (split_words(flag) == Words{flag}) continue;
    throw InputError(where,
                     "the legacy format parts flags at blanks, and cannot pass " + quote(flag));
  }
  return fmt::format("{}", fmt::join(flags, " "));
}

void add_test_files(const ExportedProblem& exported, const judge::Test& test,
                    const std::string& stem, Archive& files) {
  files.add(stem + ".in", exported.test_file(test, ".in"));
  files.add(stem + ".ans", exported.test_file(test, ".ans"));
  for (const char* extension :
       {".out", ".interaction", ".in.statement", ".ans.statement", ".in.download", ".ans.download",
        ".hint", ".png", ".jpg", ".jpeg", ".svg"}) {
    const fs::path file = exported.package.file(test, extension);
    if (!is_regular_file(file)) continue;
    if (exported.package.metadata.policies.tests_may_have_crlf) {
      files.add(stem + extension, exported.test_file(test, extension));
    } else {
      files.add_copy(stem + extension, file);
    }
  }
}

void add_shown_samples(const judge::Package& package, Archive& files) {
  for (const auto& [name, is_folder] : package.folder.list("data/sample")) {
    const std::string path = "data/sample/" + name;
    const bool is_shown = name.ends_with(".interaction") || name.ends_with(".statement") ||
                          name.ends_with(".download");
    if (is_shown && !is_folder && !files.has(path)) files.add_copy(path, package.folder.path(path));
  }
}

void add_folder_copy(const judge::Package& package, const std::string& from, const std::string& to,
                     Archive& files) {
  const fs::path folder = package.folder.path(from);
  for (const std::string& name : recipe::files_under(folder, "")) {
    if (judge::is_allowed_path(name)) files.add_copy(fs::path(to) / name, folder / name);
  }
}

void add_statements(const std::vector<Statement>& statements, const judge::Host& host,
                    const std::string& folder, IcpcStyle style, Export& result) {
  for (const Statement& statement : statements) {
    result.files.add_files(folder + "/", icpc_statement(host, statement, style));
    if (statement.markup != Markup::Pdf) continue;
    result.notes.push_back(fmt::format(
        "the statement in {} is only a PDF, and the tools want LaTeX", quote(statement.language)));
  }
}

std::string folder_for(judge::Verdict verdict) {
  if (verdict == judge::Verdict::Accepted) return "accepted";
  if (verdict == judge::Verdict::TimeLimit) return "time_limit_exceeded";
  return verdict == judge::Verdict::WrongAnswer ? "wrong_answer" : "run_time_error";
}

// A file keeps its name, which Java depends on. So the second of two with one name gets a folder.
void add_submission(const ExportedSubmission& submission, const std::string& folder,
                    Archive& files) {
  const fs::path parent = fs::path("submissions") / folder;
  std::string name = submission.name();
  if (!submission.is_folder && !files.has(parent / name)) {
    files.add_files(parent / "", submission.files);
    return;
  }
  if (!submission.is_folder) name = fs::path(name).stem();
  while (files.has(parent / name)) name += "_";
  files.add_files(parent / name / "", submission.files);
}

}  // namespace joink::packager
