#include "classroom/students/labels.hpp"

#include <algorithm>
#include <filesystem>
#include <regex>
#include <set>
#include <span>
#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "classroom/students/spelling.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// These are the parts of a name between its underscores.
using NameParts = std::span<const std::string>;

std::string rejoined(NameParts parts) { return fmt::format("{}", fmt::join(parts, "_")); }

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

// The group of those who are in no group has no id.
std::optional<Label> moodle_label(NameParts parts) {
  const std::size_t mark = std::ranges::find(parts, "assignsubmission") - parts.begin();
  if (mark == 0 || mark + 1 >= parts.size()) return std::nullopt;
  const bool has_id = mark > 1 && is_number(parts[mark - 1]);
  return Label{.sender = {.system = CourseSystem::Moodle,
                          .name = tidy_name(rejoined(parts.first(has_id ? mark - 1 : mark))),
                          .id = has_id ? parts[mark - 1] : ""},
               .rest = rejoined(parts.subspan(mark + 2))};
}

// Under anonymous grading, the name is "anon", the id has letters, and "LATE" comes first.
std::vector<Label> canvas_labels(NameParts parts) {
  std::vector<Label> labels;
  const bool late_first = parts.size() > 1 && parts[0] == "LATE" && parts[1] == "anon";
  if (late_first) parts = parts.subspan(1);
  for (std::size_t id = 1; id + 1 < parts.size(); ++id) {
    const bool is_anonymous = id == 1 && parts[0] == "anon" && parts[1] != "LATE";
    if (!is_number(parts[id]) && !is_anonymous) continue;
    const NameParts after = parts.subspan(id + 1);
    const bool is_upload = after.size() > 1 && is_number(after[0]);
    if (!is_upload && after[0] != "text.html" && after[0] != "link.html") continue;
    const bool late = id > 1 && equal_ignoring_case(parts[id - 1], "LATE");
    labels.push_back({.sender = {.system = CourseSystem::Canvas,
                                 .name = rejoined(parts.first(late ? id - 1 : id)),
                                 .id = parts[id]},
                      .rest = rejoined(after.subspan(is_upload ? 1 : 0)),
                      .late = late || late_first,
                      .upload = parse_integer(after[0]).value_or(0)});
  }
  return labels;
}

// Each attempt gets a folder, and its receipt stands for that. The longest login comes first, so
// that "ann_lee" and "bo_lee" never become one student.
std::vector<Label> blackboard_labels(NameParts parts) {
  static const std::regex time(R"((\d{4}(?:-\d\d){5})(\.txt)?)");
  std::vector<Label> labels;
  for (std::size_t mark = 2; labels.empty() && mark + 1 < parts.size(); ++mark) {
    std::smatch found;
    if (parts[mark] != "attempt" || !std::regex_match(parts[mark + 1], found, time)) continue;
    for (std::size_t login = 1; login < mark; ++login) {
      labels.push_back({.sender = {.system = CourseSystem::Blackboard,
                                   .name = rejoined(parts.subspan(login, mark - login))},
                        .rest = found.str(1) + "/" + rejoined(parts.subspan(mark + 2)),
                        .upload = parse_integer(replace_all(found.str(1), "-", "")).value_or(0)});
    }
  }
  return labels;
}

}  // namespace

std::vector<Label> course_labels(const std::string& name) {
  std::vector<std::string> parts;
  boost::split(parts, name, [](char c) { return c == '_'; });
  if (std::optional<Label> label = moodle_label(parts)) return {*label};
  const std::vector<Label> labels = blackboard_labels(parts);
  return labels.empty() ? canvas_labels(parts) : labels;
}

std::optional<Label> course_label(const std::string& name) {
  const std::vector<Label> labels = course_labels(name);
  return labels.empty() ? std::nullopt : std::optional(labels.front());
}

Label plain_label(const std::string& name, bool is_folder) {
  if (is_folder) return {.sender = {.name = tidy_name(name)}};
  static const std::set<std::string> inner_extensions = {".tar",  ".py", ".c",  ".cpp",
                                                         ".java", ".js", ".zip"};
  std::filesystem::path stem = std::filesystem::path(name).stem();
  // In "ann.py.txt" the name ends before ".py", but in "lee.c.py" the letter is an initial.
  const bool is_wrapped =
      stem.extension() != ".c" || name.ends_with(".txt") || name.ends_with(".zip");
  if (is_wrapped && inner_extensions.contains(stem.extension())) stem = stem.stem();
  return {.sender = {.name = tidy_name(stem.string())}, .rest = name};
}

std::string without_copy_number(const std::string& name) {
  static const std::regex copy(
      R"(^(.+?)-(?:\d+|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]*)?$)");
  constexpr std::size_t longest_name = 500;
  return name.size() > longest_name ? name : std::regex_replace(name, copy, "$1$2");
}

}  // namespace joink::judge
