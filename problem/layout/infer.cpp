#include "problem/layout/infer.hpp"

#include <algorithm>
#include <map>

#include "common/text/words.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t most_layouts = 10;
constexpr std::size_t most_parts = 24;
constexpr std::size_t deepest_cases = 2;
constexpr std::size_t most_work = 6'000'000;  // It is counted in tokens that are looked at.
constexpr double part_cost = 1.5;
constexpr double widest_cost_gap = 6;

// Cases that have been begun, and of which only the first is being read so far.
struct OpenCases {
  std::size_t part;
  std::vector<TextReader> readers;  // They stand before the first case.
  std::size_t scope_size;
};

// A layout for the beginning of every example.
struct Prefix {
  Layout layout;
  std::vector<TextReader> readers;
  std::vector<FieldId> scope;  // These single fields can count what follows.
  std::vector<OpenCases> open;
};

// A line such as "0 0", "-1" or "END".
bool could_terminate(const Tokens& line) {
  return line.size() <= 4 && std::ranges::all_of(line, [&](const std::string& token) {
           const bool is_mark =
               line.size() == 1 && token.size() < 9 && std::ranges::none_of(token, is_digit);
           return token == "0" || token == "-1" || is_mark;
         });
}

// The number of lines that the part takes from here, if there are that many.
std::optional<std::size_t> lines_taken(const Part& part, const TextReader& reader) {
  const auto first = reader.text().begin() + static_cast<std::ptrdiff_t>(reader.line());
  const std::size_t left = reader.text().end() - first;
  if (part.repeats.kind != Count::Kind::Free) {
    const std::optional<std::size_t> length = reader.length_of(part.repeats);
    return length <= left ? length : std::nullopt;
  }
  if (!part.terminator) return left;
  const std::size_t before = std::find(first, reader.text().end(), *part.terminator) - first;
  return before < left ? std::optional(before) : std::nullopt;
}

// Extends prefixes part by part, always the cheapest one, so whole layouts come in order of cost.
class LayoutSearch {
 public:
  explicit LayoutSearch(const std::vector<Text>& examples) {
    queue_.emplace(0, Prefix{.readers = std::vector<TextReader>(examples.begin(), examples.end())});
  }

  std::vector<Guess> run() {
    std::vector<Guess> found;
    while (!queue_.empty() && found.size() < most_layouts && work_ < most_work) {
      auto next = queue_.extract(queue_.begin());
      cost_ = next.key();
      if (!found.empty() && cost_ > found.front().cost + widest_cost_gap) break;
      const Prefix& prefix = next.mapped();
      if (prefix.open.empty() && std::ranges::all_of(prefix.readers, &TextReader::at_end)) {
        found.push_back({prefix.layout, cost_});
      } else {
        extend(prefix);
      }
    }
    return found;
  }

 private:
  void extend(const Prefix& prefix) {
    work_ += 200;
    if (!prefix.open.empty()) end_cases(prefix);
    if (prefix.layout.parts.size() == most_parts) return;
    for (const Part& part : ways_to_repeat(prefix)) {
      add_lines(prefix, part);
      const bool counts_cases =
          part.repeats.kind != Count::Kind::Fixed && part.repeats.formula == Formula::Same;
      if (counts_cases && prefix.open.size() < deepest_cases) begin_cases(prefix, part);
    }
  }

  static std::vector<Part> ways_to_repeat(const Prefix& prefix) {
    std::vector<Part> parts = {{}};
    for (const Count& count : given_counts(prefix.scope)) parts.push_back({.repeats = count});
    const Count free{.kind = Count::Kind::Free};
    if (prefix.open.empty()) parts.push_back({.repeats = free});

    const TextReader& reader = prefix.readers.front();
    const Text& text = reader.text();
    if (reader.at_end()) return parts;
    const auto here = text.begin() + static_cast<std::ptrdiff_t>(reader.line());
    const auto next_mark = std::find_if(here + 1, text.end(), could_terminate);
    if (next_mark != text.end()) parts.push_back({.repeats = free, .terminator = *next_mark});
    if (next_mark != text.end() && *next_mark != text.back() && could_terminate(text.back())) {
      parts.push_back({.repeats = free, .terminator = text.back()});
    }
    // A board of a fixed size is a run of lines that look alike.
    const std::size_t alike =
        std::find_if(here, text.end(),
                     [&](const Tokens& line) {
                       return line.size() != here->size() ||
                              (line.size() == 1 && line[0].size() != here->front().size());
                     }) -
        here;
    if (alike > 2 && alike < 30) parts.push_back({.repeats = {.fixed = alike}});
    return parts;
  }

  // Adds the part to the layout, and returns the cost of that.
  static double add_part(Layout& layout, Part part) {
    const double cost =
        part.is_once() ? 0 : cost_of_count(layout, part.repeats) - (part.terminator ? 1.5 : 0);
    if (part.repeats.kind == Count::Kind::Free) {
      part.repeats = layout.add_free_count(layout.parts.size());
    }
    layout.parts.push_back(std::move(part));
    return part_cost + cost;
  }

  void add_lines(const Prefix& prefix, const Part& part) {
    std::vector<ExampleLine> lines;
    std::size_t tokens = 0;
    for (const TextReader& reader : prefix.readers) {
      const std::optional<std::size_t> taken = lines_taken(part, reader);
      if (!taken) return;
      for (std::size_t line = reader.line(); line < reader.line() + *taken; ++line) {
        lines.push_back({&reader.text()[line], &reader});
        tokens += reader.text()[line].size();
      }
    }
    if (lines.empty()) return;
    Layout layout = prefix.layout;
    const double cost = add_part(layout, part);
    for (Guess& guess : guess_shapes(layout, lines, prefix.scope)) {
      work_ += 100 + tokens;
      Prefix longer{std::move(guess.layout), prefix.readers, prefix.scope, prefix.open};
      const std::size_t index = longer.layout.parts.size() - 1;
      const auto reads = [&](TextReader& reader) {
        return reader.read(longer.layout, index, index + 1);
      };
      if (!std::ranges::all_of(longer.readers, reads)) continue;
      for (const FieldId id : longer.layout.parts.back().shapes.front().head) {
        const Field& field = longer.layout.fields[id];
        if (field.is_single && field.kind == Field::Kind::Numeric) longer.scope.push_back(id);
      }
      queue_.emplace(cost_ + cost + guess.cost, std::move(longer));
    }
  }

  void begin_cases(const Prefix& prefix, const Part& part) {
    Prefix inside{prefix.layout, {}, prefix.scope, prefix.open};
    for (const TextReader& reader : prefix.readers) {
      const std::optional<std::size_t> most_cases = lines_taken(part, reader);
      if (!most_cases) return;
      if (*most_cases > 0) inside.readers.push_back(reader);
    }
    if (inside.readers.empty()) return;
    inside.open.push_back({prefix.layout.parts.size(), prefix.readers, prefix.scope.size()});
    const double cost = add_part(inside.layout, part);
    queue_.emplace(cost_ + cost - part_cost / 2, std::move(inside));
  }

  // The parts that were guessed from the first case of each example must fit all the others.
  void end_cases(Prefix prefix) {
    const OpenCases cases = std::move(prefix.open.back());
    prefix.open.pop_back();
    Layout& layout = prefix.layout;
    layout.parts[cases.part].case_parts = layout.parts.size() - cases.part - 1;
    if (layout.parts[cases.part].case_parts < 2) return;
    prefix.scope.resize(cases.scope_size);
    prefix.readers.clear();
    double cost = 0;
    for (const TextReader& start : cases.readers) {
      TextReader reader = start;
      while (!reader.read(layout, cases.part, layout.parts.size())) {
        work_ += reader.line() - start.line();
        if (reader.at_end() ||
            !widen_for(layout, reader.last_part(), reader.text()[reader.line()])) {
          return;
        }
        reader = start;
        cost += 0.5;
      }
      work_ += reader.line() - start.line();
      prefix.readers.push_back(reader);
    }
    queue_.emplace(cost_ + cost, std::move(prefix));
  }

  std::multimap<double, Prefix> queue_;
  double cost_ = 0;
  std::size_t work_ = 0;
};

// Any number of lines, of any number of words.
Layout lines_of_words() {
  Layout layout{.fields = {{.kind = Field::Kind::Word}}};
  const Count letters = layout.add_free_count(0);
  layout.fields.front().letters = letters;
  const Count words = layout.add_free_count(0);
  layout.parts.push_back(
      {.repeats = layout.add_free_count(0), .shapes = {{.list = {0}, .list_length = words}}});
  return layout;
}

}  // namespace

std::vector<Guess> infer_layouts(const std::vector<std::string>& examples) {
  std::vector<Text> texts;
  texts.reserve(examples.size());
  for (const std::string& example : examples) texts.push_back(split_text(example));
  std::vector<Guess> layouts = texts.empty() ? std::vector<Guess>() : LayoutSearch(texts).run();
  layouts.push_back(
      {lines_of_words(), (layouts.empty() ? 0 : layouts.front().cost) + widest_cost_gap});
  return layouts;
}

}  // namespace joink::problem
