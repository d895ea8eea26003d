// The constraints that the user or the package states, if either does.
#pragma once

#include <optional>
#include <string>

#include "constraints/tree/rule.hpp"
#include "judge/package/model/package.hpp"
#include "search/problem/options.hpp"

namespace joink::search {

class GivenConstraints {
 public:
  // They are those of the options, or a plain folder's, or the first that the package has among its
  // validators.
  static std::optional<GivenConstraints> find(const ProblemOptions& options,
                                              const judge::Package& package);

  // A package's validator takes further conditions from each group. Throws InputError for a
  // mistake.
  constraints::Constraints for_group(const judge::TestArguments& arguments) const;
  // Whether they are one of the package's validators, which the jury asks anyway.
  const std::string& text() const { return text_; }
  bool are_the_packages() const { return !validator_.empty(); }

 private:
  std::string text_;
  std::string name_;
  std::string validator_;
};

// A sample that was copied from a page may have blanks at the ends of its lines, or lack its last
// line feed. Returns it in the form that fits, or else in the one that is best to complain about.
std::string tidied_to_fit(const constraints::Constraints& format, const std::string& example);

}  // namespace joink::search
