// A verified problem set, in terms that belong to no contest system.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "generator/test_set.hpp"
#include "judge/report/report.hpp"

namespace joink::packager {

struct ExportedTest {
  std::string name;  // Within its group, and without a slash.
  std::string input;
  std::string answer;
  std::string description;
};

struct ExportedGroup {
  PlanGroup plan;
  std::vector<ExportedTest> tests;
};

// Each target files a submission by what it was seen to earn.
struct ExportedSubmission {
  FileContents files;      // By paths that start with the submission's own name.
  judge::Verdict verdict;  // AC, WA, TLE or RTE.
  bool one_verdict;        // Every test that it fails, it fails in that way.
  bool scores;
};

struct Contents {
  std::filesystem::path root;
  Plan plan;
  std::string name;
  std::map<std::string, std::string>
      credits;  // Those of uuid, source, author, license and rights_owner that are set.
  judge::RunLimits limits;
  std::string statement;              // Markdown.
  std::vector<ExportedGroup> groups;  // In the plan's order.
  std::vector<ExportedSubmission> submissions;
  std::vector<std::string> notes;  // On what no target is given.
};

// Throws Error for a test that no export could hold.
Contents gather_contents(const std::filesystem::path& root, const judge::Findings& verification);

}  // namespace joink::packager
