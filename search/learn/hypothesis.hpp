// One format that the problem's input may have, with what has been learnt under it and how well
// its inputs have fared with the validator.
#pragma once

#include <array>
#include <cstddef>

#include "constraints/draw/beliefs.hpp"
#include "search/document/text.hpp"

namespace joink::search {

// How an input was made, as far as that says what its fate shows about the hypothesis.
enum class Origin {
  Composed,    // It obeys all that is believed.
  Edited,      // It is close to a valid input.
  Special,     // It obeys further rules.
  Experiment,  // It breaks some beliefs on purpose.
  Probe,       // It has a value past the known range.
  Large,
  Other,
};

class Hypothesis {
 public:
  // The cost says how far-fetched the format is. The id tells it from all others of a search.
  Hypothesis(Beliefs believed, double cost, std::size_t its_id)
      : beliefs(std::move(believed)), id(its_id), cost_(cost) {}

  // An input that could not be made counts as refused.
  void record(Origin origin, std::size_t bytes, bool was_accepted);
  // The share of such inputs that were accepted. It starts at two thirds.
  double success(Origin origin) const;

  // How much of the search it deserves. This is high for a plain format whose inputs are valid.
  double weight() const;
  // This says which format is to be taken for the right one. Unlike the weight, it gives an untried
  // one no benefit of the doubt.
  double likelihood() const;
  // The share of its inputs that are better composed than edited.
  double share_to_compose() const;
  bool composes_well() const;
  bool fails_at_size() const;  // Its composed inputs are seldom both valid and of some length.
  bool is_proven() const;
  bool is_stuck() const;

  Beliefs beliefs;
  std::size_t id;
  // A valid input has had a number that is too long for it, so it covers only the shorter ones.
  bool is_outgrown = false;

 private:
  struct Record {
    double tried;
    double accepted;
  };

  // Each record is taken to begin with one of these.
  static constexpr Record hopeful{.tried = 1.5, .accepted = 1};
  static constexpr Record wary{.tried = 6, .accepted = 1};

  const Record& record_of(Origin origin) const {
    return records_.at(static_cast<std::size_t>(origin));
  }

  double success_at_size() const;
  double success(Origin origin, const Record& prior) const;
  double weight_with(const Record& prior) const;

  double cost_;
  Record at_size_{};
  std::array<Record, static_cast<std::size_t>(Origin::Other) + 1> records_{};
};

}  // namespace joink::search
