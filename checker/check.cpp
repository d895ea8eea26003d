#include "checker/check.hpp"

#include <utility>

#include "checker/answer_reader.hpp"
#include "checker/picture.hpp"
#include "common/board/case_reader.hpp"
#include "common/board/drawing.hpp"
#include "solver/portable.hpp"

namespace joink {
namespace {

std::string describe(const FormatFault& fault) {
  return to_string(fault.where) + ": " + fault.cause + "; " + fault.detail;
}

// Keeps what the answers read so far have shown.
class Tally {
 public:
  explicit Tally(Rotation rotation)
      : rotation_(rotation),
        other_turn_(rotation == Rotation::Clockwise ? Rotation::Counterclockwise
                                                    : Rotation::Clockwise) {}

  void add(const Case& test, Outcome expected, Outcome given, const Location& place) {
    ++answered_;
    fits_other_turn_ = fits_other_turn_ && given == solve_portably(test, other_turn_);
    if (given == expected || ++wrong_ > 1) return;
    first_wrong_ = "case " + std::to_string(answered_) + ": expected " + outcome_names[expected] +
                   ", found " + outcome_names[given];
    first_wrong_index_ = answered_ - 1;
    first_wrong_line_ = place.line;
    if (test.board.size() <= largest_drawn) first_wrong_case_ = test;
  }

  CheckResult conclude(std::int64_t cases, const std::optional<FormatFault>& fault) const {
    if (wrong_ > 0) return wrong_answer(cases, fault);
    if (fault) return {CheckVerdict::Malformed, describe(*fault) + "\n", fault->cause, ""};
    return {CheckVerdict::Accepted, count_of(cases, "case") + "\n", "correct", ""};
  }

 private:
  CheckResult wrong_answer(std::int64_t cases, const std::optional<FormatFault>& fault) const {
    std::string message = first_wrong_ + " (line " + std::to_string(first_wrong_line_) + "); " +
                          std::to_string(wrong_) + " of " +
                          (answered_ < cases ? "the first " : "") + count_of(answered_, "case") +
                          (wrong_ == 1 ? " is" : " are") + " wrong";
    // A single case could match a known mistake by chance.
    if (fits_other_turn_ && answered_ == cases && wrong_ > 1) {
      message += "; all the answers fit the " + turn_name(other_turn_) + " turn";
    }
    message += "\n";
    if (fault) message += "Further on, " + describe(*fault) + "\n";
    std::string picture;
    if (first_wrong_case_) {
      DrawingStyle style;
      style.with_turned = false;
      message += "N = " + std::to_string(first_wrong_case_->board.size()) +
                 ", K = " + std::to_string(first_wrong_case_->k) + "\n" +
                 draw_case(*first_wrong_case_, rotation_, style);
      picture = draw_picture(*first_wrong_case_, rotation_, first_wrong_);
    } else {
      message += "The board is too large to draw here; joink-solve --explain draws it.\n";
    }
    return {CheckVerdict::WrongAnswer, message, "wrong answer", picture, first_wrong_index_};
  }

  Rotation rotation_;
  Rotation other_turn_;
  bool fits_other_turn_ = true;
  std::int64_t answered_ = 0;
  std::int64_t wrong_ = 0;
  std::string first_wrong_;
  std::size_t first_wrong_index_ = 0;
  std::int64_t first_wrong_line_ = 0;
  std::optional<Case> first_wrong_case_;
};

void require_sound(const AnswerReader& jury) {
  if (jury.fault()) throw Error("the answer file is broken: " + describe(*jury.fault()));
}

void require_agreement(AnswerReader& jury, const CaseReader& cases, const Case& test,
                       Outcome expected) {
  const std::optional<Outcome> given = jury.next(expected);
  require_sound(jury);
  if (given == expected) return;
  std::string cause = "the answer file says " + outcome_names[*given] + ", but the input gives " +
                      outcome_names[expected];
  for (const Rotation rotation : rotation_names.values()) {
    if (solve_portably(test, rotation) != given) continue;
    cause += "; is it meant for --rotation " + rotation_names[rotation] + "?";
    break;
  }
  throw InputError(jury.last_place(), cases.in_case(cause));
}

}  // namespace

CheckResult check(Source input, Source output, std::optional<Source> answer,
                  const CheckRules& rules) {
  CaseReader cases(std::move(input));
  AnswerReader team(std::move(output), rules.strict);
  std::optional<AnswerReader> jury;
  if (answer) jury.emplace(std::move(*answer), false);

  Tally tally(rules.rotation);
  for (Case test; cases.next(test);) {
    const Outcome expected = solve_portably(test, rules.rotation);
    if (jury) require_agreement(*jury, cases, test, expected);
    if (const auto given = team.next(expected)) {
      tally.add(test, expected, *given, team.last_place());
    }
  }
  if (jury) {
    jury->expect_end();
    require_sound(*jury);
  }
  team.expect_end();
  return tally.conclude(cases.total(), team.fault());
}

}  // namespace joink
