// A package as the targets see it: the judge's model, and what the judge has no use for.
#pragma once

#include <string>
#include <vector>

#include "judge/program/host/host.hpp"
#include "packager/export/archive.hpp"
#include "packager/export/credits.hpp"
#include "packager/export/submissions.hpp"
#include "packager/statement/statement.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

struct ExportedTest : judge::Test {
  std::size_t index = 0;  // This is its place among the package's tests.

  // Returns its name below the folder `outer`, with dashes for slashes.
  std::string name_in(const std::string& outer) const;
  std::string folder() const { return name.substr(0, name.rfind('/')); }
};

struct ExportedProblem {
  const judge::Host& host;
  const judge::Package& package;
  recipe::ExportParts parts;  // Only the built-in problem has any.
  std::string name;
  Credits credits;
  judge::RunLimits limits;
  bool has_time_limit = false;  // Until then, that of `limits` is only a default.
  std::vector<Statement> statements;
  std::vector<ExportedTest> tests;  // The samples come first.
  std::vector<std::size_t> places;  // These say where in `tests` each of the package's tests is.
  std::vector<ExportedSubmission> submissions;
  std::vector<std::string> notes;  // Each names something of the package that no export holds.

  // Returns the statements for a target that has no groups and no points.
  std::vector<Statement> pass_fail_statements() const;

  // Returns a test's input or answer as programs get it. A missing answer is empty.
  Archive::Open test_file(const judge::Test& test, const char* extension) const;

  // Adds the files that contestants get, and returns their paths. `folder` ends with a slash.
  std::vector<std::string> add_attachments(const std::string& folder, Archive& files) const;

  const ExportedTest& test_at(std::size_t index) const { return tests[places[index]]; }
};

// This reads no test, and gives no submissions. `built_in` serves if the package is a set of its.
ExportedProblem gather_problem(const judge::Host& host, const judge::Package& package,
                               const recipe::ProblemTemplate& built_in);

// Also fills it in where a statement uses BAPCtools' macro for it.
void set_time_limit(ExportedProblem& exported, judge::Seconds limit);

// Adds the time limit and the submissions, and marks each test that repeats another's input.
void add_findings(ExportedProblem& exported, const judge::Findings& findings);

// Returns the name of a package's folder, or that of its zip without the extension.
std::string file_name_of(const std::filesystem::path& package);

bool is_set_of(const recipe::ProblemTemplate& built_in, const judge::PackageFolder& folder);

}  // namespace joink::packager
