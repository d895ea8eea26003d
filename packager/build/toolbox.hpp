// Holds the programs that a build may run. Each is known by a hash of its sources, and is compiled
// only when it is first needed, by whichever thread needs it.
#pragma once

#include <functional>
#include <future>
#include <map>
#include <string>
#include <vector>

#include "judge/grading/jury.hpp"
#include "judge/program/compile/compile.hpp"
#include "packager/build/context.hpp"
#include "recipe/data_rules.hpp"

namespace joink::packager {

// One test cannot be made, though others may be. The message goes on after the test's name.
class TestFault : public Error {
 public:
  using Error::Error;
};

// A tool is a generator or a solution.
struct Tool {
  std::string path;  // It starts at the package's root.
  Location where;
  std::string hash;
  std::string absence;  // If it is not empty, it says why there is no such program.
  // BAPCtools runs Python with PyPy, whose sets have another order, so that build comes first. The
  // second build is the one that the judge would make.
  std::shared_future<judge::Build> with_pypy;
  std::shared_future<judge::Build> as_usual;

  // Calls `work` with the first build, and with the second if that fails with a TestFault.
  void use(const std::function<void(const judge::Program&)>& work) const;
};

struct ValidatorSet {
  std::string hash;
  std::shared_future<judge::CompiledValidators> compiled;
};

class Toolbox {
 public:
  // All that it is given must outlive it.
  Toolbox(const judge::Package& package, const recipe::DataRules& rules,
          const BuildContext& context);

  // Only one thread may call these two.
  const Tool& generator_of(const recipe::TestRule& rule);
  const Tool& solution_of(const recipe::TestRule& rule);

  const ValidatorSet& input_validators() const { return input_validators_; }
  const ValidatorSet& output_validators() const { return output_validators_; }

  // Each task compiles a program ahead of its use, and leaves any failure to that use.
  std::vector<std::function<void()>> compilations() const;

  const judge::Warnings& warnings() const { return warnings_; }

 private:
  Tool tool_from(const std::string& path, judge::Sources sources, bool is_solution) const;

  const judge::Package& package_;
  const recipe::DataRules& rules_;
  const BuildContext& context_;
  judge::Warnings warnings_;
  ValidatorSet input_validators_;
  ValidatorSet output_validators_;
  std::map<std::string, Tool> generators_;
  std::map<std::optional<std::string>, Tool> solutions_;  // The keys are as the rules give them.
};

}  // namespace joink::packager
