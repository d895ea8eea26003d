#include "classroom/grades/rows.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "classroom/grades/identical.hpp"
#include "classroom/hand_ins/short_list.hpp"
#include "classroom/students/matching.hpp"
#include "classroom/students/spelling.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/scoring/slip.hpp"

namespace joink::judge {
namespace {

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

// Returns why the host or the package failed on the program, or nothing if neither did.
std::optional<std::string> host_fault_in(const SubmissionResult& result) {
  const auto test = std::ranges::find(result.tests, Verdict::JudgeError, &TestResult::verdict);
  if (test != result.tests.end()) return first_line(test->message);
  if (result.verdict == Verdict::Skipped || result.has_judge_error()) {
    return first_line(result.message);
  }
  return std::nullopt;
}

// A long output is kept only in part, and so speaks neither for it nor against it.
bool is_near_miss(const Package& package, const SubmissionResult& result) {
  std::set<bool> near;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    if (test.verdict == Verdict::Accepted || test.out.size() >= TestResult::max_excerpt) continue;
    near.insert(failed_by_near_miss(package, package.tests[i], test));
  }
  return near == std::set{true};
}

class RowMaker {
 public:
  RowMaker(Gradebook& book, const std::vector<HandIn>& hand_ins,
           const std::vector<JudgedAttempts>& judged, Keep keep)
      : book_(book), hand_ins_(hand_ins), judged_(judged), keep_(keep) {}

  void add_student(const Student& student, const Match& match) {
    GradebookRow row{.student = student.name, .id = student.id, .email = student.email};
    const Sender sender =
        match.senders.empty() ? Sender() : hand_ins_[match.senders.front()].sender;
    const std::string name = quote(sender.name, 200);
    using enum MatchKind;
    if (match.kind == Namesakes) {
      row.id = sender.id;
      row.email.clear();
      caution(row,
              "several people may have this name, and the roster does not tell which one this is");
    } else if (match.kind == ByPartOfName) {
      caution(row, "the hand-in " + name + " was matched by a part of its name");
    } else if (match.kind == ByIdAlone) {
      caution(row, "the hand-in " + name +
                       " has this student's id, but another name; if it is a group's, the other "
                       "members need a --roster with a column 'group'");
    } else if (match.kind == SeveralGroups) {
      caution(row, "several of this student's groups have handed in; leave one in the --roster");
    } else if (match.kind == ByGroup) {
      row.cautions.push_back("this is the work of the group " + name);
    }
    row.is_doubtful = match.kind != Sure && match.kind != ByGroup && match.kind != ByIdAlone;
    if (row.id.empty() && match.kind != ByGroup) row.id = sender.id;
    if (sender.system == CourseSystem::Moodle && match.kind != ByGroup &&
        match.kind != ByPartOfName) {
      row.participant = sender.id;
    } else if (student.system == CourseSystem::Moodle && is_roster_current_ && !row.is_doubtful) {
      row.participant = student.course_id;
    }
    row.late = student.late && is_roster_current_ && !match.senders.empty();
    add(std::move(row), match.senders);
  }

  void add_sender(std::size_t index, bool has_roster) {
    const Sender& sender = hand_ins_[index].sender;
    GradebookRow row{.student = sender.name.empty() ? sender.id : sender.name, .id = sender.id};
    if (has_roster) caution(row, "this name is not on the roster");
    if (!has_roster && sender.system == CourseSystem::Moodle) row.participant = sender.id;
    add(std::move(row), {index});
  }

 private:
  void caution(GradebookRow& row, const std::string& text) {
    row.cautions.push_back(text);
    book_.findings.warnings.push_back(escape(row.student) + ": " + text);
  }

  void add(GradebookRow row, const std::vector<std::size_t>& hand_ins) {
    JudgedAttempts attempts;
    for (const std::size_t index : hand_ins) {
      row.delivery = Delivery::NoProgram;
      row.late = row.late || hand_ins_[index].late;
      std::ranges::copy(hand_ins_[index].remarks, std::back_inserter(row.remarks));
      std::ranges::copy(judged_[index], std::back_inserter(attempts));
    }
    if (hand_ins.empty()) row.remarks.emplace_back("nothing was handed in");
    if (!hand_ins.empty()) row.hand_in = hand_ins.front();
    book_.findings.results.push_back(attempts.empty() ? SubmissionResult()
                                                      : choose(std::move(attempts), row));
    book_.rows.push_back(std::move(row));
  }

  SubmissionResult choose(JudgedAttempts attempts, GradebookRow& row) {
    const Metadata& metadata = book_.findings.package.metadata;
    rank_attempts(attempts, keep_, metadata);
    auto& [attempt, result] = attempts.front();
    std::vector<std::string> others;
    for (const JudgedAttempt& judged : attempts) {
      const std::string name = quote(judged.attempt.file.path, 200);
      const bool counts = &judged == attempts.data();
      if (!counts) others.push_back(name + " (" + verdict_names[judged.result.verdict] + ")");
      const bool matters = counts || (keep_ == Keep::Best && result.verdict != Verdict::Accepted);
      if (const auto fault = matters ? host_fault_in(judged.result) : std::nullopt) {
        row.has_unjudged_program = true;
        row.cautions.push_back(name + " could not be judged: " + *fault);
      }
    }
    if (!others.empty()) {
      row.remarks.insert(row.remarks.begin(), fmt::format("the {} program counts, and not {}",
                                                          keep_names[keep_], short_list(others)));
    }
    if (keep_ == Keep::Latest && !others.empty() &&
        attempts[1].attempt.file.dates == attempt.file.dates) {
      row.cautions.emplace_back(
          "the files have one date, so their names decided which is the latest");
    }
    if (!result.hint.empty()) row.cautions.push_back(result.hint);
    row.is_near_miss = is_near_miss(book_.findings.package, result);
    // A fault in a later test leaves the verdict standing, but not the score.
    if (metadata.scored && result.has_judge_error()) result.verdict = Verdict::JudgeError;
    row.delivery = Delivery::Program;
    row.file = attempt.file.path;
    row.program = std::move(attempt.sources);
    return std::move(result);
  }

  Gradebook& book_;
  const std::vector<HandIn>& hand_ins_;
  const std::vector<JudgedAttempts>& judged_;
  Keep keep_;
  bool is_roster_current_ =
      !is_worksheet_of_another_assignment(book_.roster.students, senders_of(hand_ins_));
};

void name_results(Gradebook& book) {
  std::map<std::string, int> bearers;
  for (const GradebookRow& row : book.rows) ++bearers[name_key(row.student)];
  for (std::size_t i = 0; i < book.rows.size(); ++i) {
    const GradebookRow& row = book.rows[i];
    const bool needs_id = !row.id.empty() && bearers[name_key(row.student)] > 1;
    book.findings.results[i].name = needs_id ? row.student + " (" + row.id + ")" : row.student;
  }
}

}  // namespace

std::vector<Sender> senders_of(const std::vector<HandIn>& hand_ins) {
  std::vector<Sender> senders(hand_ins.size());
  std::ranges::transform(hand_ins, senders.begin(), &HandIn::sender);
  return senders;
}

void add_rows(Gradebook& book, const std::vector<HandIn>& hand_ins,
              const std::vector<JudgedAttempts>& judged, Keep keep) {
  const std::vector<Student>& roster = book.roster.students;
  const std::vector<Match> matches = match_senders(roster, senders_of(hand_ins));
  RowMaker maker(book, hand_ins, judged, keep);
  std::set<std::size_t> matched;
  for (std::size_t i = 0; i < roster.size(); ++i) {
    maker.add_student(roster[i], matches[i]);
    matched.insert(matches[i].senders.begin(), matches[i].senders.end());
  }
  for (std::size_t i = 0; i < hand_ins.size(); ++i) {
    if (!matched.contains(i)) maker.add_sender(i, !roster.empty());
  }
  name_results(book);
  flag_identical_programs(book);
}

}  // namespace joink::judge
