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

// These inputs are small, and are meant to be valid.
inline bool is_everyday(Origin origin) { return origin <= Origin::Special; }

class Hypothesis {
 public:
  // The cost says how far-fetched the format is. The id tells it from all others of a search.
  Hypothesis(Beliefs believed, double cost, std::size_t its_id)
      : beliefs(std::move(believed)), id(its_id), cost_(cost) {}

  // An input that could not be made counts as refused.
  void record(Origin origin, bool was_accepted);
  // The share of such inputs that were accepted. It starts at two thirds.
  double success(Origin origin) const;

  // How much of the search it deserves. This is high for a plain format whose inputs are valid.
  double weight() const;
  // The share of its inputs that are better composed than edited.
  double share_to_compose() const;
  bool composes_well() const;
  bool is_proven() const;
  bool is_stuck() const;

  Beliefs beliefs;
  std::size_t id;

 private:
  struct Record {
    double tried = 0;
    double accepted = 0;
  };

  const Record& record_of(Origin origin) const {
    return records_.at(static_cast<std::size_t>(origin));
  }

  double cost_;
  std::array<Record, static_cast<std::size_t>(Origin::Other) + 1> records_;
};

}  // namespace joink::search
