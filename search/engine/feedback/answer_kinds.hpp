// Tells answers apart roughly. They are of one kind if they have the same words, and begin with
// numbers of similar size. Most random inputs have one dull kind of answer, such as "impossible".
#pragma once

#include <set>
#include <string>

#include "search/engine/feedback/feedback.hpp"

namespace joink::search {

std::string kind_of_answer(const std::string& answer);

class AnswerKinds : public Feedback {
 public:
  bool is_new(const Observation& observation) override;

 private:
  std::set<std::string> seen_;
};

}  // namespace joink::search
