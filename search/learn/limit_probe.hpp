// Finds one end of a field's range by asking the validator. Setters choose round limits, and many
// validators name them in their message, so a few questions are usually enough.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "constraints/draw/beliefs.hpp"
#include "search/document/text.hpp"

namespace joink::search {

// No problem allows a sequence this long, and yet the count fits into 32 bits.
inline constexpr Number absurd_count = 1'234'567'891;

class LimitProbe {
 public:
  // A value is tried by changing one token of a valid input, or else by composing an input around
  // it.
  enum class Method { Edit, Compose };

  LimitProbe(FieldId field, bool upwards, Method method)
      : field_(field), sign_(upwards ? 1 : -1), method_(method) {}

  FieldId field() const { return field_; }
  bool goes_upwards() const { return sign_ > 0; }

  struct Question {
    Number value;
    Method method;
  };

  // Returns nothing once the limit is known.
  std::optional<Question> next(const Beliefs& beliefs);
  bool has_ended() const;
  void start_again() { *this = LimitProbe(field_, goes_upwards(), method_); }

  // An accepted value needs no call: it widens the range that is believed, and the probe goes on
  // from there.
  void note_refusal(Number value, const std::string& message);

  // Whether the value is the very next one past the range that has been seen.
  bool is_neighbour(const Beliefs& beliefs, Number value) const;

 private:
  // The values here are multiplied by the sign, so that the search always goes up.
  Number accepted(const Beliefs& beliefs) const;
  std::optional<Number> next_value(Number accepted, Number unit, bool is_size);

  FieldId field_;
  Number sign_;
  Method method_;
  int questions_ = 0;
  std::size_t tier_ = 0;
  bool has_asked_neighbour_ = false;
  Number refused_ = std::numeric_limits<Number>::infinity();
  std::vector<Number> hints_;
};

}  // namespace joink::search
