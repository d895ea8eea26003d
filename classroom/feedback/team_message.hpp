// A validator writes its team message for the contestant, but many quote the test in it, or the
// program's output, which may be a copy of the test. So on a secret test a student is shown only
// the validator's own wording: the words that stand in its source, and not in the test.
#pragma once

#include <map>
#include <set>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {

class TeamMessageFilter {
 public:
  explicit TeamMessageFilter(const Package& package);

  // Returns the start of the result's team message, with "…" in the place of all else.
  std::string safe_message(std::size_t test, const TestResult& result);

 private:
  using Words = std::set<std::string>;

  Words own_words_in(std::string_view text) const;
  const Words& own_words_in_test(std::size_t test);
  std::string safe_line(std::string_view line, const Words& quoted) const;

  const Package& package_;
  std::string source_;
  Words own_words_;
  std::map<std::size_t, Words> by_test_;
};

}  // namespace joink::judge
