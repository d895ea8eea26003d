// Any problem, as its own programs define it. It proposes inputs by running its generators and by
// editing text, and its validator is the gate that every such input must pass.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "problem/problem.hpp"
#include "problem/programs/batch.hpp"
#include "problem/programs/program_jury.hpp"

namespace joink::problem {

class AnyProblem : public Problem {
 public:
  // The problem is that of --package or --adopt, of loose programs, or of both. Throws Error if it
  // cannot be searched.
  AnyProblem(const judge::Host& host, const cli::Arguments& arguments);

  const judge::Package& package() const override { return programs_.package; }
  const judge::Package& package_with_tests() override;
  const judge::RunLimits& limits() const override { return programs_.limits; }
  std::unique_ptr<Jury> make_jury() override { return std::make_unique<ProgramJury>(programs_); }
  std::string read_input(const std::string& path) const override { return read_input_file(path); }

  Search search(Tester& tester, std::size_t most_inputs) override;
  void shrink(Tester& tester, const Failure& failure, const OnSmaller& on_smaller) override;
  Failure attribute(Tester& tester, Failure failure) override;

  std::string describe(const Failure& failure, bool colour) const override;
  std::string describe_size(const std::string& input) const override;
  Adoption adopt(const std::filesystem::path& folder, const std::string& input,
                 const std::string& name, const std::string& purpose) override;

 private:
  void begin_exploring(const Tester& tester);

  cli::Arguments arguments_;
  ProblemPrograms programs_;
  ProgramJury jury_;
  std::optional<Generators>
      generators_;  // They are built when first needed, since a replay needs none.
  std::optional<BatchRunner> batches_;  // What a search has learned serves the shrinking after it.
};

}  // namespace joink::problem
