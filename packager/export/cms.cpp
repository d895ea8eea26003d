// The CMS target of targets.hpp: a task in the layout of the loader italy_yaml.
#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "judge/grading/runs/validators.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "packager/export/cms_programs.hpp"
#include "packager/export/icpc_files.hpp"
#include "packager/export/polygon_groups.hpp"
#include "packager/export/problem_sheet.hpp"

namespace joink::packager {
namespace {

// It earns its points times the least share of its tests, which are given by their places in the
// export.
struct CmsSubtask {
  double points = 0;
  std::set<std::size_t> tests;
};

// CMS has no dependencies, so a subtask holds the tests that it requires. That is the same only if
// those earn all or nothing.
void require_whole_scores(const ExportedProblem& exported, const std::set<std::size_t>& required) {
  const std::vector<judge::TestScoring> scoring = scoring_of_tests(exported.package);
  const auto may_be_partial = [&](std::size_t place) {
    const judge::ScoreSource kind = scoring[exported.tests[place].index].kind;
    return kind != judge::ScoreSource::Fixed && kind != judge::ScoreSource::Forbidden;
  };
  for (const ExportedProgram& program : output_programs(exported)) {
    if (!gives_scores(exported.package, program) ||
        std::ranges::none_of(required, may_be_partial)) {
      continue;
    }
    throw InputError(program.where,
                     "it gives scores on tests that a group requires, and CMS "
                     "would let those lower that group's score");
  }
}

std::vector<CmsSubtask> cms_subtasks(const ExportedProblem& exported) {
  std::vector<CmsSubtask> subtasks;
  if (!exported.package.metadata.scored) {
    subtasks.push_back({100, {exported.places.begin(), exported.places.end()}});
    return subtasks;
  }
  std::map<std::string, std::set<std::size_t>> tests_to_pass;
  std::set<std::size_t> all_required;
  for (const PolygonGroup& group : polygon_groups(exported, "CMS")) {
    std::set<std::size_t> required;
    for (const std::string& name : group.dependencies) {
      required.merge(std::set(tests_to_pass[name]));
    }
    all_required.insert(required.begin(), required.end());
    std::set<std::size_t>& whole = tests_to_pass[group.name] = required;
    const bool is_one = group.is_complete || group.points() == 0;
    for (const auto& [test, points] : group.tests) {
      whole.insert(exported.places[test->index]);
      if (is_one) continue;
      subtasks.emplace_back(CmsSubtask{points, required})
          .tests.insert(exported.places[test->index]);
    }
    if (is_one) subtasks.push_back({group.points(), whole});
  }
  require_whole_scores(exported, all_required);
  return subtasks;
}

// CMS puts this into addresses and the names of files.
std::string cms_task_name(const ExportedProblem& exported) {
  std::string name = file_name_of(exported.package.folder.name());
  std::ranges::replace_if(name, [](char c) { return !is_alphanumeric(c) && c != '-'; }, '_');
  return name;
}

std::vector<Statement> cms_statements(const ExportedProblem& exported) {
  if (!exported.statements.empty()) return exported.statements;
  return {{.language = "en", .title = exported.name, .markup = Markup::Latex}};
}

std::string task_yaml(const ExportedProblem& exported) {
  const judge::TestArguments streams =
      exported.tests.empty() ? judge::TestArguments() : *exported.tests.front().arguments;
  return yaml_file([&](YAML::Emitter& yaml) {
    emit_text(yaml, "name", cms_task_name(exported));
    emit_text(yaml, "title", exported.name);
    emit_text(yaml, "primary_language", cms_statements(exported).front().language);
    yaml << "time_limit" << fmt::format("{:g}", exported.limits.time.count());
    yaml << "memory_limit" << exported.limits.memory_mib;
    yaml << "infile" << streams.input_file << "outfile" << streams.output_file;
    if (exported.package.metadata.interactive) yaml << "user_io" << "std_io";
    yaml << "token_mode" << "disabled" << "public_testcases" << "all";
    yaml << "score_mode" << "max_subtask" << "score_precision" << 2;
    yaml << "n_input" << exported.tests.size() << "score_type" << "GroupMin";
    yaml << "score_type_parameters" << YAML::BeginSeq;
    for (const auto& [points, tests] : cms_subtasks(exported)) {
      yaml << YAML::Flow << YAML::BeginSeq << fmt::format("{:.12g}", points) << YAML::SingleQuoted
           << fmt::format("^({:03})$", fmt::join(tests, "|")) << YAML::EndSeq;
    }
    yaml << YAML::EndSeq;
  });
}

void add_cms_tests(const ExportedProblem& exported, bool packs_answers, Archive& files) {
  for (std::size_t i = 0; i < exported.tests.size(); ++i) {
    const Archive::Open input = exported.test_file(exported.tests[i], ".in");
    const Archive::Open answer = exported.test_file(exported.tests[i], ".ans");
    const Archive::Open both = [input, answer] {
      return judge::Data(
          fmt::format("{}\n{}{}", input().size(), input().bytes(), answer().bytes()));
    };
    files.add(fmt::format("input/input{}.txt", i), packs_answers ? both : input);
    files.add(fmt::format("output/output{}.txt", i), answer);
  }
}

// The package's own PDF stands in for a statement that cannot be typeset here.
void add_cms_statement(const ExportedProblem& exported, const Statement& statement,
                       const std::string& path, Export& result) {
  try {
    if (statement.markup != Markup::Pdf) {
      result.files.add_text(
          path,
          booklet_as_pdf(exported.host, {.sheets = {sheet_of(exported, statement)}}, result.notes));
      return;
    }
  } catch (const Error& refusal) {
    if (statement.pdf.empty()) throw;
    result.notes.push_back(std::string("the statement is the package's PDF: ") + refusal.what());
  }
  result.files.add_copy(path, statement.pdf);
}

// CMS knows a statement's language by the name of its file, unless there is only one.
void add_cms_statements(const ExportedProblem& exported, Export& result) {
  const std::vector<Statement> statements = cms_statements(exported);
  const auto has_name = [](const Statement& one) {
    return one.language.find('-') == std::string::npos &&
           polygon_language(one.language) != one.language;
  };
  const bool are_named = statements.size() > 1 && has_name(statements.front());
  for (const Statement& statement : statements) {
    if (are_named ? has_name(statement) : &statement == statements.data()) {
      const std::string stem = are_named ? polygon_language(statement.language) : "statement";
      add_cms_statement(exported, statement, "statement/" + stem + ".pdf", result);
    } else {
      result.notes.push_back("the statement in " + quote(statement.language) + " is left out");
    }
  }
}

void add_cms_executable(const ExportedProblem& exported, const judge::FileSet& sources,
                        Archive& files) {
  const judge::Package& package = exported.package;
  const judge::Program program =
      program_of(build_jury_program(exported.host, package.metadata,
                                    {.files = sources, .role = judge::Role::Jury}),
                 {.where = {package.folder.name()}}, "problem's static checker");
  files.add_files(
      "check/", {{package.metadata.interactive ? "manager" : "checker", program.files.at("run")}});
}

}  // namespace

Export for_cms(const ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  Export result{.has_adapters = true};
  if (!package.metadata.scored) {
    result.notes.emplace_back("the task has one subtask, of 100 points");
  }
  const bool packs_answers = package.metadata.interactive &&
                             std::ranges::any_of(package.tests, [&](const judge::Test& test) {
                               return exported.test_file(test, ".ans")().size() > 0;
                             });
  result.files.add_text("task.yaml", task_yaml(exported));
  add_cms_tests(exported, packs_answers, result.files);
  add_cms_solutions(exported, cms_task_name(exported), result);
  add_downloads(exported, "att/", result.files);
  for (const auto& [name, is_folder] : package.folder.list("attachments")) {
    if (is_folder) {
      throw InputError(package.folder.place("attachments/" + name),
                       "CMS takes no folder as an attachment");
    }
  }
  result.finish = [&exported,
                   sources = cms_judging_program(exported, packs_answers)](Export& whole) {
    add_cms_statements(exported, whole);
    add_cms_executable(exported, sources, whole.files);
  };
  return result;
}

}  // namespace joink::packager
