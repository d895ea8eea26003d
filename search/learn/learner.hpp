// Keeps the hypotheses about a problem's input: it infers them from examples, teaches them each
// valid input, and replaces those that an input refutes.
#pragma once

#include <list>
#include <set>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "search/learn/hypothesis.hpp"

namespace joink::search {

// Only inputs up to this size are read under every hypothesis, or kept for editing.
inline constexpr std::size_t small_bytes = 4000;

class Learner {
 public:
  // The examples are valid, and there is at least one. The keywords are the strings of the
  // problem's programs.
  Learner(std::vector<std::string> examples, std::vector<std::string> keywords);
  // This one has nothing to learn.
  explicit Learner(Constraints given);
  Learner(const Learner&) = delete;
  Learner& operator=(const Learner&) = delete;

  // A hypothesis stays where it is until `drop_refuted` or `add_example` is called.
  Hypothesis& likeliest();
  std::vector<Hypothesis*> by_weight();
  Hypothesis& pick(Random& random);  // Each is as likely as its weight.

  // Learns from a valid input that `author` has made. Returns whether that taught anything.
  bool learn(const std::string& input, const Hypothesis& author);
  void drop_refuted();
  // Learns from a valid input that came from elsewhere, and returns the same.
  bool add_example(const std::string& input);
  // The right format may have been crowded out by those that one small example allows.
  void infer_again_with(const std::string& input);

 private:
  bool teach(const std::string& input, const Hypothesis* author);
  void drop(bool spares_proven);
  void infer();

  std::vector<std::string> keywords_;
  std::vector<std::string> lessons_;          // Each of these taught some hypothesis something.
  std::vector<std::string> format_examples_;  // The formats are inferred from these inputs.
  std::list<Hypothesis> hypotheses_;
  std::set<std::size_t> refuted_;
  bool has_met_long_numeral_ = false;
  std::size_t next_id_ = 0;
  int inferences_left_ = 0;
};

}  // namespace joink::search
