// The programs that a test set is tried against: the package's wrong submissions, mutants of its
// accepted ones, and the other accepted ones, which no test may stop.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/cover/specimen.hpp"
#include "search/mutants/family.hpp"
#include "search/problem/find.hpp"
#include "search/programs/problem_programs.hpp"

namespace joink::search {

struct Rival {
  std::string name;
  judge::Sources sources;
  judge::Program program;
};

struct NamedFamily {
  std::string name;  // This is the solution's.
  MutantFamily family;
};

struct Opponents {
  std::vector<Rival> accepted;  // The reference is not among them.
  std::vector<Rival> wrong;
  std::vector<NamedFamily> families;
};

// With less time, it makes fewer mutants.
Opponents build_opponents(const ProblemPrograms& programs, Seconds time);

// Runs the opponents on a pool, and gives its specimens the merits that this shows.
class Tournament {
 public:
  Tournament(const ProblemPrograms& programs, const Opponents& opponents, Pool& pool)
      : programs_(programs), opponents_(opponents), pool_(pool) {}

  // Finds the branches that each specimen reaches, and the one that keeps each loop the busiest.
  void trace(Clock::time_point end);
  void run_wrong_submissions(Clock::time_point end);
  void run_mutants(Clock::time_point end, const ShowProgress& show);

  // Runs the accepted solutions on these specimens, doubts each whose answer one of them misses,
  // and returns the smallest failure of each solution.
  std::vector<Failure> run_accepted(const std::vector<const Specimen*>& specimens, Start start,
                                    Clock::time_point end);

  static Merit merit_of_stopping(const Rival& wrong);

 private:
  struct Entrant;

  std::vector<Specimen*> stoppers_of(const Entrant& entrant, Clock::time_point end) const;
  void run_all(const std::vector<Entrant>& entrants, Clock::time_point end,
               const ShowProgress& show);

  const ProblemPrograms& programs_;
  const Opponents& opponents_;
  Pool& pool_;
};

}  // namespace joink::search
