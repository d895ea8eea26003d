// A feedback says whether an input has shown something that none before it did. Such an input joins
// the corpus, so that later ones are made from it. A feedback decides, and never runs a program.
#pragma once

#include "search/engine/observation.hpp"

namespace joink::search {

class Feedback {
 public:
  virtual ~Feedback() = default;
  // It is shown each observation once, in order.
  virtual bool is_new(const Observation& observation) = 0;
};

}  // namespace joink::search
