#include "packager/export/targets.hpp"

#include <algorithm>
#include <array>

#include "common/text/escape.hpp"
#include "packager/export/exported_program.hpp"

namespace joink::packager {
namespace {

void refuse_kind_of_problem(const judge::Package& package, Target target) {
  const judge::Metadata& metadata = package.metadata;
  const Location yaml = package.folder.place("problem.yaml");
  if (metadata.policies.compares_by_lines) {
    throw InputError({package.folder.name()}, "a CMS task can be judged, but not exported");
  }
  if (metadata.submit_answer) throw InputError(yaml, "no target takes a submit-answer problem");
  if (package.static_validator) {
    throw InputError(package.static_validator->where, "no target runs a static validator");
  }
  if (metadata.passes > 1 && (target == Target::Polygon || target == Target::Cms)) {
    throw InputError(yaml, "a multi-pass problem cannot be adapted to Polygon or CMS");
  }
  if (package.output_validators.size() > 1 && target != Target::Kattis) {
    throw InputError(package.output_validators[1].where,
                     "only Kattis takes a second output validator");
  }
  if (!package.included.empty() && (target == Target::Domjudge || target == Target::Bapctools)) {
    throw InputError(
        package.folder.place(metadata.policies.finds_files_by_folder ? "include" : "problem.xml"),
        "only Kattis, Polygon and CMS add files of the jury's to a submission");
  }
}

void refuse_kind_of_tests(const judge::Package& package, Target target) {
  for (const judge::Test& test : package.tests) {
    const judge::TestArguments& arguments = *test.arguments;
    const std::string& file =
        arguments.input_file.empty() ? arguments.output_file : arguments.input_file;
    if (!file.empty() && target != Target::Polygon && target != Target::Cms) {
      throw InputError(package.folder.place("problem.xml"),
                       "only Polygon and CMS give a submission the file " + quote(file) +
                           " for a standard stream");
    }
    if (target == Target::Bapctools) continue;
    if (!arguments.submission.empty()) {
      throw InputError(package.place(test, ".in"),
                       "only BAPCtools passes a test's 'args' to the submission");
    }
    if (exists(package.file(test, ".files"))) {
      throw InputError(package.place(test, ".files"),
                       "only BAPCtools gives a test files of its own");
    }
  }
}

// A testlib checker has a score for the jury's answer, and its adapter demands as much.
void refuse_loss_of_scores(const ExportedProblem& exported, Target target) {
  if (target != Target::Bapctools && target != Target::Domjudge) return;
  for (const ExportedProgram& validator : output_programs(exported)) {
    if (validator.is_testlib || !gives_scores(exported.package, validator)) continue;
    throw InputError(
        validator.where,
        "it gives scores, and a pass-fail problem would take any output that it accepts "
        "for a right one");
  }
}

void note_other_files(const judge::Package& package, Export& result) {
  if (!package.metadata.policies.finds_files_by_folder) return;
  const std::vector<std::string> converted = split_words(
      "problem.yaml domjudge-problem.ini problem.pdf problem.html data "
      "attachments generators statement problem_statement submissions input_validators include "
      "graders "
      "input_format_validators output_validator output_validators");
  for (const auto& [name, is_folder] : package.folder.list("")) {
    const bool is_empty = is_folder && package.folder.list(name).empty();
    if (is_empty || result.files.has(name) || std::ranges::count(converted, name) > 0) continue;
    result.notes.push_back(escape(name) + " is not exported");
  }
  for (const auto& [name, is_folder] : package.folder.list("data")) {
    if (!is_folder || name == "sample" || name == "secret") continue;
    const std::string singular = name.substr(0, name.find_last_not_of('s') + 1);
    if (!result.files.has("data/" + singular)) {
      result.notes.push_back("data/" + escape(name) + " is not exported");
    }
  }
}

}  // namespace

Export make_export(const ExportedProblem& exported, Target target) {
  refuse_kind_of_problem(exported.package, target);
  refuse_kind_of_tests(exported.package, target);
  refuse_loss_of_scores(exported, target);
  constexpr std::array makers = {for_kattis, for_bapctools, for_domjudge, for_polygon, for_cms};
  Export result = makers.at(static_cast<std::size_t>(target))(exported);
  if (!exported.package.metadata.languages.empty() && target != Target::Bapctools) {
    result.notes.emplace_back("'languages' of problem.yaml is not exported, so all are allowed");
  }
  note_other_files(exported.package, result);
  return result;
}

}  // namespace joink::packager
