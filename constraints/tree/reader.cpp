#include "constraints/tree/reader.hpp"

#include <algorithm>
#include <utility>

#include "common/text/words.hpp"

namespace joink::constraints {
namespace {

constexpr Wide longest_count = 4'000'000'000;
constexpr std::size_t fewest_elements_for_shortcuts = 16;
constexpr std::size_t most_quick_digits = 18;
constexpr std::pair<std::int64_t, std::int64_t> no_shortcut{1, 0};
// Elements that take no input could otherwise be counted for minutes. A format that is only a guess
// gets few, since thousands of those are tried.
constexpr std::size_t most_empty_elements = 10'000'000;
constexpr std::size_t most_empty_elements_of_guess = 100;

// The node that is read after this one, if it is the same whatever the input holds.
const Node* successor_of(const Constraints& format, NodeId id) {
  const Node& parent = format.nodes[format.nodes[id].parent];
  const auto next = std::find(parent.children.begin(), parent.children.end(), id) + 1;
  return parent.kind == Node::Kind::Block && next != parent.children.end() ? &format.nodes[*next]
                                                                           : nullptr;
}

// The text of a line that has no field, such as the "0 0" after the last case.
std::optional<std::string> fixed_text_of(const Constraints& format, const Node& line) {
  if (line.kind != Node::Kind::Line) return std::nullopt;
  std::string text;
  for (const NodeId child : line.children) {
    if (format.nodes[child].kind != Node::Kind::Text) return std::nullopt;
    text += (child == line.children.front() ? "" : " ") + format.nodes[child].text;
  }
  return text;
}

}  // namespace

bool Reader::read(const Constraints& format, NodeId node) {
  format_ = &format;
  format.make_room_in(values_);
  return visit(node);
}

bool Reader::read_all(const Constraints& format) {
  return read(format, Constraints::root) &&
         (!cursor_.peek() || fail(Misfit::Kind::LongInput, Constraints::root));
}

std::optional<std::size_t> Reader::length_of(const Count& count) const {
  const Exact length = count.length.number(values_);
  if (!length.is_defined() || length.floor() < 0 || length.floor() > longest_count) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(length.floor());
}

bool Reader::visit(NodeId id) {
  if (id < shortcuts_.size() && shortcuts_[id] != no_shortcut && takes_shortcut(id)) return true;
  const Node& node = format_->nodes[id];
  if (rules_ != nullptr && !is_trial_) rules_->begin(id);
  bool fits = false;
  switch (node.kind) {
    case Node::Kind::Block: fits = read_children(node); break;
    case Node::Kind::Line: fits = read_line(id); break;
    case Node::Kind::Repeat: fits = read_repeat(id); break;
    case Node::Kind::Choice: fits = read_choice(id); break;
    default: fits = read_token(id);
  }
  return fits && (rules_ == nullptr || check(id));
}

bool Reader::read_children(const Node& node) {
  return std::all_of(node.children.begin(), node.children.end(),
                     [&](NodeId child) { return visit(child); });
}

bool Reader::read_line(NodeId id) {
  if (!read_children(format_->nodes[id])) return false;
  if (cursor_.peek() != '\n') return fail(Misfit::Kind::LongLine, id);
  cursor_.next_line();
  starts_line_ = true;
  if (listener_ != nullptr) listener_->on_line_end();
  return true;
}

bool Reader::read_repeat(NodeId id) {
  const Node& node = format_->nodes[id];
  const std::optional<std::size_t> length = node.count.is_free ? 0 : length_of(node.count);
  if (!length) return fail(Misfit::Kind::BadCount, id);
  if (listener_ != nullptr) listener_->on_repeat(id);
  const NodeId body = node.children.front();
  if (format_->nodes[body].kind == Node::Kind::Field) {
    values_.arrays[format_->nodes[body].field].items.clear();
    values_.latest[format_->nodes[body].field].word.clear();
  }
  const bool has_shortcuts = rules_ != nullptr && listener_ == nullptr && !is_trial_ &&
                             (node.count.is_free || *length >= fewest_elements_for_shortcuts);
  if (has_shortcuts) prepare_shortcuts(body, true);
  const std::size_t most_empty =
      format_->rules.empty() ? most_empty_elements_of_guess : most_empty_elements;
  std::size_t size = 0;
  for (; size < *length || (node.count.is_free && goes_on(id)); ++size) {
    const std::size_t start = cursor_.mark().offset;
    values_.indices[id] = size + 1;
    if (!visit(body)) return false;
    if (cursor_.mark().offset == start && size > most_empty) {
      return fail(Misfit::Kind::BadCount, id);
    }
    if (listener_ != nullptr) listener_->on_element_end();
  }
  if (has_shortcuts) prepare_shortcuts(body, false);
  if (node.count.is_free) values_.latest[node.count.length.id].number = size;
  if (listener_ != nullptr) listener_->on_repeat_end(id, size);
  return true;
}

// Says whether a repeat without a count has another element.
bool Reader::goes_on(NodeId repeat) {
  const Node& node = format_->nodes[repeat];
  const Node& parent = format_->nodes[node.parent];
  if (parent.kind == Node::Kind::Line) {
    const auto later = std::find(parent.children.rbegin(), parent.children.rend(), repeat) -
                       parent.children.rbegin();
    return has_more_tokens_than(later);
  }
  if (!cursor_.peek()) return false;
  const Node* const next = successor_of(*format_, repeat);
  if (next == nullptr && node.parent == Constraints::root) return true;
  if (const auto end = next != nullptr ? fixed_text_of(*format_, *next) : std::nullopt) {
    return cursor_.up_to('\n') != *end;
  }
  const auto [fits, reached] = try_out(node.children.front());
  return fits && reached > cursor_.mark().offset;
}

bool Reader::has_more_tokens_than(std::size_t count) {
  std::size_t tokens = starts_line_ ? 1 : 0;
  for (std::size_t ahead = 0; cursor_.peek(ahead).value_or('\n') != '\n'; ++ahead) {
    if (cursor_.peek(ahead) == ' ') ++tokens;
    if (tokens > count) return true;
  }
  return false;
}

// Where none fits, the one that comes furthest is read, since its fault is the likely one.
bool Reader::read_choice(NodeId id) {
  const std::vector<NodeId>& all = format_->nodes[id].children;
  const auto is_candidate = [&](NodeId child) { return may_start_here(child); };
  const auto first = std::find_if(all.begin(), all.end(), is_candidate);
  if (first == all.end()) return fail(Misfit::Kind::NoChoice, id);
  if (std::none_of(first + 1, all.end(), is_candidate)) return visit(*first);
  NodeId best = *first;
  std::pair<bool, std::size_t> furthest;
  for (auto child = first; child != all.end() && !furthest.first; ++child) {
    if (const auto result = try_out(*child); result > furthest) {
      furthest = result;
      best = *child;
    }
  }
  return visit(best);
}

bool Reader::may_start_here(NodeId id) {
  const Node& node = format_->nodes[id];
  if (node.kind == Node::Kind::Text) return cursor_.up_to(' ') == node.text;
  const bool is_plain = node.kind == Node::Kind::Block || node.kind == Node::Kind::Line;
  return !is_plain || node.children.empty() || may_start_here(node.children.front());
}

// Returns whether the node fits here, and the offset that it reaches.
std::pair<bool, std::size_t> Reader::try_out(NodeId id) {
  const bool was_trial = std::exchange(is_trial_, true);
  Listener* const listener = std::exchange(listener_, nullptr);
  const auto result = cursor_.looking_ahead([&] {
    const bool fits = visit(id);
    return std::pair(fits, cursor_.mark().offset);
  });
  is_trial_ = was_trial;
  listener_ = listener;
  starts_line_ = true;
  return result;
}

void Reader::prepare_shortcuts(NodeId element, bool are_open) {
  const Node& node = format_->nodes[element];
  if (node.kind == Node::Kind::Repeat) return;
  for (const NodeId child : node.children) prepare_shortcuts(child, are_open);
  if (node.kind != Node::Kind::Field) return;
  const Field& field = format_->fields[node.field];
  const bool is_plain =
      are_open && field.kind == Field::Kind::Numeric && field.decimals == 0 && !field.is_kept;
  const Range range =
      is_plain ? rules_->steady_range(element, values_).within({-1e18L, 1e18L}) : Range();
  shortcuts_.resize(format_->nodes.size(), no_shortcut);
  shortcuts_[element] =
      range.is_empty() ? no_shortcut : std::pair<std::int64_t, std::int64_t>(range.low, range.high);
}

// Reads a number that is plainly in order. Anything else is left for the long way.
bool Reader::takes_shortcut(NodeId id) {
  const std::string_view ahead = cursor_.in_window();
  if (ahead.size() < most_quick_digits + 4 || (!starts_line_ && ahead[0] != ' ')) return false;
  const std::size_t start = starts_line_ ? 0 : 1;
  const std::size_t first = start + (ahead[start] == '-' ? 1 : 0);
  std::size_t end = first;
  std::int64_t size = 0;
  for (; end < first + most_quick_digits && is_digit(ahead[end]); ++end) {
    size = 10 * size + (ahead[end] - '0');
  }
  const std::int64_t number = first == start ? size : -size;
  const bool is_plain = end > first && (ahead[first] != '0' || end == start + 1) &&
                        (ahead[end] == ' ' || ahead[end] == '\n');
  if (!is_plain || number < shortcuts_[id].first || number > shortcuts_[id].second) return false;
  values_.latest[format_->nodes[id].field].number = number;
  token_start_ = cursor_.mark();
  token_start_.offset += start;
  cursor_.skip(end);
  starts_line_ = false;
  return true;
}

bool Reader::read_token(NodeId id) {
  const Node& node = format_->nodes[id];
  const std::optional<char> next = cursor_.peek();
  if (starts_line_ ? !next : next != ' ') return fail(Misfit::Kind::MissingToken, id);
  if (!std::exchange(starts_line_, false)) cursor_.skip(1);
  token_start_ = cursor_.mark();
  const bool is_text = node.kind == Node::Kind::Text;
  const std::string_view token =
      cursor_.up_to(!is_text && format_->fields[node.field].takes_blanks ? '\n' : ' ');
  if (is_text && token != node.text) return fail(Misfit::Kind::WrongText, id);
  if (!is_text && !read_value(id, token)) return false;
  cursor_.skip(token.size());
  if (listener_ != nullptr) listener_->on_token(id, token, values_);
  return true;
}

bool Reader::read_value(NodeId id, std::string_view token) {
  const Node& node = format_->nodes[id];
  const Field& field = format_->fields[node.field];
  Item& item = values_.latest[node.field];
  if (field.kind == Field::Kind::Word) {
    item.number = token.size();
    item.word = token;
    if (node.count.is_free) {
      values_.latest[node.count.length.id].number = token.size();
    } else if (length_of(node.count) != token.size()) {
      return fail(Misfit::Kind::WrongLength, id);
    }
  } else {
    const std::optional<Exact> number = Exact::of_token(token);
    if (!number) return fail(Misfit::Kind::NotANumber, id);
    if (field.decimals < most_digits && decimals_of(token) > field.decimals) {
      return fail(Misfit::Kind::TooManyDecimals, id);
    }
    item.number = *number;
  }
  if (field.is_kept) values_.arrays[node.field].add(item);
  return true;
}

// A trial cannot take notes, so a rule that needs them has no say in it.
bool Reader::check(NodeId id) {
  const auto is_excused = [&](RuleTracker::Tracked& broken, Misfit::Kind kind) {
    broken.is_broken = listener_ != nullptr && listener_->excuses(*broken.rule);
    if (!broken.is_broken) misfit_ = {kind, id, token_start_, &broken};
    return broken.is_broken;
  };
  if (is_trial_) return rules_->admits_without_notes(id, values_);
  while (RuleTracker::Tracked* const broken = rules_->objector(id, values_)) {
    if (!is_excused(*broken, Misfit::Kind::BrokenRule)) return false;
  }
  rules_->note(id, values_);
  while (RuleTracker::Tracked* const broken = rules_->objector_to_end(id, values_)) {
    if (!is_excused(*broken, Misfit::Kind::BrokenAtEnd)) return false;
  }
  return true;
}

bool Reader::fail(Misfit::Kind kind, NodeId node) {
  misfit_ = {kind, node, cursor_.mark()};
  return false;
}

}  // namespace joink::constraints
