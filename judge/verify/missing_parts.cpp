#include "judge/verify/missing_parts.hpp"

#include <algorithm>
#include <set>

#include "judge/package/missing_data.hpp"

namespace joink::judge {
namespace {

// The ICPC formats, DOMjudge, Polygon and CMS each have their own place for it.
bool has_statement(const PackageFolder& folder) {
  if (!folder.list("statements").empty() || !folder.list("statement-sections").empty()) return true;
  const std::set<std::filesystem::path> extensions = {".tex", ".md", ".pdf", ".html", ".txt"};
  for (const char* inner : {"statement", "problem_statement", "testo", ""}) {
    for (const auto& [name, is_folder] : folder.list(inner)) {
      const bool is_text = extensions.contains(std::filesystem::path(name).extension());
      if (is_text && (name.starts_with("problem.") || (*inner != '\0' && name.ends_with(".pdf")))) {
        return true;
      }
    }
  }
  return false;
}

// A sample of an interactive problem may be only a dialogue, which is not a test.
bool has_sample(const Package& package) {
  const auto is_shown = [](const auto& entry) {
    return entry.first.ends_with(".interaction") || entry.first.ends_with(".in.statement");
  };
  return std::ranges::any_of(package.tests, &Test::is_sample) ||
         std::ranges::any_of(package.folder.list("data/sample"), is_shown);
}

bool expects_success(const Expectation& rule) {
  return !rule.tests && rule.permitted == Verdicts{Verdict::Accepted};
}

// A submission that earns only some of the points may be wrong or slow, so it counts as both.
bool expects_partial_score(const Package& package, const Expectation& rule) {
  const auto falls_short_in = [&](const Group* group) {
    const bool is_meant =
        rule.tests ? rule.tests->matches_exactly(group->name) : group->name.empty();
    return is_meant && rule.score->second < group->scoring.max_score.value_or(0);
  };
  return rule.partial_score ||
         (rule.score && std::ranges::any_of(package.root.flattened(), falls_short_in));
}

}  // namespace

std::vector<std::string> missing_parts(const Package& package,
                                       const std::vector<ExampleSubmission>& examples) {
  const auto some_rule = [&](const auto& expects) {
    return std::ranges::any_of(examples, [&](const ExampleSubmission& example) {
      return std::ranges::any_of(example.expectations, expects);
    });
  };
  const auto expects_failure = [&](Verdict verdict) {
    return some_rule([&](const Expectation& rule) {
      return rule.required.contains(verdict) || expects_partial_score(package, rule);
    });
  };
  std::vector<std::string> missing;
  if (!has_statement(package.folder)) missing.emplace_back("statement");
  if (!has_sample(package)) missing.emplace_back("sample");
  if (lack_of_secret_tests(package)) missing.emplace_back("secret test");
  if (package.input_validators.empty()) missing.emplace_back("input validator");
  if (!some_rule(expects_success)) missing.emplace_back("accepted submission");
  if (!expects_failure(Verdict::WrongAnswer)) missing.emplace_back("wrong submission");
  if (!expects_failure(Verdict::TimeLimit)) missing.emplace_back("slow submission");
  return missing;
}

}  // namespace joink::judge
