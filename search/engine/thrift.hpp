// Keeps dear inputs from taking most of a search's time, since a rare fault needs thousands of
// cheap ones. An input is dear if it is long, or if it starts with numbers of a size on which the
// programs have been far slower than on others. This goes by the clock, and so it has no say until
// dear inputs have taken a good share of the time.
#pragma once

#include <map>
#include <string>

#include "search/engine/observation.hpp"

namespace joink::search {

class Thrift {
 public:
  void note(const std::string& input, Seconds time);
  // Decides about the next batch. Both times are summed over the jobs.
  void decide(Seconds time_used, Seconds time_allowed);

  bool is_saving() const { return is_saving_; }
  bool is_dear(const std::string& input) const;  // Any thread may call this.

 private:
  struct Bill {
    int inputs = 0;
    Seconds time{};
    bool is_dear = false;

    Seconds mean() const { return time / inputs; }
  };

  std::map<int, Bill> bills_;  // There is one for each class of inputs.
  bool is_saving_ = false;
};

}  // namespace joink::search
