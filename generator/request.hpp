// A request is what a setter asks of a board. Directions and edges are those of the fallen board.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/board/limits.hpp"
#include "common/board/rules.hpp"

namespace joink {

// A bound is one end of a range of sizes: a number, or a distance below the largest allowed.
struct Bound {
  int value = 0;
  bool below_max = false;

  int resolve(int max) const { return below_max ? max - value : value; }
};

struct Range {
  Bound low{smallest_size};
  Bound high{0, true};

  static Range between(int from, int to) { return {{from}, {to}}; }
};

enum class Touch { None, Left, Right, Top, Bottom, TopLeft, TopRight, BottomLeft, BottomRight };
inline constexpr Names<Touch, 9> touch_names{{"none", "left", "right", "top", "bottom", "top-left",
                                              "top-right", "bottom-left", "bottom-right"}};

enum class NearMiss { Short, Blocked, Gap, Wrap };
inline constexpr Names<NearMiss, 4> near_miss_names{{"short", "blocked", "gap", "wrap"}};

enum class Profile { Ragged, Flat, Stairs, Towers, Gaps };
inline constexpr Names<Profile, 5> profile_names{{"ragged", "flat", "stairs", "towers", "gaps"}};

// What is not set is left to chance. request_fields() says what each member means.
struct Request {
  int max_n = large_limits.max_n;  // "max" stands for this in `n`, and for N in `k`.
  Rotation rotation = Rotation::Clockwise;
  Range n;
  Range k;
  std::optional<double> fill;
  std::optional<Profile> profile;
  std::optional<Outcome> answer;
  std::optional<Direction> line;
  std::optional<Touch> touch;
  std::optional<NearMiss> near_miss;
  bool only_line = false;
  bool longer = false;
  bool far_fall = false;
  bool turns_differ = false;

  // Where nobody wins, `line` and `touch` describe the near miss.
  bool aims_at_near_miss() const {
    return near_miss && answer.value_or(Outcome::Neither) == Outcome::Neither;
  }
  bool describes_a_line() const {
    return only_line || longer || ((line || touch) && !aims_at_near_miss());
  }
  // Tells whether anything is asked that random play would not give.
  bool is_targeted() const {
    return profile || answer || near_miss || far_fall || turns_differ || describes_a_line();
  }
  // These give the least and the greatest N, and K for one N. A range may be empty.
  std::pair<int, int> sizes() const;
  std::pair<int, int> lengths(int size) const;
  std::optional<int> pieces(int size) const;
};

// A field is a member of Request as users write it. Its name is both an option and a plan's key.
struct RequestField {
  std::string name;
  std::string value;  // It names the value, and is empty for a choice or a switch.
  std::vector<std::string> choices;
  std::string help;
  // A switch is given "true" or "false". Throws an Error that says what was expected.
  void (*set)(Request& request, const std::string& text);

  bool is_switch() const { return value.empty() && choices.empty(); }
};

std::vector<RequestField> request_fields();

}  // namespace joink
