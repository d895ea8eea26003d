#include "checktestdata/matcher.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace joink::ctd {
namespace {

constexpr std::size_t most_nodes = 2000;
constexpr std::size_t most_states = 2000;
constexpr std::size_t most_written_rounds = 64;
constexpr std::uint16_t dead_state = 0;
constexpr std::uint16_t unknown_state = 0xFFFF;

// The result is a lower bound, which stays small enough to be multiplied by a count.
std::size_t least_length(const Regex& regex) {
  std::size_t length = regex.kind == Regex::Kind::Choice ? most_nodes : 0;
  for (const Regex& part : regex.parts) {
    length = regex.kind == Regex::Kind::Choice ? std::min(length, least_length(part))
                                               : length + least_length(part);
  }
  return std::min((regex.kind == Regex::Kind::Run ? 1 : length) * regex.least, most_nodes);
}

}  // namespace

Matcher::Matcher(Regex regex) : regex_(std::move(regex)) {
  has_automaton_ = regex_.kind != Regex::Kind::Run;
  const std::size_t first = add_nodes(regex_, 0);
  if (!has_automaton_) return;
  state_of({});
  start_ = state_of({first});
}

std::size_t Matcher::add_node(Node node) {
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

// Returns the node from which the expression leads to `next`.
std::size_t Matcher::add_nodes(const Regex& regex, std::size_t next) {
  has_automaton_ &= ++parts_ + nodes_.size() < 2 * most_nodes;
  if (!has_automaton_) return next;
  Node choice;
  switch (regex.kind) {
    case Regex::Kind::Run:
    case Regex::Kind::Repeat: return add_repeat(regex, next);
    case Regex::Kind::Choice:
      for (const Regex& part : regex.parts) choice.next.push_back(add_nodes(part, next));
      return add_node(std::move(choice));
    case Regex::Kind::Sequence:
      for (const Regex& part : regex.parts | std::views::reverse) next = add_nodes(part, next);
      return next;
    default: has_automaton_ = false; return next;
  }
}

std::size_t Matcher::add_repeat(const Regex& repeat, std::size_t next) {
  const bool is_run = repeat.kind == Regex::Kind::Run;
  const auto add_round = [&](std::size_t after) {
    return is_run ? add_node({repeat.bytes, {after}}) : add_nodes(repeat.parts.front(), after);
  };
  std::size_t first = next;
  if (repeat.most - repeat.least > most_written_rounds) {
    if (repeat.most != Regex::unbounded) {
      const std::size_t each = is_run ? 1 : least_length(repeat.parts.front());
      sure_length_ = std::min(sure_length_, repeat.most * std::max<std::size_t>(each, 1));
    }
    first = add_node({});
    const std::size_t again = add_round(first);
    nodes_[first].next = {again, next};
  } else {
    for (std::size_t round = repeat.least; round < repeat.most; ++round) {
      first = add_node({std::nullopt, {add_round(first), next}});
    }
  }
  has_automaton_ &= repeat.least < most_nodes;
  for (std::size_t round = 0; round < repeat.least && has_automaton_; ++round) {
    first = add_round(first);
  }
  return first;
}

Matcher::State Matcher::state_of(Nodes pending) {
  std::vector<bool> is_reached(nodes_.size());
  Nodes reached;
  while (!pending.empty()) {
    const std::size_t id = pending.back();
    pending.pop_back();
    if (is_reached[id]) continue;
    is_reached[id] = true;
    if (nodes_[id].bytes || id == 0) {
      reached.push_back(id);
    } else {
      pending.insert(pending.end(), nodes_[id].next.begin(), nodes_[id].next.end());
    }
  }
  std::ranges::sort(reached);
  const auto [known, is_new] = states_.emplace(reached, static_cast<State>(states_.size()));
  if (is_new) {
    nodes_of_state_.push_back(&known->first);
    accepts_.push_back(is_reached[0] ? 1 : 0);
    table_.emplace_back().fill(unknown_state);
    has_automaton_ &= states_.size() < most_states;
  }
  return known->second;
}

Matcher::State Matcher::step(State from, unsigned char byte) {
  Nodes next;
  for (const std::size_t id : *nodes_of_state_[from]) {
    const Node& node = nodes_[id];
    if (node.bytes && node.bytes->test(byte)) next.push_back(node.next.front());
  }
  const State to = state_of(std::move(next));
  return table_[from].at(byte) = to;
}

std::optional<std::size_t> Matcher::match(std::string_view text) {
  if (!has_automaton_) return longest_match(regex_, text);
  std::size_t longest = std::string_view::npos;
  State state = start_;
  for (std::size_t length = 0; state != dead_state; ++length) {
    if (length > sure_length_) return longest_match(regex_, text);
    longest = accepts_[state] != 0 ? length : longest;
    if (length == text.size()) break;
    const auto byte = static_cast<unsigned char>(text[length]);
    State next = table_[state].at(byte);
    if (next == unknown_state) {
      next = step(state, byte);
      if (!has_automaton_) return longest_match(regex_, text);
    }
    state = next;
  }
  return longest != std::string_view::npos ? std::optional(longest) : std::nullopt;
}

}  // namespace joink::ctd
