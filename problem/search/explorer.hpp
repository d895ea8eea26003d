// Makes up inputs for a problem of which it has only examples and a validator.
//
// It works in batches. All of a batch is planned from what was known before it, and the outcomes
// are learned in the batch's order, so the inputs depend on the seed and not on the number of jobs.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "problem/search/hypothesis.hpp"
#include "problem/search/size_budget.hpp"

namespace joink::problem {

class Explorer {
 public:
  struct Proposal {
    Hypothesis* hypothesis;
    Hypothesis::Plan plan;
  };

  // What the validator and the reference made of a proposal.
  struct Outcome {
    std::optional<std::string> input;  // There is none if the proposal could not be made.
    std::optional<std::string> objection;
    std::string answer;
    bool was_skipped = false;
  };

  // The examples are valid. Without a validator, it keeps to what they show.
  Explorer(const std::vector<std::string>& examples, Dictionary dictionary, bool has_validator,
           std::uint64_t seed);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;

  // Plans a batch of inputs that aim to be no longer than `most_bytes`. `guidance` is about how
  // many inputs the jury can look at for the cost of trying one; with 0, no plan has a guide.
  std::vector<Proposal> propose(std::size_t most_bytes, int guidance = 0);

  // Plans up to `count` inputs that are likely to be valid. Nothing is to be learned from them.
  std::vector<Proposal> propose_trusted(std::size_t count, std::size_t most_bytes);

  // Plans the next question about each limit that is not yet known. Larger counts wait.
  std::vector<Proposal> propose_probes(Number largest_count);

  // Plans a batch that stays close to one valid input, or is new and smaller. The input must last
  // until the batch is made.
  std::vector<Proposal> propose_smaller(const std::string& input);

  // There are outcomes for the first proposals of the last batch, or for all.
  void learn(const std::vector<Proposal>& batch, const std::vector<Outcome>& outcomes);

  // Learns from a valid input that came from elsewhere.
  void add_example(const std::string& input, const std::string& answer = "");

  // The likeliest comes first. Each fits every example so far.
  std::vector<const InputModel*> models() const;

  // Whether the input is like the examples, which is the best guess at validity without a
  // validator.
  bool is_plausible(const std::string& input) const;

 private:
  Hypothesis& pick_hypothesis();
  std::vector<Hypothesis*> by_weight();
  Proposal propose_one(Number tokens, const std::string& input_to_edit);
  void propose_challenges(std::vector<Proposal>& batch);
  Proposal propose_guided(int guidance);
  Number draw_small_size();
  const std::string& pick_from_corpus();
  void learn_valid(const std::string& input, const std::string& answer, const Proposal* source);
  void consider_for_corpus(const std::string& input, const std::string& answer, int rarity);
  void drop_refuted(bool spares_proven);
  void infer_again();

  Dictionary dictionary_;
  bool has_validator_;
  Random random_;
  std::list<Hypothesis> hypotheses_;
  std::vector<Hypothesis*> refuted_;
  int inferences_ = 0;
  std::size_t challenges_ = 0;

  std::vector<std::string> layout_examples_;  // The layouts are inferred from these inputs.
  std::vector<std::string> lessons_;          // Each of these taught some hypothesis something.
  std::vector<std::string> corpus_;           // These are the inputs to edit.
  std::map<std::size_t, int> tries_by_kind_of_answer_;

  std::size_t tried_ = 0;
  std::size_t next_probing_ = 150;
  SizeBudget budget_;
};

}  // namespace joink::problem
