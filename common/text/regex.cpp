// Each part of a pattern turns the offsets at which it may start into those at which it may end.
#include "common/text/regex.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

namespace joink {
namespace {

// They ascend, and none is repeated.
using Offsets = std::vector<std::uint32_t>;

Offsets ends_of(const Regex& regex, std::string_view text, const Offsets& starts);

// The first offset from `at` on that holds none of `bytes`, or else `stop`.
std::size_t skip_run(const std::bitset<256>& bytes, std::string_view text, std::size_t at,
                     std::size_t stop) {
  while (at < stop && bytes[static_cast<unsigned char>(text[at])]) ++at;
  return at;
}

// Runs from neighbouring starts overlap, so each byte is looked at only once.
Offsets ends_of_run(const Regex& run, std::string_view text, const Offsets& starts) {
  Offsets ends;
  std::size_t reach = 0;
  for (const std::size_t start : starts) {
    const std::size_t stop = start + std::min(run.most, text.size() - start);
    reach = skip_run(run.bytes, text, std::max(reach, start), stop);
    std::size_t end = std::max<std::size_t>(start + run.least, ends.empty() ? 0 : ends.back() + 1);
    for (; end <= reach; ++end) ends.push_back(static_cast<std::uint32_t>(end));
  }
  return ends;
}

Offsets ends_of_repeat(const Regex& repeat, std::string_view text, Offsets frontier) {
  const Regex& part = repeat.parts.front();
  for (std::size_t count = 0; count < repeat.least; ++count) {
    Offsets next = ends_of(part, text, frontier);
    if (next == frontier) break;
    frontier = std::move(next);
  }
  if (frontier.empty()) return frontier;
  // The first visit to an offset has the most rounds left, so later visits add nothing.
  const std::uint32_t first = frontier.front();
  std::vector<bool> visited;
  Offsets ends;
  for (std::size_t count = repeat.least; !frontier.empty(); ++count) {
    visited.resize(std::max<std::size_t>(visited.size(), frontier.back() - first + 1));
    Offsets fresh;
    for (const std::uint32_t offset : frontier) {
      if (visited[offset - first]) continue;
      visited[offset - first] = true;
      fresh.push_back(offset);
      ends.push_back(offset);
    }
    if (count == repeat.most) break;
    frontier = ends_of(part, text, fresh);
  }
  std::sort(ends.begin(), ends.end());
  return ends;
}

Offsets ends_of_choice(const Regex& choice, std::string_view text, const Offsets& starts) {
  Offsets ends;
  for (const Regex& part : choice.parts) {
    const Offsets more = ends_of(part, text, starts);
    if (more.empty()) continue;
    Offsets both;
    std::set_union(ends.begin(), ends.end(), more.begin(), more.end(), std::back_inserter(both));
    ends = std::move(both);
  }
  return ends;
}

Offsets ends_of(const Regex& regex, std::string_view text, const Offsets& starts) {
  if (starts.empty()) return {};
  switch (regex.kind) {
    case Regex::Kind::Run: return ends_of_run(regex, text, starts);
    case Regex::Kind::Choice: return ends_of_choice(regex, text, starts);
    case Regex::Kind::Start: return starts.front() == 0 ? Offsets{starts.front()} : Offsets{};
    case Regex::Kind::End: return starts.back() == text.size() ? Offsets{starts.back()} : Offsets{};
    case Regex::Kind::Repeat: return ends_of_repeat(regex, text, starts);
    case Regex::Kind::Sequence: break;
  }
  Offsets ends = starts;
  for (const Regex& part : regex.parts) ends = ends_of(part, text, ends);
  return ends;
}

}  // namespace

Regex repeated(Regex part, std::size_t least, std::size_t most) {
  if (part.kind == Regex::Kind::Run && part.least == 1 && part.most == 1) {
    return {Regex::Kind::Run, part.bytes, {}, least, most};
  }
  Regex repeat{Regex::Kind::Repeat, {}, {}, least, most};
  repeat.parts.push_back(std::move(part));
  return repeat;
}

Regex unwrapped(Regex list) {
  return list.parts.size() == 1 ? std::move(list.parts.front()) : std::move(list);
}

std::optional<std::size_t> longest_match(const Regex& regex, std::string_view text) {
  // Most patterns are a single run, which needs no list of offsets.
  if (regex.kind == Regex::Kind::Run) {
    const std::size_t length = skip_run(regex.bytes, text, 0, std::min(regex.most, text.size()));
    return length >= regex.least ? std::optional(length) : std::nullopt;
  }
  const Offsets ends = ends_of(regex, text, {0});
  if (ends.empty()) return std::nullopt;
  return ends.back();
}

}  // namespace joink
