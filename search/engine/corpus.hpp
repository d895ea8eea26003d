// The small valid inputs that new ones are made from by editing.
#pragma once

#include <string>
#include <vector>

#include "common/random/random.hpp"

namespace joink::search {

class Corpus {
 public:
  // How much reason there is to keep an input.
  enum class Worth { Plain, Instructive, New };

  // A large input is kept only while there is no other.
  void consider(const std::string& input, Worth worth, Random& random);
  const std::string& pick(Random& random) const;
  const std::vector<std::string>& inputs() const { return inputs_; }

 private:
  std::vector<std::string> inputs_;
};

}  // namespace joink::search
