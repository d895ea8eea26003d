#include "classroom/feedback/feedback.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "classroom/students/spelling.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/scoring/slip.hpp"

namespace joink::judge {
namespace {

std::string start_of_file(const std::filesystem::path& file) {
  if (!exists(file)) return "";
  const Data data = Data::of_file(file);
  return with_line_feeds(Data(data.head(TestResult::max_excerpt))).bytes() +
         (data.size() > TestResult::max_excerpt ? "…" : "");
}

// The message of a JE may hold anything that the validator printed, or the host's paths.
SampleFeedback sample_feedback(const Package& package, const Test& test, const TestResult& result) {
  SampleFeedback sample{.name = test.name, .result = {.verdict = result.verdict}};
  if (result.verdict != Verdict::JudgeError) sample.result = result;
  if (package.metadata.interactive) return sample;
  sample.advice = likely_slip(package, test, result);
  sample.input = start_of_file(package.file(test, ".in"));
  sample.answer = start_of_file(package.file(test, ".ans"));
  return sample;
}

// Without the sandbox, a program and its compiler can read the secret tests, and print them.
void withhold_programs_words(Feedback& feedback) {
  feedback.compiler_message.clear();
  for (SampleFeedback& sample : feedback.samples) {
    sample.result = {.verdict = sample.result.verdict, .usage = sample.result.usage};
    sample.is_output_withheld = true;
  }
}

// Only the groups that carry points are named, since a folder's name may tell what its tests are.
const GroupScore* scored_group_of(const Test& test, const SubmissionResult& result) {
  const auto group = std::ranges::find_if(result.groups, [&](const GroupScore& score) {
    return score.name.starts_with("secret/") && test.name.starts_with(score.name + "/");
  });
  return group == result.groups.end() ? nullptr : &*group;
}

// The name must also stand unchanged in a spreadsheet, so it cannot look like a formula.
std::string safe_file_stem(const std::string& name) {
  constexpr std::size_t longest = 120;
  std::string stem = escape(name);
  std::ranges::replace_if(
      stem,
      [](char c) { return std::string_view(R"(/\:*?"<>|;=+@)").find(c) != std::string_view::npos; },
      '_');
  stem.erase(0, stem.find_first_not_of(".- "));
  std::size_t size = std::min(stem.size(), longest);
  while (size < stem.size() && is_continuation(stem[size])) ++size;
  return stem.empty() ? "student" : stem.substr(0, size);
}

}  // namespace

Feedback FeedbackEditor::feedback_for(std::size_t row) {
  const GradebookRow& own = book_.rows[row];
  const SubmissionResult& result = book_.findings.results[row];
  Feedback feedback{.problem = book_.findings.package.metadata.name,
                    .student = own.student,
                    .delivery = own.delivery,
                    .file = own.file,
                    .language = result.language,
                    .verdict = result.verdict,
                    .score = result.total ? score_text(*result.total) : "",
                    .remarks = own.remarks};
  if (result.verdict == Verdict::CompileError) feedback.compiler_message = result.message;
  add_tests(result, feedback);
  if (!book_.findings.sandboxed) withhold_programs_words(feedback);
  return feedback;
}

void FeedbackEditor::add_tests(const SubmissionResult& result, Feedback& feedback) {
  const Package& package = book_.findings.package;
  const auto add_to = [&](const std::string& title, const std::string& score, SecretFeedback test) {
    if (feedback.groups.empty() || feedback.groups.back().title != title) {
      feedback.groups.push_back({title, score});
    }
    feedback.groups.back().tests.push_back(std::move(test));
  };
  for (const auto& [group, test] : result.static_tests) {
    add_to("Checks of the source", "", {test.verdict, test.team_message});
  }
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const Test& test = package.tests[i];
    if (shows_secret_tests_ || test.is_sample()) {
      feedback.samples.push_back(sample_feedback(package, test, result.tests[i]));
      continue;
    }
    const GroupScore* const group = scored_group_of(test, result);
    add_to(group == nullptr ? "Secret tests"
                            : "Secret tests: " + group->name.substr(group->name.find('/') + 1),
           group == nullptr ? "" : score_text(*group),
           {result.tests[i].verdict, filter_.safe_message(i, result.tests[i])});
  }
}

void name_feedback_pages(Gradebook& book, bool is_zip) {
  // Some file systems take "Ann" and "ann" for one name.
  std::map<std::string, int> uses;
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const std::string stem = safe_file_stem(book.findings.results[i].name);
    if (is_zip && !book.rows[i].participant.empty()) {
      // Moodle takes the number after the first underscore, and passes over what starts with '~'.
      book.rows[i].page =
          fmt::format("{}_{}_assignsubmission_file_feedback.html",
                      replace_all(replace_all(stem, "_", " "), "~", " "), book.rows[i].participant);
      continue;
    }
    std::string name = stem;
    for (int& number = uses[name_key(stem)]; uses[name_key(name)] > 0;) {
      name = fmt::format("{} ({})", stem, ++number);
    }
    uses[name_key(name)] = 1;
    book.rows[i].page = (is_zip ? replace_all(name, "_", " ") : name) + ".html";
  }
}

}  // namespace joink::judge
