#include "problem/layout/infer.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "common/text/words.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t most_layouts = 24;
constexpr std::size_t most_rivals = 8;
constexpr std::size_t most_parts = 24;
constexpr std::size_t most_parts_before_cases = 4;
// This is for each depth of cases, and is counted in tokens that are looked at.
constexpr std::array<std::size_t, 3> most_work = {3'000'000, 5'000'000, 1'500'000};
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
  std::size_t depth = 0;  // This many cases have been open at once.
};

// Prefixes that have come equally far are rivals: much the same parts can follow each of them.
std::vector<std::size_t> progress_of(const Prefix& prefix) {
  std::vector<std::size_t> progress = {prefix.depth, prefix.open.size()};
  for (const OpenCases& cases : prefix.open) progress.push_back(cases.readers.front().line());
  for (const TextReader& reader : prefix.readers) progress.push_back(reader.line());
  return progress;
}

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
// Only the cheapest few rivals are extended, or a long format would never be reached.
class LayoutSearch {
 public:
  // It looks for layouts whose cases are nested exactly `depth` deep, and adds them to `found`.
  LayoutSearch(const std::vector<Text>& examples, std::size_t depth, std::vector<Guess>& found)
      : depth_(depth), found_(found) {
    queue_.emplace(0, Prefix{.readers = std::vector<TextReader>(examples.begin(), examples.end())});
  }

  void run() {
    while (!queue_.empty() && can_compete(queue_.begin()->first) && work_ < most_work.at(depth_)) {
      auto next = queue_.extract(queue_.begin());
      cost_ = next.key();
      const Prefix& prefix = next.mapped();
      const std::size_t rivals = arrivals_[progress_of(prefix)]++;
      if (prefix.open.empty() && std::ranges::all_of(prefix.readers, &TextReader::at_end)) {
        if (prefix.depth == depth_) keep(prefix.layout);
        continue;
      }
      if (!prefix.open.empty() && rivals < most_layouts) end_cases(prefix);
      if (rivals < most_rivals) extend(prefix, rivals == 0);
    }
  }

 private:
  bool can_compete(double cost) const {
    return found_.empty() || (cost <= found_.front().cost + widest_cost_gap &&
                              (found_.size() < most_layouts || cost < found_.back().cost));
  }

  void keep(const Layout& layout) {
    found_.insert(std::ranges::upper_bound(found_, cost_, {}, &Guess::cost), {layout, cost_});
    if (found_.size() > most_layouts) found_.pop_back();
  }

  void extend(const Prefix& prefix, bool is_cheapest) {
    work_ += 200;
    if (prefix.layout.parts.size() == most_parts) return;
    for (const Part& part : ways_to_repeat(prefix)) {
      add_lines(prefix, part);
      if (is_cheapest && can_begin_cases(prefix, part.repeats)) begin_cases(prefix, part);
    }
  }

  bool can_begin_cases(const Prefix& prefix, const Count& count) const {
    const std::size_t most_before = count.kind == Count::Kind::Free ? 1 : most_parts_before_cases;
    return count.kind != Count::Kind::Fixed && count.formula == Formula::Same &&
           prefix.open.size() < depth_ && prefix.layout.parts.size() <= most_before;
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
    std::vector<std::size_t> progress = progress_of(prefix);
    auto end = progress.end() - std::ssize(prefix.readers);
    for (const TextReader& reader : prefix.readers) {
      const std::optional<std::size_t> taken = lines_taken(part, reader);
      if (!taken) return;
      *end++ += *taken + (part.terminator ? 1 : 0);
      for (std::size_t line = reader.line(); line < reader.line() + *taken; ++line) {
        lines.push_back({&reader.text()[line], &reader});
        tokens += reader.text()[line].size();
      }
    }
    if (lines.empty() || arrivals_[progress] >= most_layouts) return;
    Layout layout = prefix.layout;
    const double cost = add_part(layout, part);
    for (Guess& guess : guess_shapes(layout, lines, prefix.scope)) {
      work_ += 100 + tokens;
      Prefix longer{std::move(guess.layout), prefix.readers, prefix.scope, prefix.open,
                    prefix.depth};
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
    Prefix inside{prefix.layout,
                  {},
                  prefix.scope,
                  prefix.open,
                  std::max(prefix.depth, prefix.open.size() + 1)};
    for (const TextReader& reader : prefix.readers) {
      const std::optional<std::size_t> most_cases = lines_taken(part, reader);
      const std::size_t lines_left = reader.text().size() - reader.line();
      const bool is_counted = part.repeats.kind == Count::Kind::Given;
      if (!most_cases || (is_counted && 2 * *most_cases > lines_left)) return;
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

  std::size_t depth_;
  std::vector<Guess>& found_;
  std::multimap<double, Prefix> queue_;
  std::map<std::vector<std::size_t>, std::size_t> arrivals_;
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
  // Cases fit almost anywhere until they end, so each depth gets its own share of the work.
  std::vector<Guess> layouts;
  for (std::size_t depth = 0; depth < most_work.size() && !texts.empty(); ++depth) {
    LayoutSearch(texts, depth, layouts).run();
  }
  layouts.push_back(
      {lines_of_words(), (layouts.empty() ? 0 : layouts.front().cost) + widest_cost_gap});
  return layouts;
}

}  // namespace joink::problem
