// The solutions that a problem's jury stands by. One is the reference, which gives the
// answers. The others are compiled only when a second opinion is needed.
#pragma once

#include <optional>
#include <string>

#include "judge/jury/jury.hpp"

namespace joink::problem {

using Solution = judge::JuryProgram;

class Solutions {
 public:
  // Without a reference of the user's, it takes the jury's model solution, but avoids the one at
  // the path `tested`. Throws Error if there is none that can be built.
  Solutions(const judge::Jury& jury, const judge::RunLimits& limits,
            const std::optional<std::string>& reference, const std::string& tested);

  const Solution& reference() const { return *reference_; }

  // The other accepted submissions, of which only the first few are built.
  judge::Solutions others() const;

  // The name of the accepted submission that has exactly these files, if there is one.
  std::optional<std::string> name_of(const judge::FileSet& files) const;

 private:
  judge::Solutions accepted_;
  const Solution* reference_ = nullptr;
};

}  // namespace joink::problem
