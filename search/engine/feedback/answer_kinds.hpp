// Tells answers apart roughly. They are of one kind if they have the same words, and begin with
// numbers of similar size. Most random inputs have one dull kind of answer, such as "impossible".
#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "search/engine/feedback/feedback.hpp"

namespace joink::search {

std::string kind_of_answer(const std::string& answer);

class AnswerKinds : public Feedback {
 public:
  bool is_new(const Observation& observation) override;
  // How often an answer of this kind has been seen.
  int times_seen(const std::string& answer) const;

 private:
  std::map<std::string, int> times_seen_;
};

}  // namespace joink::search
