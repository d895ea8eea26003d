#include "search/audit/nonsense.hpp"

#include <algorithm>
#include <chrono>
#include <map>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/model/test_data.hpp"
#include "search/document/text.hpp"

namespace joink::search {
namespace {

using judge::TestResult;

constexpr std::size_t most_checked_tests = 4;
constexpr int most_tests_of_one_kind = 2;
constexpr std::size_t most_talked_tests = 2;
constexpr std::size_t most_checked_bytes = 100'000;
constexpr std::size_t lines_of_babble = 20;
constexpr Number far_number = 987'654'321;
// A checker that has taken this long to fail may take all its time on each further output too.
constexpr std::chrono::seconds time_of_hang{5};

constexpr const char* junk = "#junk! ?\n";

// Some outputs are wrong whatever the problem is. Others might be right by chance, and count only
// if they are accepted on every test. The rest are only there to make a checker fail.
enum class Doubt { None, Some, Much };

struct Nonsense {
  std::string name;
  std::string output;
  Doubt doubt = Doubt::None;
};

void add_edited_numbers(const Text& text, std::vector<Nonsense>& all) {
  std::vector<Place> places;
  for (std::size_t line = 0; line < text.size(); ++line) {
    for (std::size_t column = 0; column < text[line].size(); ++column) {
      if (number_of(text[line][column])) places.push_back({line, column});
    }
  }
  const auto edit = [&](const std::string& which, Place place) {
    const auto with = [&](std::string token) {
      Text edited = text;
      edited[place.line][place.column] = std::move(token);
      return join_text(edited);
    };
    const Number far = far_number + 2 * std::abs(*number_of(text[place.line][place.column]));
    const std::string name = "the answer with its " + which + " number ";
    all.push_back({name + "made huge", with(token_of(far)), Doubt::Some});
    all.push_back({name + "made hugely negative", with(token_of(-far)), Doubt::Some});
    all.push_back({"the answer with 'nan' for a number", with("nan")});
  };
  if (!places.empty()) edit("first", places.front());
  if (places.size() > 1) edit("last", places.back());
}

// `right` is an output that the checker accepts, if one is known.
std::vector<Nonsense> nonsense_for(const std::optional<std::string>& right) {
  std::vector<Nonsense> all = {
      {"junk", junk},
      {quote("-1 99999999999999999999"), "-1 99999999999999999999\n", Doubt::Much},
      {"bytes that are no text", "\xFF\xFE\n", Doubt::Much}};
  const std::string answer(trim(right.value_or("")));
  all.insert(all.begin(), {"nothing", "", right && answer.empty() ? Doubt::Much : Doubt::Some});
  if (answer.empty()) return all;
  all.push_back({"the answer with junk after it", answer + "\n" + junk});
  if (const std::size_t blank = answer.find_last_of(" \n"); blank != std::string::npos) {
    all.push_back(
        {"the answer without its last word", answer.substr(0, blank) + "\n", Doubt::Some});
  }
  add_edited_numbers(split_text(answer), all);
  return all;
}

std::vector<Nonsense> babble() {
  std::vector<Nonsense> all = {{"nothing", "", Doubt::Some}};
  for (const char* line :
       {"junk", "junk 1", "? junk", "987654321987 -987654321", "? 987654321 -987654321"}) {
    std::string lines;
    for (std::size_t i = 0; i < lines_of_babble; ++i) lines.append(line) += '\n';
    all.push_back({"only lines of " + quote(line), lines, Doubt::Some});
  }
  return all;
}

// Collects how the output validators have ruled, and words the warnings.
class Rulings {
 public:
  using Ask = std::function<judge::OrFault<TestResult>(const std::string& output)>;

  // Where outputs have scores, nonsense may be accepted with less than `full_score`.
  void try_all(const std::string& test, const std::vector<Nonsense>& all, const Ask& ask,
               std::optional<double> full_score = {}) {
    for (const auto& [name, output, doubt] : all) {
      if (hangs_) return;
      const auto start = std::chrono::steady_clock::now();
      const auto [result, fault] = ask(output);
      hangs_ = fault && std::chrono::steady_clock::now() - start > time_of_hang;
      if (fault && failure_.empty()) failure_ = failure_text(test, name, fault->message);
      if (doubt == Doubt::Much) continue;
      if (result.verdict == judge::Verdict::Accepted &&
          (!full_score || result.score == *full_score)) {
        accepted_.emplace_back(name, test);
      } else if (doubt == Doubt::Some) {
        excused_.insert(name);
      }
    }
  }

  judge::Warnings warnings(const std::string& program) const {
    judge::Warnings warnings;
    std::vector<std::string> names;
    std::string first_test;
    for (const auto& [name, test] : accepted_) {
      if (excused_.contains(name) || std::ranges::count(names, name) > 0) continue;
      if (first_test.empty()) first_test = test;
      if (test == first_test) names.push_back(name);
    }
    if (!names.empty()) {
      warnings.push_back(fmt::format("{}: on {}, it accepts a submission that prints {}",
                                     escape(program), escape(first_test), list_choices(names)));
    }
    if (!failure_.empty()) warnings.push_back(escape(program) + ": " + failure_);
    return warnings;
  }

 private:
  static std::string failure_text(const std::string& test, const std::string& name,
                                  const std::string& fault) {
    const std::vector<std::string> lines = split_lines(fault);
    return fmt::format("on {}, a submission that prints {} would get JE, since {}{}", escape(test),
                       name, lines.front(), lines.size() > 1 ? ": " + lines.back() : "");
  }

  std::vector<std::pair<std::string, std::string>> accepted_;  // Each name comes with its test's.
  std::set<std::string> excused_;
  std::string failure_;
  bool hangs_ = false;
};

// Returns the small tests, the smallest first, or else the smallest one alone.
std::vector<const judge::Test*> smallest_tests(const judge::Package& package) {
  std::multimap<std::uintmax_t, const judge::Test*> by_size;
  for (const judge::Test& test : package.tests) {
    std::uintmax_t bytes = 0;
    for (const char* extension : {".in", ".ans"}) {
      const std::filesystem::path file = package.file(test, extension);
      if (is_regular_file(file)) bytes += file_size(file);
    }
    by_size.emplace(bytes, &test);
  }
  std::vector<const judge::Test*> tests;
  for (const auto& [bytes, test] : by_size) {
    if (tests.empty() || bytes <= most_checked_bytes) tests.push_back(test);
  }
  return tests;
}

// An answer such as "impossible" takes its own way through a checker, so the tests have several
// kinds.
void try_checker(const judge::Jury& jury, Rulings& rulings) {
  const judge::Package& package = jury.package();
  const judge::TestScoring scoring{
      .kind = package.metadata.scored ? judge::ScoreSource::Optional : judge::ScoreSource::Fixed,
      .points = 1,
      .may_be_negative = true};
  std::map<std::pair<bool, bool>, int> tests_of_kind;
  std::size_t checked = 0;
  for (const judge::Test* test : smallest_tests(package)) {
    const judge::TestCase files = judge::load_test_case(package, *test);
    const std::string output =
        (exists(package.file(*test, ".out")) ? judge::read_test_file(package, *test, ".out")
                                             : files.answer)
            .head(most_checked_bytes);
    const std::pair kind(std::ranges::any_of(output, is_digit), split_words(output).size() > 1);
    if (++tests_of_kind[kind] > most_tests_of_one_kind) continue;
    const Rulings::Ask ask = [&](const std::string& text) {
      return jury.check(files, judge::Data(text), scoring);
    };
    const TestResult best = ask(output).value;
    const bool is_right = best.verdict == judge::Verdict::Accepted;
    rulings.try_all(test->name, nonsense_for(is_right ? std::optional(output) : std::nullopt), ask,
                    is_right && best.score != 0 ? best.score : scoring.points);
    if (++checked == most_checked_tests) return;
  }
}

// The contestant prints a file that comes with the test, and ends.
void try_interactor(const judge::Host& host, const judge::Jury& jury, Rulings& rulings) {
  const judge::Package& package = jury.package();
  const judge::Build build = judge::compile(
      host,
      {.files = {{"babbler", {"#!/bin/sh\nexec cat joink-babble\n", true}}}, .entry = "babbler"});
  judge::SubmissionWorker babbler(host, build.program, package.metadata.limits);
  std::vector<const judge::Test*> tests = smallest_tests(package);
  if (tests.size() > most_talked_tests) tests = {tests.front(), tests.back()};
  std::vector<Nonsense> all = babble();
  for (Nonsense& one : all) {
    if (package.metadata.scored) one.doubt = Doubt::Much;
  }
  for (const judge::Test* test : tests) {
    judge::TestCase files = judge::load_test_case(package, *test);
    rulings.try_all(test->name, all, [&](const std::string& text) {
      files.files["joink-babble"] = judge::Data(text);
      return jury.judge(babbler, files);
    });
  }
}

}  // namespace

judge::Warnings try_nonsense(const judge::Host& host, const judge::Jury& jury) {
  Rulings rulings;
  if (jury.package().metadata.has_one_output()) {
    const auto beside_others = host.machine_lock().shared();
    try_checker(jury, rulings);
  } else {
    try_interactor(host, jury, rulings);
  }
  return rulings.warnings(jury.output_validators().front().name);
}

}  // namespace joink::search
