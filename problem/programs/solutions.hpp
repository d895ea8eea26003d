// The solutions that a problem's jury stands by. The first one is the reference, which gives the
// answers. The others are compiled only when a second opinion is needed.
#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "judge/grading/judging/grade.hpp"
#include "judge/program/compile/program.hpp"

namespace joink::problem {

struct Solution {
  std::string name;
  judge::Sources sources;
  judge::Program program;
};

class Solutions {
 public:
  // Without a reference of the user's, it takes the accepted submission that is likely to be
  // fastest, and avoids the one at the path `tested`. Throws Error if there is none that can be
  // built.
  Solutions(const judge::Host& host, const judge::Package& package,
            const std::optional<std::string>& reference, const std::string& tested);

  const Solution& reference() const { return built_.front(); }

  // The other accepted submissions, of which only the first few are built.
  std::vector<const Solution*> others();

  // The name of the accepted submission that has exactly these files, if there is one.
  std::optional<std::string> name_of(const judge::FileSet& files) const;

 private:
  std::optional<std::string> build(const judge::Submission& submission);

  const judge::Host& host_;
  const judge::Package& package_;
  std::vector<judge::Submission> accepted_;
  std::size_t tried_ = 0;  // So many of the accepted submissions have been given to the compiler.
  std::list<Solution> built_;
};

}  // namespace joink::problem
