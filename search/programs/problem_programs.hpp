// A problem as its own programs define it: a package, loose programs, or a package with some of its
// programs replaced. Everything here is compiled once, and shared by all threads.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "judge/jury/jury.hpp"
#include "search/engine/observation.hpp"
#include "search/programs/given_constraints.hpp"
#include "search/programs/solutions.hpp"

namespace joink::search {

// The folders of tests that give the programs the same arguments.
struct ArgumentGroup {
  std::shared_ptr<const judge::TestArguments> arguments;
  std::string folder;  // A new test would go into this one of them.
  std::size_t examples_admitted = 0;
  judge::DataFiles files;  // A made-up input gets these, which are those of an example.
  std::optional<constraints::Constraints> format;  // These are the constraints, if any are given.

  judge::TestCase test_of(const std::string& input) const {
    return {.input = judge::Data(input), .arguments = arguments, .files = files};
  }
};

struct ExampleInput {
  std::string name;
  std::string input;
  // Only a package's test has the rest.
  std::optional<judge::Data> answer;
  std::shared_ptr<const judge::TestArguments> arguments;
  judge::DataFiles files;
  std::string file;
  bool is_secret = false;  // Where there are no samples, the other tests stand for them.
};

// An example does not fit the constraints that were given.
class BrokenExample : public Error {
 public:
  using Error::Error;
};

// The validator refuses every example.
class NoExample : public Error {
 public:
  using Error::Error;
};

struct ProblemPrograms {
  // Throws Error for a problem that cannot be searched, and says why.
  ProblemPrograms(const judge::Host& judge_host, ProblemOptions its_options);

  bool has_validator() const {
    return is_validated_in_process() || jury.input_validators().can_accept();
  }
  // The given constraints are all that an input must meet.
  bool is_validated_in_process() const {
    return given && package.input_validators.size() == (given->are_the_packages() ? 1 : 0);
  }
  // A complaint of the constraints calls the input by this name.
  judge::OrFault<judge::Validation> validate(
      const std::string& input, const ArgumentGroup& group, const std::string& name,
      judge::Seconds time = judge::default_validator_limits.time, Start start = Start::Fresh) const;

  // Says what an input that has come past the validators, if there are any, can be called.
  const char* admitted_input() const {
    return has_validator() ? "a valid input" : "an input that no validator has checked";
  }

  // The submission's output is not compared with an answer, but is a part of a dialogue.
  bool is_dialogue() const { return package.metadata.interactive || package.metadata.passes > 1; }

  // Where no sample has shown how the user's checker or interactor is called, the first test does.
  void settle_protocols(const judge::TestCase& test) const;

  const ExampleInput* example_of(const std::string& input) const;
  // Whether the input is longer than every example, or has a larger number.
  bool exceeds_examples(const std::string& input) const;

  const judge::Host& host;
  const ProblemOptions options;
  std::optional<TemporaryFolder> loose_folder;  // Loose programs get an empty package of their own.
  mutable judge::Package package;
  mutable std::mutex mutex;  // It guards the protocols in the package.
  std::optional<GivenConstraints> given;
  judge::RunLimits limits;
  judge::RunLimits reference_limits;
  judge::Jury jury;
  Solutions solutions;

  std::vector<ArgumentGroup> groups;   // The widest comes first.
  std::size_t searched_groups = 1;     // An input is valid if one of the first so many admits it.
  std::vector<ExampleInput> examples;  // They are valid, and the smallest comes first.
};

// Reads an input as the judge would give it to a program, from a file or from "-".
std::string read_input_file(const std::string& path);

}  // namespace joink::search
