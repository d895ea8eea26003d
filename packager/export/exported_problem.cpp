#include "packager/export/exported_problem.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/verify/duplicates.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

void gather_tests(ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  for (const judge::Test& test : package.tests) {
    exported.tests.push_back({test, exported.tests.size()});
  }
  const std::vector<std::string>& order = exported.parts.group_order;
  std::ranges::stable_sort(exported.tests, {}, [&](const ExportedTest& test) {
    return test.is_sample() ? -1 : std::ranges::find(order, test.group) - order.begin();
  });
  exported.places.resize(exported.tests.size());
  for (std::size_t i = 0; i < exported.tests.size(); ++i) {
    exported.places[exported.tests[i].index] = i;
  }
}

// Polygon keeps what the statement shows of each sample, which may differ from the test's files.
void find_polygon_examples(ExportedProblem& exported) {
  if (exported.statements.empty() || exported.statements.front().markup != Markup::Olymp) return;
  const judge::Package& package = exported.package;
  const std::string language = polygon_language(exported.statements.front().language);
  for (std::size_t i = 0; i < exported.tests.size() && exported.tests[i].is_sample(); ++i) {
    ExportedTest& test = exported.tests[i];
    const std::string path = fmt::format("statements/{}/example.{:02}", language, i + 1);
    judge::Test shown = test;
    shown.paths.insert({{".in.statement", path}, {".ans.statement", path + ".a"}});
    const auto bytes = [&](const char* extension) {
      return exported.test_file(shown, extension)();
    };
    const bool differs =
        bytes(".in") != bytes(".in.statement") || bytes(".ans") != bytes(".ans.statement");
    if (differs || package.metadata.interactive) test.paths = shown.paths;
  }
}

// A package without a name has its path for one, and its statement may know better.
void gather_statements(ExportedProblem& exported) {
  const judge::Package& package = exported.package;
  std::vector<Statement>& statements = exported.statements = find_statements(package);
  const bool has_name = package.metadata.name != package.folder.name();
  const bool has_title = !statements.empty() && !statements.front().title.empty();
  exported.name = has_name    ? package.metadata.name
                  : has_title ? statements.front().title
                              : file_name_of(package.folder.name());
  for (Statement& statement : statements) {
    const auto own = exported.credits.names.find(statement.language);
    if (own != exported.credits.names.end()) {
      statement.title = own->second;
    } else if (statement.title.empty() || &statement == statements.data()) {
      statement.title = exported.name;
    }
    statement.figures = exported.parts.figures;
  }
  if (statements.empty()) exported.notes.emplace_back("the package has no statement");
}

// A build makes the English statement from a source, which is where its faults and pictures are.
void trace_to_source(Statement& statement, const judge::PackageFolder& folder,
                     const std::string& source) {
  if (statement.language != "en" || statement.markup != Markup::Markdown) return;
  statement.sources = {{folder.place(source), folder.small_file(source).value_or("")}};
  statement.folders.insert(statement.folders.begin(), folder.path(source).parent_path());
}

// The judge takes a repeated input for a mistake, unless it is a link or the groups are scored.
void mark_repeats(ExportedProblem& exported) {
  std::map<std::string, std::string> first_with;
  for (ExportedTest& test : exported.tests) {
    cli::throw_if_interrupted();
    const auto [first, is_new] =
        first_with.try_emplace(judge::hash(exported.test_file(test, ".in")()), test.name);
    if (is_new || test.description.starts_with(judge::repeat_mark)) continue;
    test.description =
        trim(fmt::format("{}{}. {}", judge::repeat_mark, first->second, test.description));
  }
}

}  // namespace

std::string ExportedTest::name_in(const std::string& outer) const {
  return replace_all(name.substr(outer.size() + 1), "/", "-");
}

std::vector<Statement> ExportedProblem::pass_fail_statements() const {
  std::vector<Statement> all = statements;
  if (!all.empty() && !parts.pass_fail_statement.empty()) {
    all.front().text = parts.pass_fail_statement;
  }
  return all;
}

Archive::Open ExportedProblem::test_file(const judge::Test& test, const char* extension) const {
  return [&source = package, test, extension] {
    return exists(source.file(test, extension)) ? read_test_file(source, test, extension)
                                                : judge::Data();
  };
}

std::vector<std::string> ExportedProblem::add_attachments(const std::string& folder,
                                                          Archive& files) const {
  std::vector<std::string> paths;
  const auto add = [&](const std::string& inner, const fs::path& file) {
    files.add_copy(paths.emplace_back(folder + inner), file);
  };
  const fs::path own = package.folder.path("attachments");
  for (const std::string& inner : recipe::files_under(own, "")) {
    if (judge::is_allowed_path(inner)) add(inner, own / inner);
  }
  for (const std::string& path : package.attachments) {
    if (!is_regular_file(package.folder.path(path))) {
      throw InputError(package.folder.place(path), "this attachment is missing");
    }
    const std::string inner = fs::path(path).filename();
    if (!path.starts_with("attachments/")) add(inner, package.folder.path(path));
  }
  return paths;
}

ExportedProblem gather_problem(const judge::Host& host, const judge::Package& package,
                               const recipe::ProblemTemplate& built_in) {
  ExportedProblem exported{.host = host, .package = package, .limits = package.metadata.limits};
  const bool is_built_in = is_set_of(built_in, package.folder);
  if (is_built_in) exported.parts = built_in.export_parts(package.folder.path(""));
  exported.credits = read_credits(package, exported.notes);
  gather_tests(exported);
  gather_statements(exported);
  find_polygon_examples(exported);
  if (is_built_in && !exported.statements.empty()) {
    trace_to_source(exported.statements.front(), package.folder, built_in.statement_source);
  }
  return exported;
}

void set_time_limit(ExportedProblem& exported, judge::Seconds limit) {
  exported.limits.time = limit;
  exported.has_time_limit = true;
  for (Statement& statement : exported.statements) {
    if (statement.markup != Markup::Latex ||
        statement.text.find("command{\\timelimit") != std::string::npos) {
      continue;
    }
    statement.text =
        replace_all(statement.text, "\\timelimit", fmt::format("{{{:g}}}", limit.count()));
  }
}

void add_findings(ExportedProblem& exported, const judge::Findings& findings) {
  exported.limits = findings.limits;
  set_time_limit(exported, findings.limits.time);
  std::vector<std::size_t> order(exported.tests.size());
  std::ranges::transform(exported.tests, order.begin(), &ExportedTest::index);
  exported.submissions = exported_submissions(exported.host, findings, order, exported.notes);
  mark_repeats(exported);
}

std::string file_name_of(const fs::path& package) {
  const fs::path whole = (fs::absolute(package) / "").lexically_normal().parent_path();
  return is_directory(whole) ? whole.filename() : whole.stem();
}

bool is_set_of(const recipe::ProblemTemplate& built_in, const judge::PackageFolder& folder) {
  return exists(folder.path(built_in.tests_source));
}

}  // namespace joink::packager
