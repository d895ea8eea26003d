#include "rotate/statement.hpp"

#include <map>

#include <fmt/format.h>

#include "common/board/drawing.hpp"
#include "common/text/escape.hpp"

namespace joink::rotate_problem {
namespace {

std::string turn_text(Rotation rotation) {
  if (rotation != Rotation::Either) return "**" + turn_name(rotation) + "**";
  return "**in either direction** (try both: a colour wins if it wins after at least one of the "
         "two)";
}

std::string example_text(Rotation rotation) {
  const Board input = rotation == Rotation::Counterclockwise ? Board{".R.", "RB.", "RB."}
                                                             : Board{".R.", ".BR", ".BR"};
  std::string text;
  for (const Rotation turn : turns_of(rotation)) {
    const Board turned = rotate(input, turn);
    const Board fallen = apply_gravity(turned);
    text += fmt::format(
        "{}With K = 3, the {} turn gives `{}` here:\n\n```boards\ninput   turned  fallen\n",
        text.empty() ? "" : "\n\n", turn_name(turn), outcome_names[winners(fallen, 3)]);
    for (int row = 0; row < input.size(); ++row) {
      text += fmt::format("{:<8}{:<8}{}\n", input.row(row), turned.row(row), fallen.row(row));
    }
    text += "```";
  }
  return text;
}

std::string ranges_text(const InputLimits& limits) {
  return fmt::format("T is from 1 to {}, N is from {} to {}, and K is from {} to N.",
                     limits.max_cases, smallest_size, limits.max_n, smallest_size);
}

std::string limits_text(const Plan& plan, StatedLimits stated) {
  if (stated == StatedLimits::Widest) return ranges_text(plan.widest());
  std::string text;
  for (const PlanGroup& group : plan.groups) {
    if (group.is_sample()) continue;
    text += fmt::format("{}- Group `{}`: {}", text.empty() ? "" : "\n", group.name,
                        ranges_text(group.limits));
  }
  return text;
}

}  // namespace

std::string fill_statement(const std::string& source, const std::string& name, const Plan& plan,
                           StatedLimits stated) {
  const std::map<std::string, std::string> values = {{"turn", turn_text(plan.rotation)},
                                                     {"example", example_text(plan.rotation)},
                                                     {"limits", limits_text(plan, stated)}};
  std::string text;
  std::int64_t number = 0;
  for (const std::string& whole : split_lines(source)) {
    std::string_view line = whole;
    ++number;
    if (line.ends_with('\r')) line.remove_suffix(1);
    for (std::size_t open = line.find("{{"); open != std::string_view::npos;
         open = line.find("{{")) {
      const std::size_t close = line.find("}}", open);
      const std::string key(line.substr(open + 2, close - open - 2));
      if (close == std::string_view::npos || !values.contains(key)) {
        throw InputError({name, number}, "expected {{turn}}, {{example}} or {{limits}}, found " +
                                             quote(line.substr(open)));
      }
      text.append(line.substr(0, open)).append(values.at(key));
      line.remove_prefix(close + 2);
    }
    text.append(line).append("\n");
  }
  return text;
}

}  // namespace joink::rotate_problem
