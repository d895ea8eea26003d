#include "judge/jury/expectations.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/jury/expected_comments.hpp"

namespace joink::judge {
namespace {

using enum Verdict;

Expectation rule_for(const std::string& pattern, Verdicts permitted, Verdicts required) {
  return {.submissions = Glob(pattern, {}),
          .permitted = std::move(permitted),
          .required = std::move(required)};
}

std::vector<Expectation> folder_defaults(const Metadata& metadata) {
  const bool by_worst = metadata.policies.worst_verdict_names_folder;
  std::vector<Expectation> defaults = {
      rule_for("accepted", {Accepted}, {}),
      rule_for("rejected", {}, {WrongAnswer, TimeLimit, RunTimeError}),
      rule_for("wrong_answer", {Accepted, WrongAnswer}, {WrongAnswer}),
      rule_for(
          "time_limit_exceeded",
          by_worst ? Verdicts{Accepted, WrongAnswer, TimeLimit} : Verdicts{Accepted, TimeLimit},
          {TimeLimit}),
      rule_for("run_time_error", by_worst ? Verdicts{} : Verdicts{Accepted, RunTimeError},
               {RunTimeError}),
      rule_for("brute_force", {Accepted, TimeLimit, RunTimeError}, {TimeLimit, RunTimeError}),
  };
  // DOMjudge and BAPCtools know these, but the format lets a package give them its own meaning.
  for (const auto& [folder, verdict] : {std::pair{"memory_limit_exceeded", MemoryLimit},
                                        {"output_limit", OutputLimit},
                                        {"no_output", WrongAnswer},
                                        {"compiler_error", CompileError}}) {
    defaults.push_back(rule_for(folder, {}, {verdict}));
    defaults.back().origin = RuleOrigin::Custom;
  }
  if (metadata.scored && metadata.policies.has_partially_accepted) {
    defaults.push_back({.submissions = Glob("partially_accepted", {}), .partial_score = true});
  }
  for (Expectation& rule : defaults) {
    if (rule.origin != RuleOrigin::Custom) rule.origin = RuleOrigin::Format;
    rule.bounds_time_limit = metadata.policies.wrong_answers_bound_time_limit ||
                             rule.submissions.text() != "wrong_answer";
  }
  return defaults;
}

Verdicts read_verdicts(const Yaml& list, Warnings& warnings) {
  Verdicts verdicts;
  for (const std::string& word : words_of(list)) {
    const auto verdict = verdict_names.parse(word);
    if (!verdict || *verdict > CompileError) {
      list.fail("expected AC, WA, TLE, RTE, MLE, OLE or CE, found " + quote(word));
    }
    verdicts.insert(*verdict);
  }
  if (verdicts.empty()) warn(list, "an empty list is taken to mean any verdict", warnings);
  return verdicts;
}

std::pair<double, double> read_score_range(const Yaml& value) {
  if (value.kind() != Yaml::Kind::List) return {value.number(), value.number()};
  if (value.items().size() != 2) value.expected("a number, or a list of two");
  return {value.items().front().number(), value.items().back().number()};
}

// The words "lower" and "upper" each stand for a further rule about verdicts.
void read_time_use(const Yaml& value, Expectation& rule, std::vector<Expectation>& further) {
  Expectation bound{.submissions = rule.submissions, .tests = rule.tests};
  if (value.text() == "lower") bound.permitted = {Accepted, WrongAnswer, RunTimeError};
  if (value.text() == "upper") bound.required = {TimeLimit};
  if (bound.time_role() == TimeRole::None) {
    rule.bounds_time_limit = value.boolean();
  } else {
    further.push_back(std::move(bound));
  }
}

// `further` gets the rules that `map` adds to `rule`, such as those for some of the tests.
void read_rule(const Yaml& map, Expectation& rule, std::vector<Expectation>& further,
               Warnings& warnings) {
  for (const Yaml& value : map.entries()) {
    const std::string& key = value.key();
    if (key == "permitted" || key == "required") {
      (key == "permitted" ? rule.permitted : rule.required) = read_verdicts(value, warnings);
    } else if (key == "score") {
      rule.score = read_score_range(value);
    } else if (key == "message") {
      rule.message = value.text();
    } else if (key == "use_for_time_limit") {
      read_time_use(value, rule, further);
    } else if (key == "language" || key == "entrypoint") {
      (key == "language" ? rule.language : rule.entry) = value.text();
    } else if (key == "model_solution") {
      rule.is_model = value.boolean();
    } else if (key == "authors") {
      continue;
    } else if (!rule.tests && value.kind() == Yaml::Kind::Map) {
      Expectation nested{.submissions = rule.submissions, .tests = Glob(key, value.where())};
      read_rule(value, nested, further, warnings);
      further.push_back(std::move(nested));
    } else {
      warn(value,
           "ignoring the unknown key " + quote(key) +
               suggest(key, {"permitted", "required", "score", "message", "use_for_time_limit"}),
           warnings);
    }
  }
}

bool states_verdicts(const Expectation& rule) {
  return rule.origin == RuleOrigin::Stated && !rule.tests &&
         !(rule.permitted.empty() && rule.required.empty());
}

void apply_comment(const Verdicts& listed, const std::string& name, std::vector<Expectation>& rules,
                   Warnings& warnings) {
  const std::map<std::string, Verdict> standard_folders = {{"accepted", Accepted},
                                                           {"wrong_answer", WrongAnswer},
                                                           {"time_limit_exceeded", TimeLimit},
                                                           {"run_time_error", RunTimeError}};
  const auto standard = standard_folders.find(name.substr(0, name.find('/')));
  if (standard != standard_folders.end()) {
    if (listed == Verdicts{standard->second}) return;
    warn(Location{name}, "@EXPECTED_RESULTS@ is ignored, since the folder says what is expected",
         warnings);
    return;
  }
  std::erase_if(rules, [](const Expectation& rule) { return rule.origin != RuleOrigin::Stated; });
  Expectation& rule = rules.emplace_back(rule_for("*", {}, {}));
  (listed.contains(Accepted) ? rule.permitted : rule.required) = listed;
  rule.bounds_time_limit = listed == Verdicts{TimeLimit};  // No comment may raise the limit.
}

}  // namespace

bool admits(const Verdicts& verdicts, Verdict verdict) {
  if (verdicts.empty() || verdicts.contains(verdict)) return true;
  if (verdict != MemoryLimit && verdict != OutputLimit) return false;
  return verdicts.contains(RunTimeError) ||
         (verdict == OutputLimit &&
          (verdicts.contains(WrongAnswer) || verdicts.contains(TimeLimit)));
}

TimeRole Expectation::time_role() const {
  if (!bounds_time_limit) return TimeRole::None;
  if (required == Verdicts{TimeLimit}) return TimeRole::Upper;
  return admits(permitted, TimeLimit) ? TimeRole::None : TimeRole::Lower;
}

std::vector<Expectation> read_expectations(const Yaml& file, const Metadata& metadata,
                                           Warnings& warnings) {
  std::vector<Expectation> rules = folder_defaults(metadata);
  std::vector<Expectation> further;
  for (const Yaml& entry : file.entries()) {
    // A bare folder name changes that folder's defaults; any other pattern adds to them.
    auto rule = std::ranges::find_if(rules, [&](const Expectation& known) {
      return known.origin == RuleOrigin::Format && known.submissions.text() == entry.key();
    });
    if (rule == rules.end()) {
      rule = rules.insert(rule, {.submissions = Glob(entry.key(), entry.where())});
    }
    rule->origin = RuleOrigin::Stated;  // No comment overrules what the file says.
    read_rule(entry, *rule, further, warnings);
  }
  rules.insert(rules.end(), further.begin(), further.end());
  return rules;
}

std::vector<Expectation> expectations_for(const std::vector<Expectation>& all,
                                          const std::string& name, const FileSet& sources,
                                          Warnings& warnings) {
  std::vector<Expectation> rules;
  std::ranges::copy_if(all, std::back_inserter(rules),
                       [&](const Expectation& rule) { return rule.submissions.matches(name); });
  if (std::ranges::any_of(rules, states_verdicts)) {
    std::erase_if(rules, [](const Expectation& rule) { return rule.origin == RuleOrigin::Custom; });
  }
  const auto [verdicts, score] = read_expected_comments(sources);
  if (!verdicts.empty()) apply_comment(verdicts, name, rules, warnings);
  if (score) rules.push_back({.submissions = Glob("*", {}), .score = {{*score, *score}}});
  return rules;
}

std::optional<Expectation> expectation_of_tag(const std::string& tag) {
  const auto only = [&](const Verdicts& failures) {
    Expectation rule = rule_for("*", failures, failures);
    rule.permitted.insert(Accepted);
    rule.is_model = tag == "main";
    rule.bounds_time_limit = failures.empty() || failures.contains(TimeLimit);
    return rule;
  };
  if (tag == "main" || tag == "accepted") return only({});
  if (tag == "wrong-answer" || tag == "presentation-error") return only({WrongAnswer});
  if (tag == "time-limit-exceeded") return only({TimeLimit});
  if (tag == "failed") return only({RunTimeError});
  if (tag == "memory-limit-exceeded") return only({MemoryLimit});
  if (tag == "time-limit-exceeded-or-memory-limit-exceeded") return only({TimeLimit, MemoryLimit});
  if (tag == "time-limit-exceeded-or-accepted") return rule_for("*", {Accepted, TimeLimit}, {});
  if (tag == "untagged") return rule_for("*", {}, {});
  if (tag == "rejected") return rule_for("*", {}, {WrongAnswer, TimeLimit, RunTimeError});
  return std::nullopt;
}

}  // namespace joink::judge
