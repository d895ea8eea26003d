// The solutions that a problem's jury stands by. One is the reference, which gives the
// answers. The others are compiled only when a second opinion is needed.
#pragma once

#include <optional>
#include <string>

#include "judge/jury/jury.hpp"
#include "search/problem/options.hpp"

namespace joink::search {

using Solution = judge::JuryProgram;

class Solutions {
 public:
  // Without a reference of the user's, it takes the jury's model solution. Throws Error if there
  // are candidates, and none can be built.
  Solutions(const judge::Jury& jury, const judge::RunLimits& limits, const ProblemOptions& options);

  // This is null if there is none. Then only crashes and timeouts can be found, unless an
  // interactor judges.
  const Solution* reference() const { return reference_; }
  std::string reference_name() const;  // It is escaped.

  // The other accepted submissions, of which only the first few are built.
  judge::Solutions others() const;

  // The name of the accepted submission that has exactly these files, if there is one.
  std::optional<std::string> name_of(const judge::FileSet& files) const;

 private:
  judge::Solutions accepted_;
  const Solution* reference_ = nullptr;
};

}  // namespace joink::search
