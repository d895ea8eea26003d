// Asks the validators of one group of tests whether a field may go further than the tests do, and
// how far. It changes a small test where that works, and composes a new input otherwise.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "constraints/draw/beliefs.hpp"
#include "judge/jury/jury.hpp"
#include "search/audit/test_survey.hpp"
#include "search/document/document.hpp"
#include "search/engine/observation.hpp"

namespace joink::search {

// One end of a field's range.
struct FieldEnd {
  FieldId field;
  bool is_upper;

  Number of(Range range) const { return is_upper ? range.high : range.low; }
  int direction() const { return is_upper ? 1 : -1; }
};

class BoundSearch final : private Oracle {
 public:
  // The validators get the arguments of `test`. The beliefs steer the inputs that are composed.
  // Large inputs are made only until they have `bytes` between them.
  BoundSearch(const judge::Jury& jury, const TestSurvey& survey, const judge::Test& test,
              Beliefs beliefs, std::size_t bytes);

  // Returns the furthest value that was accepted past the end of `reached`. There is none if the
  // tests come within a hair of a list's bound, or if only another field bounds this one.
  std::optional<Number> limit_beyond(FieldEnd end, Range reached);

 private:
  using Maker = std::function<std::optional<std::string>(Number value)>;

  Validation validate(const std::string& input) override;
  bool accepts(const std::optional<std::string>& input);
  bool accepts_at(FieldEnd end, Number value, const Maker& make);
  void find_bases(const TestSurvey& survey);
  Number first_question(FieldEnd end, Range reached) const;
  Number furthest(FieldEnd end, Number accepted, const Maker& make);

  std::optional<Number> by_editing(FieldEnd end, Number value);
  std::optional<Number> by_resizing(FieldEnd end, Number value, bool& is_settled);
  std::optional<Number> by_composing(FieldEnd end, Number value);
  std::optional<std::string> composed(FieldId field, Number value);
  bool would_be_crowded(FieldId count, Number value);
  bool suits_composing(FieldEnd end) const;

  const judge::Jury& jury_;
  const judge::Test& test_;
  Beliefs beliefs_;
  const Constraints& format_ = beliefs_.format();
  std::size_t bytes_left_;
  int faults_ = 0;
  Random random_{1};
  std::vector<Document> bases_;              // These are small valid inputs.
  std::optional<std::uint64_t> style_seed_;  // Inputs that were composed in this style were valid.
  bool has_rehearsed_ = false;
};

}  // namespace joink::search
