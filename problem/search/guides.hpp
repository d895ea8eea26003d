// Improves a made-up input before the submission sees it, by putting questions to the validator and
// the reference. That pays where those two are quick. Each guide starts from inputs that `make`
// gives, and returns the best that it has once the oracle stops answering.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "problem/search/values.hpp"
#include "problem/tester.hpp"

namespace joink::problem {

// An input that is yet to be made. It returns nothing where it turns out to be impossible.
using MakeInput = std::function<std::optional<std::string>(Random&)>;

using Guide = std::function<std::optional<std::string>(const MakeInput& make, Oracle&, Random&)>;

// Answers are of one kind if they have the same words, and begin with numbers of similar size.
std::size_t kind_of_answer(const std::string& answer);

// Of so many inputs, it takes the valid one whose kind of answer has been tried the least. Most
// random inputs have one dull answer, such as "impossible".
Guide towards_rare_answers(int candidates, const std::map<std::size_t, int>& tries_by_kind);

// It moves one number to where the answer changes, by bisection. Rounding errors and mistakes of
// one show only there.
Guide towards_a_threshold(const InputModel& model, const Dictionary& dictionary);

// It lengthens the input step by step, and takes back each step that the validator refuses. That
// reaches long inputs under constraints that no rule describes.
Guide towards_longer_inputs(const InputModel& model, const Dictionary& dictionary);

}  // namespace joink::problem
