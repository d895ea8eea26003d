#include "judge/verify/selection.hpp"

#include <algorithm>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/package/load.hpp"

namespace joink::judge {
namespace {

// A submission goes by its name in the reports, by its file's name, or by a path to it.
bool names_example(const Glob& pattern, const Package& package, const ExampleSubmission& example) {
  const std::filesystem::path name = example.submission.name;
  const std::filesystem::path inside =
      package.metadata.policies.finds_files_by_folder ? "submissions" / name : name;
  const std::filesystem::path path = package.folder.place(inside).file;
  return pattern.matches(name) || pattern.matches(name.filename()) || pattern.matches(inside) ||
         (pattern.text().find('/') != std::string::npos && pattern.matches(path));
}

void narrow_expectations(const Selection& selection, const Package& whole,
                         std::vector<Expectation>& rules) {
  for (Expectation& rule : std::exchange(rules, {})) {
    std::size_t chosen = 0;
    std::size_t left_out = 0;
    for (const Test& test : whole.tests) {
      if (rule.covers(test)) ++(selection.has_test(test) ? chosen : left_out);
    }
    if (chosen == 0) continue;
    if (left_out > 0) {
      if (!rule.required.contains(Verdict::CompileError)) rule.required.clear();
      rule.message.clear();
    }
    rules.push_back(std::move(rule));
  }
}

void drop_matched(const Package& package, Selection& unmatched) {
  std::erase_if(unmatched.tests, [&](const Glob& pattern) {
    return std::ranges::any_of(package.tests,
                               [&](const Test& test) { return pattern.matches(test.name); });
  });
  Warnings left_to_verify;
  for (const ExampleSubmission& example : find_examples(package, left_to_verify)) {
    std::erase_if(unmatched.submissions,
                  [&](const Glob& pattern) { return names_example(pattern, package, example); });
  }
}

}  // namespace

bool Selection::has_test(const Test& test) const {
  return tests.empty() || std::ranges::any_of(tests, [&](const Glob& pattern) {
           return pattern.matches(test.name);
         });
}

void keep_selected(const Selection& selection, const Package& whole,
                   std::vector<ExampleSubmission>& examples) {
  if (!selection.submissions.empty()) {
    std::erase_if(examples, [&](const ExampleSubmission& example) {
      return std::ranges::none_of(selection.submissions, [&](const Glob& pattern) {
        return names_example(pattern, whole, example);
      });
    });
  }
  if (selection.tests.empty()) return;
  if (std::ranges::none_of(whole.tests,
                           [&](const Test& test) { return selection.has_test(test); })) {
    examples.clear();
  }
  for (ExampleSubmission& example : examples) {
    narrow_expectations(selection, whole, example.expectations);
  }
}

void require_matches(Selection selection, const std::vector<std::string>& packages) {
  bool has_read_all = true;
  for (const std::string& path : packages) {
    if (!selection.is_narrow()) return;
    cli::throw_if_interrupted();
    try {
      drop_matched(open_package(path), selection);
    } catch (const std::runtime_error&) {
      has_read_all = false;
    }
  }
  if (!has_read_all) return;
  if (!selection.tests.empty()) {
    throw InputError({"--test"}, "no test matches " + quote(selection.tests.front().text(), 200) +
                                     "; a pattern is a test's or a group's name, such as "
                                     "'secret/small' or '*/*/*edge*'");
  }
  if (!selection.submissions.empty()) {
    throw InputError({"--submission"},
                     "no submission matches " + quote(selection.submissions.front().text(), 200) +
                         "; a pattern is a submission's or a folder's name, such as 'accepted' or "
                         "'*.py'");
  }
}

}  // namespace joink::judge
