// A valid and answered input that might become a test, and what it would be good for.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "judge/package/model/test_case.hpp"

namespace joink::search {

enum class Aim { WrongSubmission, Bound, Branch, Answer, Mutant, Shape, Chance };

// One thing that a test set should do, such as reaching the upper bound of n.
struct Merit {
  Aim aim = Aim::Chance;
  std::string key;   // It tells this merit from the others of its aim, and is fit for a report.
  std::string name;  // A test that is chosen for it gets this name.
  int wanted = 1;    // So many tests should have it.
};

struct Specimen {
  judge::TestCase test;
  bool is_test = false;     // The package has it already.
  bool is_doubted = false;  // An accepted solution disagrees with its answer.
  std::vector<const Merit*> merits;

  std::size_t bytes() const { return test.input.size() + test.answer.size(); }
};

// Holds the specimens of one group of tests, and owns their merits.
struct Pool {
  // Returns the merit that has this aim and key, and makes it known if it is not.
  const Merit* know(const Merit& merit) {
    return &merits.try_emplace({merit.aim, merit.key}, merit).first->second;
  }

  std::vector<Specimen> specimens;
  std::map<std::pair<Aim, std::string>, Merit> merits;  // Some may belong to no specimen.
};

}  // namespace joink::search
