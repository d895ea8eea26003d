// Puts one question to each of many tests, on all of the host's jobs, with the package's jury at
// hand.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/cli/progress.hpp"
#include "judge/jury/jury.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

using Complaint = std::optional<std::string>;

struct Inspection {
  const char* id;
  const char* claim;
  Complaint (*inspect)(const Jury&, const Test&);
  std::vector<Test> tests;
};

class Inspector {
 public:
  // Throws Error if a validator cannot be built.
  Inspector(const Host& host, const Package& package, Warnings& warnings);

  const Jury& jury() const { return jury_; }

  // An Error from the question is a surprise too, unless it is a fault of the host. The
  // answer is reused if it is in the cache.
  Check run(const Inspection& inspection, const cli::OnProgress& on_progress) const;

 private:
  std::string digest_of_inspection(const Inspection& inspection) const;

  const Host& host_;
  Jury jury_;
};

}  // namespace joink::judge
