// The BAPCtools target of targets.hpp: the 2025-09 format, without scores.
#include <set>

#include <fmt/format.h>

#include "judge/package/icpc/data_tree.hpp"
#include "judge/package/icpc/programs.hpp"
#include "packager/export/icpc_files.hpp"

namespace joink::packager {
namespace {

std::string current_metadata(const ExportedProblem& exported, const Export& result) {
  const judge::Metadata& metadata = exported.package.metadata;
  Words type = {"pass-fail"};
  if (metadata.interactive) type.emplace_back("interactive");
  if (metadata.passes > 1) type.emplace_back("multi-pass");
  return yaml_file([&](YAML::Emitter& yaml) {
    yaml << "problem_format_version" << "2025-09";
    if (type.size() == 1) yaml << "type" << type.front();
    if (type.size() > 1) emit_words(yaml, "type", type);
    emit_current_credits(yaml, exported);
    if (!metadata.languages.empty()) emit_words(yaml, "languages", metadata.languages);
    if (!metadata.answers_are_outputs.value_or(true) && metadata.has_one_output()) {
      yaml << "ans_is_output" << false;
    }
    yaml << "limits" << YAML::BeginMap;
    emit_limits(yaml, exported, result);
    yaml << "time_limit" << fmt::format("{:#}", exported.limits.time.count()) << YAML::EndMap;
  });
}

// These are the arguments of all the programs that one test involves.
struct CurrentArguments {
  Words submission;
  Words output_validator;
  std::map<std::string, Words> input_validators;
  std::map<std::string, Words> answer_validators;

  bool operator==(const CurrentArguments&) const = default;
};

// The arguments under the empty name are for all validators.
void emit_by_name(YAML::Emitter& yaml, const char* key,
                  const std::map<std::string, Words>& by_name) {
  if (by_name.empty() || by_name.contains("")) {
    emit_words(yaml, key, by_name.empty() ? Words() : by_name.at(""));
    return;
  }
  yaml << key << YAML::BeginMap;
  for (const auto& [name, words] : by_name) emit_words(yaml, name, words);
  yaml << YAML::EndMap;
}

class CurrentWriter {
 public:
  CurrentWriter(const ExportedProblem& exported, ValidatorNames validators, Archive& files)
      : exported_(exported), validators_(std::move(validators)), files_(files) {}

  // A folder has the arguments of its first test, and a test that differs states its own.
  void add(const judge::Test& test, const std::string& name) {
    const CurrentArguments arguments = arguments_of(test);
    const std::string stem = "data/" + name;
    const std::string folder = stem.substr(0, stem.rfind('/') + 1);
    const CurrentArguments& usual = by_folder_.try_emplace(folder, arguments).first->second;
    const std::string description(trim(test.description));
    if (arguments != usual || !description.empty()) {
      files_.add_text(stem + ".yaml", yaml_file([&](YAML::Emitter& yaml) {
                        emit_text(yaml, "description", description);
                        emit_changes(yaml, arguments, usual);
                      }));
    }
    add_folder_copy(exported_.package, "data/" + test.name + ".files", stem + ".files", files_);
  }

  void add_group_files() const {
    for (const auto& [folder, arguments] : by_folder_) {
      CurrentArguments inherited =
          arguments_of({.arguments = std::make_shared<judge::TestArguments>()});
      inherited.output_validator.clear();
      for (const auto& [outer, its] : by_folder_) {
        if (outer != folder && folder.starts_with(outer)) inherited = its;
      }
      const CurrentArguments& own = arguments;
      if (own == inherited) continue;
      files_.add_text(folder + "test_group.yaml",
                      yaml_file([&](YAML::Emitter& yaml) { emit_changes(yaml, own, inherited); }));
    }
  }

 private:
  CurrentArguments arguments_of(const judge::Test& test) const {
    CurrentArguments arguments{.submission = test.arguments->submission,
                               .output_validator = output_flags(exported_.package, test),
                               .answer_validators = test.arguments->answer_validators};
    std::set<Words> lists;
    for (const auto& [name, original] : validators_) {
      lists.insert(arguments.input_validators[name] =
                       test.arguments->for_input_validator(original));
    }
    if (lists.size() == 1) arguments.input_validators = {{"", *lists.begin()}};
    return arguments;
  }

  static void emit_changes(YAML::Emitter& yaml, const CurrentArguments& own,
                           const CurrentArguments& usual) {
    if (own.submission != usual.submission) emit_words(yaml, "args", own.submission);
    if (own.input_validators != usual.input_validators) {
      emit_by_name(yaml, "input_validator_args", own.input_validators);
    }
    if (own.answer_validators != usual.answer_validators) {
      emit_by_name(yaml, "answer_validator_args", own.answer_validators);
    }
    if (own.output_validator != usual.output_validator) {
      emit_words(yaml, "output_validator_args", own.output_validator);
    }
  }

  const ExportedProblem& exported_;
  ValidatorNames validators_;
  Archive& files_;
  std::map<std::string, CurrentArguments> by_folder_;
};

// BAPCtools skips a sample that is replaced in the statement, unless it is replaced for download
// too.
void add_download_files(const ExportedProblem& exported, const ExportedTest& test,
                        const std::string& stem, Archive& files) {
  if (!files.has(stem + ".interaction") && !files.has(stem + ".in.statement")) return;
  for (const char* extension : {".in", ".ans"}) {
    const std::string name = stem + extension + ".download";
    if (!files.has(name)) files.add(name, exported.test_file(test, extension));
  }
}

// These tests try the validators, so their files are copied byte for byte.
void add_validator_tests(const judge::Package& package, CurrentWriter& writer, Archive& files) {
  judge::Warnings given_already;
  for (const std::string kind :
       {"invalid_input", "invalid_answer", "invalid_output", "valid_output"}) {
    for (const std::string& folder : {kind, kind + "s"}) {
      for (const judge::Test& test : read_validator_tests(package, folder, given_already)) {
        const std::string name = kind + test.name.substr(folder.size());
        writer.add(test, name);
        for (const char* extension : {".in", ".ans", ".out"}) {
          const std::filesystem::path file = package.file(test, extension);
          if (exists(file)) files.add_copy("data/" + name + extension, file);
        }
      }
    }
  }
}

}  // namespace

Export for_bapctools(const ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  Export result;
  if (package.metadata.scored) {
    result.notes.emplace_back(
        "BAPCtools takes no scores: the problem is pass-fail, and the groups only set limits");
  }
  CurrentWriter writer(exported, add_input_validators(input_programs(exported), result),
                       result.files);
  add_output_validators(exported, "output_validator", false, result);
  judge::Warnings given_already;
  for (const judge::Validator& validator :
       validators_in(package, "answer_validators", given_already)) {
    add_program("answer_validators", exported_program(exported.host, validator), result.files);
  }
  result.files.add_text("problem.yaml", current_metadata(exported, result));
  add_statements(exported.pass_fail_statements(), exported.host, "statement", IcpcStyle::Bapctools,
                 result);
  exported.add_attachments("attachments/", result.files);
  for (const char* folder : {"solution", "problem_slide"}) {
    add_folder_copy(package, folder, folder, result.files);
  }

  for (const ExportedTest& test : exported.tests) {
    const bool moves = test.is_sample() && !test.name.starts_with("sample/");
    const std::string name = moves ? "sample/" + test.name_in(test.folder()) : test.name;
    add_test_files(exported, test, "data/" + name, result.files);
    if (test.is_sample()) add_download_files(exported, test, "data/" + name, result.files);
    writer.add(test, name);
  }
  add_shown_samples(package, result.files);
  if (package.metadata.policies.finds_files_by_folder) {
    add_validator_tests(package, writer, result.files);
  }
  writer.add_group_files();

  for (const ExportedSubmission& submission : exported.submissions) {
    if (submission.language == "javascript") {
      result.notes.push_back(left_out(submission.path, "BAPCtools does not run Node.js programs"));
    } else {
      add_submission(
          submission,
          submission.failures.size() > 1 ? "rejected" : folder_for(submission.first_failure),
          result.files);
    }
  }
  return result;
}

}  // namespace joink::packager
