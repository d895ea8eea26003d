#include "judge/jury/example_submissions.hpp"

#include <algorithm>
#include <set>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/package/icpc/programs.hpp"

namespace joink::judge {
namespace {

// What a rule requires may lie behind the first timeout.
bool needs_every_test(const Package& package, const Expectation& rule) {
  if (!admits(rule.required, Verdict::TimeLimit) || !rule.message.empty()) return true;
  return rule.tests && std::ranges::any_of(package.tests, [&](const Test& test) {
           return rule.covers(test) && !rule.tests->matches(test.group);
         });
}

// Returns the language or the entry point that the last of the rules to name one gives.
std::optional<std::string> last_named(const std::vector<Expectation>& rules,
                                      std::string Expectation::* key, const std::string& name,
                                      Warnings& warnings) {
  std::optional<std::string> last;
  for (const Expectation& rule : rules) {
    const std::string& value = rule.*key;
    if (value.empty()) continue;
    if (last && *last != value) {
      warn(Location{name},
           "submissions.yaml gives it both " + quote(*last) + " and " + quote(value) +
               ", and the later one counts",
           warnings);
    }
    last = value;
  }
  return last;
}

ExampleSubmission make_example(const Package& package, const std::string& name, Sources sources,
                               std::vector<Expectation> rules, Warnings& warnings) {
  Submission submission{.name = name,
                        .sources = std::move(sources),
                        .stop = Stop::AfterTimeout,
                        .may_reuse_results = true};
  if (const auto language = last_named(rules, &Expectation::language, name, warnings)) {
    submission.sources.language = *language;
  }
  if (const auto entry = last_named(rules, &Expectation::entry, name, warnings)) {
    submission.sources.entry = *entry;
    submission.sources.is_entry_named = true;
  }
  for (const Expectation& rule : rules) {
    if (needs_every_test(package, rule)) submission.stop = Stop::Never;
    submission.is_meant_to_be_slow |= rule.required.contains(Verdict::TimeLimit);
  }
  return {std::move(submission), std::move(rules)};
}

std::vector<ExampleSubmission> tagged_examples(const Package& package, Warnings& warnings) {
  std::vector<ExampleSubmission> examples;
  for (const auto& [path, tag, sources, tags_by_group] : package.solutions) {
    if (const auto rule = expectation_of_tag(tag)) {
      std::vector<Expectation> rules = {*rule};
      for (const auto& [group, its_tag] : tags_by_group) {
        std::optional<Expectation> in_group = expectation_of_tag(its_tag);
        if (!in_group) continue;
        in_group->tests = Glob(group, {path});
        rules.push_back(*in_group);
      }
      examples.push_back(make_example(package, path, load(sources), rules, warnings));
      examples.back().path = path;
      examples.back().is_accepted = tag == "main" || tag == "accepted";
    } else if (tag != "do-not-run") {
      warn(Location{path}, "it is not run, since it has the tag " + quote(tag), warnings);
    }
  }
  return examples;
}

std::vector<std::string> example_names(const PackageFolder& folder, Warnings& warnings) {
  std::vector<std::string> names;
  for (const std::string& kind : program_paths(folder, "submissions", warnings)) {
    if (!is_directory(folder.path(kind)) && kind != "submissions/submissions.yaml") {
      warn(folder.place(kind),
           kind.ends_with(".yaml") ? "it is ignored, since it is not called submissions.yaml"
                                   : "it is not run, since it is in no folder such as accepted/",
           warnings);
    }
    for (const std::string& path : program_paths(folder, kind, warnings)) {
      names.push_back(path.substr(path.find('/') + 1));
    }
  }
  return names;
}

void warn_of_idle_rules(const Package& package, const ExampleSubmission& example,
                        Warnings& warnings) {
  const Location where{example.submission.name};
  if (example.expectations.empty()) {
    warn(where,
         "neither its folder nor submissions.yaml expects anything of it; give it an entry there",
         warnings);
  }
  for (const Expectation& rule : example.expectations) {
    if (!rule.score || package.metadata.scored || package.is_excerpt) continue;
    warn(where, "a score is expected of it, but problem.yaml lacks 'type: scoring'", warnings);
  }
}

// A header, say, is no submission, though one beside it may include it.
void warn_of_idle_files(const PackageFolder& folder, const std::vector<ExampleSubmission>& examples,
                        Warnings& warnings) {
  std::set<std::filesystem::path> used;
  for (const ExampleSubmission& example : examples) {
    const Sources& sources = example.submission.sources;
    const std::filesystem::path base =
        is_directory(sources.path) ? sources.path : sources.path.parent_path();
    for (const auto& [name, file] : sources.files) used.insert(base / name);
  }
  for (const auto& [kind, ignored] : folder.list("submissions")) {
    const std::filesystem::path parent = "submissions/" + kind;
    for (const auto& [name, is_folder] : folder.list(parent)) {
      const std::filesystem::path path = parent / name;
      if (is_folder || name.starts_with("README") || !is_allowed_path(path) ||
          used.contains(folder.path(path))) {
        continue;
      }
      warn(folder.place(path),
           "it is not run, since it is no program, and no submission includes it", warnings);
    }
  }
}

}  // namespace

std::vector<ExampleSubmission> find_examples(const Package& package, Warnings& warnings) {
  if (!package.metadata.policies.finds_files_by_folder) return tagged_examples(package, warnings);
  const PackageFolder& folder = package.folder;
  const Yaml file = Yaml::parse(folder.small_file(expectations_file).value_or(""),
                                folder.place(expectations_file).file);
  const std::vector<Expectation> all = read_expectations(file, package.metadata, warnings);
  std::vector<ExampleSubmission> examples;
  for (const std::string& name : example_names(folder, warnings)) {
    Sources sources = load(package.program("submissions/" + name));
    std::vector<Expectation> rules = expectations_for(all, name, sources.files, warnings);
    examples.push_back(make_example(package, name, std::move(sources), std::move(rules), warnings));
    examples.back().path = "submissions/" + name;
    examples.back().is_accepted = name.starts_with("accepted/");
    warn_of_idle_rules(package, examples.back(), warnings);
  }
  warn_of_idle_files(folder, examples, warnings);
  for (const Yaml& entry : file.entries()) {
    const Glob pattern(entry.key(), entry.where());
    const auto matches = [&](const ExampleSubmission& example) {
      return pattern.matches(example.submission.name);
    };
    if (std::ranges::none_of(examples, matches)) {
      warn(entry, "no submission matches " + quote(entry.key(), 200), warnings);
    }
  }
  return examples;
}

void grade_chosen(const Host& host, const Package& package,
                  const std::vector<ExampleSubmission>& examples,
                  const std::function<bool(std::size_t index)>& is_chosen, const RunLimits& limits,
                  std::vector<SubmissionResult>& results, const cli::OnProgress& on_progress) {
  std::vector<std::size_t> places;
  std::vector<Submission> submissions;
  for (std::size_t i = 0; i < examples.size(); ++i) {
    if (!is_chosen(i)) continue;
    places.push_back(i);
    submissions.push_back(examples[i].submission);
  }
  std::vector<SubmissionResult> graded =
      grade_until_interrupted(host, package, submissions, limits, on_progress);
  for (std::size_t i = 0; i < places.size(); ++i) results[places[i]] = std::move(graded[i]);
  cli::throw_if_interrupted();
}

}  // namespace joink::judge
