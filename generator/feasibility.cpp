#include "generator/feasibility.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"

namespace joink {
namespace {

using Reason = std::optional<std::string_view>;

bool needs_winner(const Request& request) {
  return request.describes_a_line() ||
         request.answer.value_or(Outcome::Neither) != Outcome::Neither;
}

Reason contradiction(const Request& request) {
  if (request.describes_a_line() &&
      (request.answer == Outcome::Neither || request.aims_at_near_miss())) {
    return "a winning line is described, but nobody wins";
  }
  if (request.near_miss && request.answer == Outcome::Both) {
    return "a near miss belongs to a colour that does not win";
  }
  if (request.turns_differ && request.answer == Outcome::Neither &&
      request.rotation == Rotation::Either) {
    return "if neither turn has a winner, the two agree";
  }
  if (request.turns_differ && request.line == Direction::Vertical && request.describes_a_line() &&
      request.rotation == Rotation::Either && request.answer && request.answer != Outcome::Both) {
    return "a vertical line lies in one input row, and so forms under both turns";
  }
  if (request.aims_at_near_miss() && request.near_miss == NearMiss::Wrap && request.touch) {
    return "a line that wraps touches two opposite edges, so 'touch' does not apply";
  }
  return std::nullopt;
}

Reason wrong_fill(const Request& request, int n, int k) {
  if (!request.fill) return std::nullopt;
  const int pieces = *request.pieces(n);
  const bool has_line = needs_winner(request) || request.turns_differ;
  const int width = usable_width(request, n);
  if (pieces > n * width) return "pieces that fall half the board can fill only half of it";
  if (request.profile == Profile::Gaps && pieces > n * (n - 1)) {
    return "the fill leaves no column empty";
  }
  if (has_line && pieces == n * n) return "nothing moves on a full board, so no line can form";
  const int longest = has_line ? k + (request.longer ? 1 : 0) : request.near_miss ? k - 1 : 0;
  if (pieces < 2 * longest - (request.answer == Outcome::Both && !request.longer ? 0 : 1)) {
    return "the fill gives too few pieces for the line and the other colour's moves";
  }
  return std::nullopt;
}

Reason no_room(const Request& request, int n, int k) {
  if (request.near_miss && possible_shapes(request, n, k, true).empty()) {
    return request.near_miss == NearMiss::Gap
               ? "only a falling line (rising, after the counter-clockwise turn) can cross a gap, "
                 "and none fits"
               : "the near miss does not fit there";
  }
  if (!needs_winner(request) || !possible_shapes(request, n, k, false).empty()) return std::nullopt;
  if (request.longer && k == n) return "no line is longer than N";
  if (request.far_fall) {
    return "such a line does not fit in the half of the board that pieces fall into";
  }
  const int length = k + (request.longer ? 1 : 0);
  for (const Direction direction : direction_names.values()) {
    if (request.line.value_or(direction) != direction) continue;
    if (starts_for({direction, length, request.touch, true}, n, n)) {
      return "such a line leaves no room for the rest of the request";
    }
    if (starts_for({direction, length, request.touch, false}, n, n)) {
      return "such a line lies wholly in full input rows, where nothing moves, so it would have "
             "stood before the turn";
    }
  }
  return "no line of that direction and length fits there";
}

bool has_described_line(const std::vector<Streak>& lines, Cell colour, const Case& test,
                        const Request& request) {
  int count = 0;
  for (const Streak& line : lines) {
    if (line.colour != colour) continue;
    ++count;
    if (request.line.value_or(line.direction) != line.direction) return false;
    if (request.touch && !touches(line, *request.touch, test.board.size())) return false;
    if (request.longer && line.length == test.k) return false;
  }
  return count == 1 || (count > 1 && !request.touch && !request.longer);
}

bool lines_are_as_described(const std::vector<Streak>& lines, const Case& test,
                            const Request& request) {
  const auto red = std::ranges::count(lines, Cell::Red, &Streak::colour);
  if (request.only_line && (red > 1 || std::ssize(lines) - red > 1)) return false;
  return has_described_line(lines, Cell::Red, test, request) ||
         has_described_line(lines, Cell::Blue, test, request);
}

// The lines that are checked against the description also give the answer.
bool has_described_win(const Case& test, const Request& request) {
  Outcome answer = Outcome::Neither;
  bool described = false;
  for (const Rotation turn : turns_of(request.rotation)) {
    cli::throw_if_interrupted();
    const std::vector<Streak> lines = find_lines(fallen_board(test.board, turn), test.k);
    for (const Streak& line : lines) answer = answer | win_for(line.colour);
    described = described || lines_are_as_described(lines, test, request);
  }
  return described && request.answer.value_or(answer) == answer;
}

}  // namespace

std::vector<LineShape> possible_shapes(const Request& request, int n, int k, bool near_miss) {
  const bool described = near_miss == request.aims_at_near_miss();
  int length = k + (request.longer ? 1 : 0);
  if (near_miss) length = request.near_miss == NearMiss::Short ? k - 1 : k;

  const int width =
      std::min(usable_width(request, n), request.profile == Profile::Gaps ? n - 1 : n);

  std::vector<LineShape> shapes;
  shapes.reserve(direction_names.words.size());
  for (const Direction direction : direction_names.values()) {
    if (described && request.line.value_or(direction) != direction) continue;
    const LineShape shape{direction, length, described ? request.touch : std::nullopt, !near_miss};
    const bool falling = direction == Direction::Falling;
    if (near_miss && request.near_miss == NearMiss::Gap && !falling) continue;
    // At K = N the other winner's line can only be horizontal, and would cross the diagonal.
    if (!near_miss && request.answer == Outcome::Both && k == n && falling &&
        request.rotation != Rotation::Either) {
      continue;
    }
    if (starts_for(shape, n, width)) shapes.push_back(shape);
  }
  return shapes;
}

std::optional<std::string_view> why_impossible(const Request& request, int n, int k) {
  if (!request.is_targeted()) return std::nullopt;
  if (const Reason reason = contradiction(request)) return reason;
  if (const Reason reason = wrong_fill(request, n, k)) return reason;
  Reason reason;
  for (const Rotation turn : turns_of(request.rotation)) {
    reason = no_room(turn == Rotation::Clockwise ? request : mirror(request), n, k);
    if (!reason) break;
  }
  return reason;
}

std::optional<std::string> why_impossible(const Request& request) {
  const auto [low_n, high_n] = request.sizes();
  if (low_n > high_n) return fmt::format("N cannot be at least {} and at most {}", low_n, high_n);
  std::optional<std::string> reason;
  for (int n = high_n; n >= low_n; --n) {
    const auto [low_k, high_k] = request.lengths(n);
    if (low_k > high_k) continue;
    const Reason why = why_impossible(request, n, low_k);
    if (!why) return std::nullopt;
    if (!reason) reason = fmt::format("{} (N = {}, K = {})", *why, n, low_k);
  }
  return reason.value_or(
      fmt::format("K must be from {} to N, and N is at most {}", smallest_size, high_n));
}

Outcome answer_of(const Case& test, Rotation rotation) {
  Outcome outcome = Outcome::Neither;
  for (const Rotation turn : turns_of(rotation)) {
    cli::throw_if_interrupted();
    outcome = outcome | solve_literally(test, turn);
  }
  return outcome;
}

bool meets(const Case& test, const Request& request) {
  const int n = test.board.size();
  if (request.fill && n * n - test.board.count(Cell::Empty) != request.pieces(n)) return false;
  if (request.profile == Profile::Gaps &&
      test.board.row(n - 1).find('.') == std::string_view::npos) {
    return false;
  }
  if (request.describes_a_line()) {
    if (!has_described_win(test, request)) return false;
  } else if (request.answer && answer_of(test, request.rotation) != request.answer) {
    return false;
  }
  return !request.turns_differ ||
         answer_of(test, Rotation::Clockwise) != answer_of(test, Rotation::Counterclockwise);
}

}  // namespace joink
