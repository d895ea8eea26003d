// What testdata.yaml, test_group.yaml and a test's own .yaml say, in any version of the format.
#pragma once

#include <string>

#include "judge/package/model/scoring.hpp"
#include "judge/package/model/test_arguments.hpp"

namespace joink::judge {

enum class ScoringStyle {
  Legacy,      // Keys such as accept_score and grader_flags pass down to every folder.
  EarlyDraft,  // Every folder is a group, and those without a score share what is left.
  Current,     // A folder is a group only if it has a file, which then states its score.
};

// These are the keys of the two readers of scoring, with blanks between them.
inline constexpr const char* legacy_scoring_keys =
    "on_reject grading grader_flags accept_score reject_score range";
inline constexpr const char* current_scoring_keys =
    "max_score score_aggregation require_pass scoring static_validation_score "
    "static_validator_args static_validation";

struct Rules {
  TestArguments arguments;
  Scoring scoring;
};

// Returns the rules of the group with this name, which is empty for the root.
Rules read_group_rules(const std::string& name, const Rules& parent, const Yaml& file,
                       const Metadata& metadata, ScoringStyle style, Warnings& warnings);

// Reads a test's own file.
TestArguments read_test_arguments(TestArguments inherited, const Yaml& file, Warnings& warnings);

// Both read the scoring keys in the file of the group with this name.
Scoring read_legacy_scoring(const std::string& name, const Yaml& file, Scoring inherited,
                            const Metadata& metadata, Warnings& warnings);
Scoring read_current_scoring(const std::string& name, const Yaml& file, const Metadata& metadata,
                             Warnings& warnings);

}  // namespace joink::judge
