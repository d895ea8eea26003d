// What a package expects of its example submissions: by their folder, by submissions.yaml, by
// DOMjudge's comments, and by Polygon's tags.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/grading/scoring/submission_result.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

// The empty set stands for any verdict.
using Verdicts = std::set<Verdict>;

// The format knows only AC, WA, TLE and RTE, so MLE also counts as RTE. OLE counts as any failure,
// since the run was stopped before it could show which.
bool admits(const Verdicts& verdicts, Verdict verdict);

// This says whether a submission's time bounds the time limit, and from which side.
enum class TimeRole { None, Lower, Upper };

// A rule is stated by the package, or is a folder's default. The format lacks the default of a
// custom, so any stated verdict ends that.
enum class RuleOrigin { Stated, Format, Custom };

struct Expectation {
  Glob submissions;
  std::optional<Glob> tests;  // If it is empty, the rule covers every test.
  Verdicts permitted;         // Every test must earn one of these.
  Verdicts required;          // At least one test must earn one of these.
  std::optional<std::pair<double, double>> score;
  bool partial_score = false;  // It must earn points, but not the best score.
  std::string message;
  bool bounds_time_limit = true;
  RuleOrigin origin = RuleOrigin::Stated;
  bool is_model = false;  // The package names the submission as its model solution.
  std::string language;
  std::string entry;

  bool covers(const Test& test) const { return !tests || tests->matches(test.name); }
  TimeRole time_role() const;
};

// Returns the folders' defaults with `file` applied to them, which is submissions.yaml or null.
std::vector<Expectation> read_expectations(const Yaml& file, const Metadata& metadata,
                                           Warnings& warnings);

// Returns the rules for one submission, such as "accepted/a.cpp". Outside the format's four
// standard folders, a comment in its source replaces the folder's default.
std::vector<Expectation> expectations_for(const std::vector<Expectation>& all,
                                          const std::string& name, const FileSet& sources,
                                          Warnings& warnings);

// Returns nothing for a tag that says nothing about verdicts.
std::optional<Expectation> expectation_of_tag(const std::string& tag);

}  // namespace joink::judge
