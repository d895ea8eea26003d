// What a package expects of its example submissions: by their folder, by submissions.yaml, and by
// DOMjudge's @EXPECTED_RESULTS@ comment.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/grading/result.hpp"
#include "judge/package/package.hpp"

namespace joink::judge {

// Empty stands for any verdict.
using Verdicts = std::set<Verdict>;

// The format knows only AC, WA, TLE and RTE, so MLE also counts as RTE, and OLE as RTE or WA.
bool admits(const Verdicts& verdicts, Verdict verdict);

enum class TimeRole { None, Lower, Upper };

struct Expectation {
  Glob submissions;
  std::optional<Glob> tests;  // Nothing for all of them.
  Verdicts permitted;         // For every test.
  Verdicts required;          // For at least one.
  std::optional<std::pair<double, double>> score;
  bool partial_score = false;  // Some points, but not all.
  std::string message;
  std::optional<TimeRole> use_for_time_limit;
  std::string language;
  std::string entry;

  bool covers(const Test& test) const { return !tests || tests->matches(test.name); }
  TimeRole time_role() const;  // Whether it bounds the time limit, and from which side.
};

// The folders' defaults, with `file` (submissions.yaml, or null) applied to them.
std::vector<Expectation> read_expectations(const Yaml& file, bool legacy, Warnings& warnings);

// Those that apply to one submission, such as "accepted/a.cpp". Its comment replaces them.
std::vector<Expectation> expectations_for(const std::vector<Expectation>& all,
                                          const std::string& name, const FileSet& sources);

}  // namespace joink::judge
