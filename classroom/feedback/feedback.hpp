// Decides what a student may see. A feedback page is written from a Feedback alone, so what is not
// copied into one cannot reach a student. Of a secret test it has the verdict and the validator's
// own words. It lacks the test's name, and the run's output, exit status, time and memory, since a
// program can spell out its input with any of those.
#pragma once

#include <string>
#include <vector>

#include "classroom/feedback/team_message.hpp"
#include "classroom/grades/gradebook.hpp"

namespace joink::judge {

struct SampleFeedback {
  std::string name;
  std::string input;
  std::string answer;
  TestResult result;
  std::string advice;
  bool is_output_withheld = false;
};

struct SecretFeedback {
  Verdict verdict = Verdict::Skipped;
  std::string message;
};

struct GroupFeedback {
  std::string title;
  std::string score;
  std::vector<SecretFeedback> tests;
};

struct Feedback {
  std::string problem;
  std::string student;
  Delivery delivery = Delivery::Missing;
  std::string file;
  std::string language;
  Verdict verdict = Verdict::Skipped;
  std::string score;  // It is empty unless the problem is scored.
  std::vector<std::string> remarks;
  std::string compiler_message;
  std::vector<SampleFeedback> samples;
  std::vector<GroupFeedback> groups;
  std::string counterexample;
  std::string search_command;
};

class FeedbackEditor {
 public:
  // After the deadline, a teacher may have every test shown as a sample is.
  FeedbackEditor(const Gradebook& book, bool shows_secret_tests)
      : book_(book), shows_secret_tests_(shows_secret_tests), filter_(book.findings.package) {}

  // This leaves the counterexample and the command empty.
  Feedback feedback_for(std::size_t row);

 private:
  void add_tests(const SubmissionResult& result, Feedback& feedback);

  const Gradebook& book_;
  bool shows_secret_tests_;
  TeamMessageFilter filter_;
};

// Gives each row a file name of its own, which is safe on any system. In a zip, a participant's
// page has the name by which Moodle's upload of feedback files finds its student.
void name_feedback_pages(Gradebook& book, bool is_zip);

}  // namespace joink::judge
