// A verified problem set, in terms that belong to no contest system.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "judge/verify/findings.hpp"
#include "problem/problem_template.hpp"

namespace joink::packager {

struct ExportedTest {
  std::string name;  // It is unique within its group, and has no slash.
  std::string input;
  std::string answer;
  std::string description;
};

struct ExportedGroup : problem::TestGroup {
  std::vector<ExportedTest> tests;
};

// Each target files a submission by what it was seen to earn.
struct ExportedSubmission {
  FileContents files;      // Each path starts with the submission's own name.
  judge::Verdict verdict;  // This is AC, WA, TLE or RTE.
  bool one_verdict;        // Every test that it fails, it fails in that way.
  bool scores;
};

struct ExportedProblem {
  std::filesystem::path root;
  problem::ExportParts parts;
  std::string name;
  // This holds those of uuid, source, author, license and rights_owner that are set.
  std::map<std::string, std::string> credits;
  judge::RunLimits limits;
  std::string statement;  // It is in Markdown.
  std::vector<ExportedGroup> groups;
  std::vector<ExportedSubmission> submissions;
  std::vector<std::string> notes;  // Each names something of the package that no export holds.
};

// Throws Error for a test that no export could hold.
ExportedProblem gather_problem(const std::filesystem::path& root,
                               const judge::Findings& verification,
                               const problem::ExportParts& parts);

}  // namespace joink::packager
