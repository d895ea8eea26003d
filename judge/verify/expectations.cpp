#include "judge/verify/expectations.hpp"

#include <algorithm>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

using enum Verdict;

std::vector<Expectation> folder_defaults(bool legacy) {
  const auto folder = [](const char* name, Verdicts permitted, Verdicts required) {
    return Expectation{.submissions = Glob(name, {}),
                       .permitted = std::move(permitted),
                       .required = std::move(required)};
  };
  std::vector<Expectation> defaults = {
      folder("accepted", {Accepted}, {}),
      folder("rejected", {}, {WrongAnswer, TimeLimit, RunTimeError}),
      folder("wrong_answer", {Accepted, WrongAnswer}, {WrongAnswer}),
      folder("time_limit_exceeded",
             legacy ? Verdicts{Accepted, WrongAnswer, TimeLimit} : Verdicts{Accepted, TimeLimit},
             {TimeLimit}),
      folder("run_time_error", legacy ? Verdicts{} : Verdicts{Accepted, RunTimeError},
             {RunTimeError}),
      folder("brute_force", {Accepted, TimeLimit, RunTimeError}, {TimeLimit, RunTimeError}),
      // The rest are DOMjudge's and BAPCtools'.
      folder("memory_limit_exceeded", {}, {MemoryLimit}),
      folder("output_limit", {}, {OutputLimit}),
      folder("compiler_error", {}, {CompileError}),
  };
  if (legacy) {
    defaults.push_back({.submissions = Glob("partially_accepted", {}), .partial_score = true});
  }
  return defaults;
}

Verdicts read_verdicts(const Yaml& list) {
  Verdicts verdicts;
  for (const std::string& word : words_of(list)) {
    const auto verdict = verdict_names.parse(word);
    if (!verdict || *verdict > CompileError) {
      list.fail("expected AC, WA, TLE, RTE, MLE, OLE or CE, found " + quote(word));
    }
    verdicts.insert(*verdict);
  }
  return verdicts;
}

std::pair<double, double> read_range(const Yaml& value) {
  if (value.kind() != Yaml::Kind::List) return {value.number(), value.number()};
  if (value.items().size() != 2) value.expected("a number, or a list of two");
  return {value.items().front().number(), value.items().back().number()};
}

std::optional<TimeRole> read_time_role(const Yaml& value) {
  if (value.text() == "lower") return TimeRole::Lower;
  if (value.text() == "upper") return TimeRole::Upper;
  return value.boolean() ? std::nullopt : std::optional(TimeRole::None);
}

// False if the key is none of a rule's.
bool read_key(const Yaml& value, Expectation& rule) {
  const std::string& key = value.key();
  if (key == "permitted") {
    rule.permitted = read_verdicts(value);
  } else if (key == "required") {
    rule.required = read_verdicts(value);
  } else if (key == "score") {
    rule.score = read_range(value);
  } else if (key == "message") {
    rule.message = value.text();
  } else if (key == "use_for_time_limit") {
    rule.use_for_time_limit = read_time_role(value);
  } else if (key == "language") {
    rule.language = value.text();
  } else if (key == "entrypoint") {
    rule.entry = value.text();
  } else {
    return key == "authors" || key == "model_solution";
  }
  return true;
}

// Returns the rules that are nested under patterns for tests.
std::vector<Expectation> read_rule(const Yaml& map, Expectation& rule, Warnings& warnings) {
  std::vector<Expectation> nested;
  for (const Yaml& value : map.entries()) {
    if (read_key(value, rule)) continue;
    if (rule.tests || value.kind() != Yaml::Kind::Map) {
      warn(value,
           "ignoring the unknown key " + quote(value.key()) +
               suggest(value.key(), {"permitted", "required", "score", "message"}),
           warnings);
      continue;
    }
    nested.push_back({.submissions = rule.submissions, .tests = Glob(value.key(), value.where())});
    read_rule(value, nested.back(), warnings);
  }
  return nested;
}

Verdicts verdicts_in_comment(const std::string& source) {
  const std::map<std::string, Verdict> names = {
      {"correct", Accepted},         {"accepted", Accepted},
      {"wrong-answer", WrongAnswer}, {"no-output", WrongAnswer},
      {"timelimit", TimeLimit},      {"time-limit-exceeded", TimeLimit},
      {"run-error", RunTimeError},   {"run-time-error", RunTimeError},
      {"output-limit", OutputLimit}, {"compiler-error", CompileError}};
  const std::size_t start = source.find("@EXPECTED_RESULTS@:");
  if (start == std::string::npos) return {};
  std::string line = to_lower(source.substr(start, source.find('\n', start) - start));
  std::ranges::replace(line, '_', '-');
  std::ranges::replace_if(line, [](char c) { return c == ',' || c == ':'; }, ' ');
  Verdicts verdicts;
  for (const std::string& word : split_words(line)) {
    if (names.contains(word)) verdicts.insert(names.at(word));
  }
  return verdicts;
}

}  // namespace

bool admits(const Verdicts& verdicts, Verdict verdict) {
  return verdicts.empty() || verdicts.contains(verdict) ||
         ((verdict == MemoryLimit || verdict == OutputLimit) && verdicts.contains(RunTimeError)) ||
         (verdict == OutputLimit && verdicts.contains(WrongAnswer));
}

TimeRole Expectation::time_role() const {
  if (use_for_time_limit) return *use_for_time_limit;
  if (required == Verdicts{TimeLimit}) return TimeRole::Upper;
  return admits(permitted, TimeLimit) ? TimeRole::None : TimeRole::Lower;
}

std::vector<Expectation> read_expectations(const Yaml& file, bool legacy, Warnings& warnings) {
  std::vector<Expectation> rules = folder_defaults(legacy);
  const auto defaults = std::ssize(rules);
  for (const Yaml& entry : file.entries()) {
    // A bare folder name changes that folder's defaults; any other pattern adds to them.
    auto rule = std::find_if(
        rules.begin(), rules.begin() + defaults,
        [&](const Expectation& known) { return known.submissions.text() == entry.key(); });
    if (rule == rules.begin() + defaults) {
      rule = rules.insert(rules.end(), {.submissions = Glob(entry.key(), entry.where())});
    }
    for (Expectation& nested : read_rule(entry, *rule, warnings)) {
      rules.push_back(std::move(nested));
    }
  }
  return rules;
}

std::vector<Expectation> expectations_for(const std::vector<Expectation>& all,
                                          const std::string& name, const FileSet& sources) {
  for (const auto& [file_name, file] : sources) {
    const Verdicts listed = verdicts_in_comment(file.bytes);
    if (listed.empty()) continue;
    Expectation rule{.submissions = Glob("*", {})};
    (listed.contains(Accepted) ? rule.permitted : rule.required) = listed;
    return {rule};
  }
  std::vector<Expectation> rules;
  std::ranges::copy_if(all, std::back_inserter(rules),
                       [&](const Expectation& rule) { return rule.submissions.matches(name); });
  return rules;
}

}  // namespace joink::judge
