// The Kattis target of targets.hpp: the legacy format, with scores. That has no multi-pass
// problems, so those go in the 2023-07 draft, which is the latest version that problemtools reads.
#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "packager/export/icpc_files.hpp"
#include "packager/export/legacy_data.hpp"
#include "packager/export/legacy_layout.hpp"

namespace joink::packager {
namespace {

// Keeps the input validators that can share one string of flags, and returns the name of one.
std::string add_validators_alike(const ExportedProblem& exported, Export& result) {
  std::string model;
  std::vector<ExportedProgram> validators = input_programs(exported);
  std::erase_if(validators, [&](const ExportedProgram& validator) {
    if (validator.name.ends_with(".ctd") || validator.name.ends_with(".viva")) return false;
    if (model.empty()) model = validator.name;
    const auto differs = [&](const judge::Test& test) {
      return test.arguments->for_input_validator(validator.name) !=
             test.arguments->for_input_validator(model);
    };
    if (std::ranges::none_of(exported.tests, differs)) return false;
    result.notes.push_back(left_out(
        validator.where.file, "the legacy format would give it the flags of " + escape(model)));
    return true;
  });
  add_input_validators(validators, result);
  return model;
}

void emit_legacy_kind(YAML::Emitter& yaml, const ExportedProblem& exported,
                      const LegacyFlags& flags) {
  const judge::Package& package = exported.package;
  const judge::Metadata& metadata = package.metadata;
  if (metadata.scored) {
    yaml << "type" << "scoring" << "grading" << YAML::BeginMap << "show_test_data_groups" << true;
    if (metadata.lowest_score_wins) yaml << "objective" << "min";
    yaml << YAML::EndMap;
  }
  if (package.interactor || !package.output_validators.empty()) {
    const bool has_scores = flags.has_worth || (metadata.scored && metadata.custom_scores);
    yaml << "validation"
         << fmt::format("custom{}{}", metadata.interactive ? " interactive" : "",
                        has_scores ? " score" : "");
  }
  if (flags.has_output_flags) return;
  emit_text(
      yaml, "validator_flags",
      legacy_flags(common_output_flags(package, "Kattis"), package.folder.place("problem.yaml")));
}

std::string legacy_metadata(const ExportedProblem& exported, const LegacyFlags& flags,
                            const Export& result) {
  const judge::Timing& timing = exported.package.metadata.timing;
  return yaml_file([&](YAML::Emitter& yaml) {
    emit_legacy_credits(yaml, exported);
    emit_legacy_kind(yaml, exported, flags);
    yaml << "limits" << YAML::BeginMap;
    emit_limits(yaml, exported, result);
    yaml << "time_multiplier" << fmt::format("{}", timing.accepted_to_limit);
    yaml << "time_safety_margin" << fmt::format("{}", timing.limit_to_too_slow) << YAML::EndMap;
  });
}

std::string draft_metadata(const ExportedProblem& exported, const Export& result) {
  const judge::Metadata& metadata = exported.package.metadata;
  Words type = {metadata.scored ? "scoring" : "pass-fail", "multi-pass"};
  if (metadata.interactive) type.emplace_back("interactive");
  return yaml_file([&](YAML::Emitter& yaml) {
    yaml << "problem_format_version" << "2023-07-draft";
    emit_words(yaml, "type", type);
    emit_current_credits(yaml, exported);
    yaml << "limits" << YAML::BeginMap;
    emit_limits(yaml, exported, result);
    yaml << "time_limit" << fmt::format("{}", exported.limits.time.count()) << YAML::EndMap;
  });
}

// A pass-fail problem stops at the first failure, and a scored one goes on to meet the others.
void add_kattis_submissions(const ExportedProblem& exported, Export& result) {
  const Words folders =
      split_words("accepted partially_accepted wrong_answer time_limit_exceeded run_time_error");
  const bool is_scored = exported.package.metadata.scored;
  const bool keeps_folders = exported.package.metadata.policies.worst_verdict_names_folder;
  for (const ExportedSubmission& submission : exported.submissions) {
    const std::string own = submission.path.substr(0, submission.path.find('/'));
    if (keeps_folders && std::ranges::count(folders, own) > 0) {
      add_submission(submission, own, result.files);
    } else if (submission.has_partial_score &&
               (!submission.failures.empty() || own == "partially_accepted")) {
      add_submission(submission, "partially_accepted", result.files);
    } else if (!is_scored || submission.failures.size() <= 1) {
      add_submission(submission, folder_for(submission.first_failure), result.files);
    } else {
      result.notes.push_back(left_out(submission.path, "it fails in more than one way"));
    }
  }
}

}  // namespace

Export for_kattis(const ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  const bool is_draft = package.metadata.passes > 1;
  Export result;
  LegacyFlags flags{.input_validator = add_validators_alike(exported, result)};
  flags.has_worth = !package.metadata.custom_scores &&
                    std::ranges::any_of(output_programs(exported), [&](const ExportedProgram& one) {
                      return gives_scores(package, one);
                    });
  flags.has_output_flags =
      is_draft || flags.has_worth ||
      std::ranges::any_of(package.tests, [&](const judge::Test& test) {
        return output_flags(package, test) != output_flags(package, package.tests.front());
      });
  add_output_validators(exported, is_draft ? "output_validator" : "output_validators/check",
                        flags.has_worth, result);
  if (package.grader) {
    add_program("graders", exported_program(exported.host, *package.grader), result.files);
  }
  for (const auto& [language, files] : package.included) {
    result.files.add_files("include/" + language + "/", files);
  }

  result.files.add_text("problem.yaml", is_draft ? draft_metadata(exported, result)
                                                 : legacy_metadata(exported, flags, result));
  if (!is_draft && package.metadata.has_time_limit) {
    result.files.add_text(".timelimit", fmt::format("{}\n", exported.limits.time.count()));
    result.notes.push_back(
        fmt::format("the legacy format has no time limit: Kattis derives its own, in place of the "
                    "{:g} s in .timelimit",
                    exported.limits.time.count()));
  }
  add_statements(exported.statements, exported.host, is_draft ? "statement" : "problem_statement",
                 IcpcStyle::Problemtools, result);
  exported.add_attachments("attachments/", result.files);
  add_legacy_data(exported, flags, result.files);
  add_kattis_submissions(exported, result);
  return result;
}

}  // namespace joink::packager
