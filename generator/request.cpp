#include "generator/request.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"

namespace joink {
namespace {

[[noreturn]] void expected(const std::string& what, std::string_view found) {
  throw Error(fmt::format("expected {}, found {}", what, quote(found)));
}

std::optional<Bound> parse_bound(std::string_view text) {
  if (text == "max") return Bound{0, true};
  const bool below_max = text.starts_with("max-");
  const std::int64_t value = parse_integer(text.substr(below_max ? 4 : 0)).value_or(-1);
  if (value < (below_max ? 0 : smallest_size) || value > widest_limits.max_n) return std::nullopt;
  return Bound{static_cast<int>(value), below_max};
}

Range parse_range(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto low = parse_bound(trim(text.substr(0, dots)));
  const auto high = dots == std::string_view::npos ? low : parse_bound(trim(text.substr(dots + 2)));
  if (!low || !high) {
    expected(
        fmt::format("a size from {} to {}, 'max', 'max-1' and so on, or a range LO..HI of them",
                    smallest_size, widest_limits.max_n),
        text);
  }
  if (low->below_max == high->below_max && low->resolve(0) > high->resolve(0)) {
    expected("the lower end of the range first", text);
  }
  return {*low, *high};
}

double parse_share(const std::string& text) {
  const double share = parse_number<double>(text).value_or(-1);
  if (share < 0 || share > 1) expected("a number from 0 to 1", text);
  return share;
}

template <auto Member, const auto& Words>
RequestField choice(std::string name, std::string help) {
  std::vector<std::string> choices = Words.list();
  for (std::string& word : choices) word = to_lower(word);
  return {std::move(name), "", choices, std::move(help),
          [](Request& request, const std::string& text) {
            request.*Member = Words.parse(text);
            if (!(request.*Member)) expected(to_lower(list_choices(Words.list())), text);
          }};
}

template <bool Request::* Member>
RequestField toggle(std::string name, std::string help) {
  return {std::move(name), "", {}, std::move(help), [](Request& request, const std::string& text) {
            request.*Member = text == "true";
          }};
}

}  // namespace

std::pair<int, int> Request::sizes() const {
  return {std::max(smallest_size, n.low.resolve(max_n)), n.high.resolve(max_n)};
}

std::pair<int, int> Request::lengths(int size) const {
  return {std::max(smallest_size, k.low.resolve(size)), std::min(size, k.high.resolve(size))};
}

std::optional<int> Request::pieces(int size) const {
  if (!fill) return std::nullopt;
  return static_cast<int>(std::lround(*fill * (size * size)));
}

std::vector<RequestField> request_fields() {
  return {
      {"n",
       "N|LO..HI",
       {},
       "The size of the board, up to 4096 (default 3..50).",
       [](Request& request, const std::string& text) { request.n = parse_range(text); }},
      {"k",
       "K|LO..HI",
       {},
       "How many in a line win. 'max' is N and 'max-1' one less (default 3..max).",
       [](Request& request, const std::string& text) { request.k = parse_range(text); }},
      {"fill",
       "F",
       {},
       "The share of cells that hold a piece, met to the nearest piece; 0 is the empty board.",
       [](Request& request, const std::string& text) { request.fill = parse_share(text); }},
      choice<&Request::answer, outcome_names>("answer", "Who wins."),
      choice<&Request::line, direction_names>("line",
                                              "The direction, on the fallen board, of every line "
                                              "of the winner (with both, of one winner)."),
      toggle<&Request::only_line>("only-line", "Each winner has exactly one line."),
      choice<&Request::touch, touch_names>(
          "touch", "The edge or corner of the fallen board that the winner's only line touches."),
      toggle<&Request::longer>("longer", "The winner's only line is longer than K."),
      choice<&Request::near_miss, near_miss_names>(
          "near-miss",
          "A colour that does not win has K-1 in a line, a line broken by one piece or one gap, or "
          "one that is whole only round an edge. With no winner (the default), --line and --touch "
          "describe it."),
      toggle<&Request::far_fall>("far-fall", "Every piece falls at least N/2 cells, rounded down."),
      toggle<&Request::turns_differ>("turns-differ", "The two turns give different answers."),
      choice<&Request::profile, profile_names>(
          "profile",
          "The heights of the input's columns, changed only where a planted line needs it; gaps "
          "always has an empty column."),
  };
}

}  // namespace joink
