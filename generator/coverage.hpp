// Reports what a set of inputs exercises, and what it misses.
//
// A deciding line is a colour's only line on a fallen board: a solution that overlooks it gives the
// wrong answer, whatever else it gets right.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "generator/request.hpp"

namespace joink {

class Coverage {
 public:
  Coverage(InputLimits limits, Rotation rotation);

  void add_file(std::int64_t cases);
  void add_case(const Case& test);

  struct Report {
    std::string text;
    int possible = 0;  // These count the cells of the report.
    int missed = 0;
  };
  Report report() const;

 private:
  // A band is a column of the tables. It covers a range of K, or else K = N for any N.
  struct Band {
    std::string title;
    Range k;
  };
  struct Fact {
    std::string title;
    std::int64_t count = 0;
  };

  bool is_possible(const Request& wanted, const Band& band) const;
  void add_deciding_line(const Streak& line, int n, int k, std::size_t band);

  InputLimits limits_;
  Rotation rotation_;
  std::vector<Band> bands_;
  std::vector<Fact> facts_;
  std::int64_t files_ = 0;
  std::int64_t cases_ = 0;
  int previous_n_ = 0;
  // The key is a row's title and a band.
  std::map<std::pair<std::string, std::size_t>, std::int64_t> counts_;
};

}  // namespace joink
