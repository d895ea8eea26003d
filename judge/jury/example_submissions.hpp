// Finds a package's example submissions, each with what is expected of it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/grading/judging/grade.hpp"
#include "judge/jury/expectations.hpp"

namespace joink::judge {

inline constexpr const char* expectations_file = "submissions/submissions.yaml";

struct ExampleSubmission {
  Submission submission;  // Its name is such as "accepted/a.cpp", or Polygon's "solutions/a.cpp".
  std::vector<Expectation> expectations;
  std::string path;          // It starts at the package's root.
  bool is_accepted = false;  // Its folder or its tag says so.
};

// Those of an ICPC package come in the order of their names.
std::vector<ExampleSubmission> find_examples(const Package& package, Warnings& warnings);

// Judges the chosen examples, and puts their results in the same places of `results`. It does so
// too before it throws cli::Interrupted.
void grade_chosen(const Host& host, const Package& package,
                  const std::vector<ExampleSubmission>& examples,
                  const std::function<bool(std::size_t index)>& is_chosen, const RunLimits& limits,
                  std::vector<SubmissionResult>& results, const cli::OnProgress& on_progress);

}  // namespace joink::judge
