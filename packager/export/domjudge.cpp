// The DOMjudge target of targets.hpp, as the importers of versions 8 and 9 read it.
#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "packager/export/icpc_files.hpp"
#include "packager/export/problem_sheet.hpp"

namespace joink::packager {
namespace {

// Version 8 reads only `validation`, and knows no passes.
std::string domjudge_metadata(const ExportedProblem& exported, const Export& result) {
  const judge::Package& package = exported.package;
  const judge::Metadata& metadata = package.metadata;
  return yaml_file([&](YAML::Emitter& yaml) {
    emit_legacy_credits(yaml, exported);
    if (metadata.interactive && metadata.passes > 1) yaml << "type" << "pass-fail multi-pass";
    if (result.files.has("output_validators")) {
      yaml << "validation"
           << (metadata.interactive  ? "custom interactive"
               : metadata.passes > 1 ? "custom multi-pass"
                                     : "custom");
    }
    emit_text(yaml, "validator_flags",
              legacy_flags(common_output_flags(package, "DOMjudge"),
                           package.folder.place("problem.yaml")));
    yaml << "limits" << YAML::BeginMap;
    emit_limits(yaml, exported, result);
    yaml << YAML::EndMap;
  });
}

// The package's own PDF stands in for a statement that cannot be converted.
void add_domjudge_statement(const ExportedProblem& exported, Export& result) {
  const std::vector<Statement> statements = exported.pass_fail_statements();
  if (statements.empty()) return;
  const Statement& statement = statements.front();
  if (statements.size() > 1) {
    result.notes.push_back("DOMjudge takes one statement, and gets the one in " +
                           quote(statement.language));
  }
  try {
    if (statement.markup != Markup::Pdf) {
      const std::string body = html_body(exported.host, statement, samples_to_show(exported));
      result.files.add_text("problem.html", html_page(statement.language, statement.title,
                                                      statement.figures.style_sheet, body));
      return;
    }
  } catch (const InputError& refusal) {
    if (statement.pdf.empty()) throw;
    result.notes.push_back(std::string("the statement is the package's PDF, because of ") +
                           refusal.what());
  }
  result.files.add_copy("problem.pdf", statement.pdf);
}

// The importer orders the tests by name, so each folder's tests get its rank in front.
std::vector<std::string> flat_test_names(const std::vector<ExportedTest>& tests) {
  const auto is_in_group = [](const ExportedTest& test) {
    return !test.is_sample() && test.folder() != "secret";
  };
  const bool has_groups = std::ranges::any_of(tests, is_in_group);
  std::vector<std::size_t> ranks;
  for (std::size_t i = 0, rank = 0; i < tests.size(); ++i) {
    const bool goes_on =
        i > 0 && !tests[i - 1].is_sample() && tests[i - 1].folder() == tests[i].folder();
    ranks.push_back(tests[i].is_sample() || goes_on ? rank : ++rank);
  }
  std::vector<std::string> names;
  for (const ExportedTest& test : tests) {
    const std::size_t digits = std::max<std::size_t>(2, std::to_string(ranks.back()).size());
    const std::string rank = has_groups ? fmt::format("{:0{}}-", ranks[names.size()], digits) : "";
    names.push_back(!test.is_sample()                  ? "secret/" + rank + test.name_in("secret")
                    : test.name.starts_with("sample/") ? "sample/" + test.name_in("sample")
                                                       : "sample/" + test.name_in(test.folder()));
  }
  return names;
}

// DOMjudge runs no input validator. Their arguments go with each test, for tools that do.
void add_domjudge_tests(const ExportedProblem& exported, const ValidatorNames& validators,
                        Archive& files) {
  const std::vector<std::string> names = flat_test_names(exported.tests);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const ExportedTest& test = exported.tests[i];
    const std::string stem = "data/" + names[i];
    add_test_files(exported, test, stem, files);
    const std::string description(trim(test.description));
    if (!description.empty()) files.add_text(stem + ".desc", description + "\n");
    if (test.arguments->input_validators.empty() || validators.empty()) continue;
    files.add_text(stem + ".yaml", yaml_file([&](YAML::Emitter& yaml) {
                     yaml << "input_validator_args" << YAML::BeginMap;
                     for (const auto& [name, original] : validators) {
                       emit_words(yaml, name, test.arguments->for_input_validator(original));
                     }
                     yaml << YAML::EndMap;
                   }));
  }
  add_shown_samples(exported.package, files);
}

void refuse_inner_folders(const ExportedProblem& exported) {
  for (const ExportedProgram& program : output_programs(exported)) {
    for (const auto& [name, file] : program.files) {
      if (name.find('/') == std::string::npos) continue;
      throw InputError(
          program.where,
          "DOMjudge puts a validator's files in one folder, which would move " + quote(name, 200));
    }
  }
}

}  // namespace

Export for_domjudge(const ExportedProblem& exported) {
  const judge::Metadata& metadata = exported.package.metadata;
  Export result;
  if (metadata.scored) {
    result.notes.emplace_back(
        "DOMjudge 8 and 9 take no scores or groups: the problem is pass-fail, with all tests in "
        "one list");
  }
  if (metadata.passes > 1) result.notes.emplace_back("a multi-pass problem needs DOMjudge 9");
  refuse_inner_folders(exported);
  add_output_validators(exported, "output_validators/check", false, result);
  add_domjudge_tests(exported, add_input_validators(input_programs(exported), result),
                     result.files);
  result.files.add_text("problem.yaml", domjudge_metadata(exported, result));
  result.files.add_text("domjudge-problem.ini",
                        fmt::format("timelimit = {:g}\n", exported.limits.time.count()));
  add_domjudge_statement(exported, result);
  exported.add_attachments("attachments/", result.files);
  for (const ExportedSubmission& submission : exported.submissions) {
    add_submission(submission, folder_for(submission.first_failure), result.files);
  }
  return result;
}

}  // namespace joink::packager
