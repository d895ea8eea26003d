// Makes a small set of tests that is meant to stop wrong programs which it has not seen. For each
// group it gathers a pool of inputs, finds what each is good for, and chooses few with many merits.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "search/cover/specimen.hpp"
#include "search/problem/find.hpp"
#include "search/programs/any_problem.hpp"

namespace joink::search {

struct CoverOptions {
  Seconds time{120};
  std::size_t most_tests = 60;
  std::size_t most_bytes = 50'000'000;  // This holds for the inputs and the answers together.
  std::size_t most_inputs = 6000;       // About so many small ones are tried in each group.
  bool takes_at_random = false;         // No merit counts but the size.
};

// Fresh runs have validated it and given its answer.
struct NewTest {
  std::string name;
  std::string purpose;
  judge::TestCase test;
};

struct Coverage {
  std::size_t covered = 0;
  std::vector<std::string> left_out;   // Some input has each of these merits, but no test has.
  std::vector<std::string> unreached;  // No input had these.
};

struct CoveredGroup {
  std::string folder;
  std::unique_ptr<AnyProblem> problem;  // It keeps to this group, and is null if that failed.
  std::vector<NewTest> tests;
  std::size_t old_tests = 0;
  std::size_t inputs = 0;
  std::map<Aim, Coverage> coverage;
  std::vector<Failure> jury_failures;
  std::string remarks;
};

// Throws Error for a problem that has no validator or no reference, and cli::Interrupted.
std::vector<CoveredGroup> cover(const judge::Host& host, const ProblemOptions& problem,
                                const CoverOptions& options, const ShowProgress& show);

}  // namespace joink::search
