#include "search/learn/infer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include "common/text/words.hpp"
#include "constraints/draw/beliefs.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_formats = 24;
constexpr std::size_t most_rivals = 8;
constexpr std::size_t most_parts = 24;
constexpr std::size_t most_parts_before_cases = 4;
constexpr std::size_t fewest_rows_of_board = 3;
constexpr std::size_t most_rows_of_board = 29;
constexpr std::size_t widest_terminator = 4;
constexpr std::size_t longest_end_mark = 8;

// Work is counted in tokens that are looked at, and each depth of cases has its own share.
constexpr std::array<std::size_t, 3> most_work = {3'000'000, 5'000'000, 1'500'000};
constexpr std::size_t work_of_prefix = 200;
constexpr std::size_t work_of_guess = 100;

constexpr double part_cost = 1.5;
constexpr double terminator_cost = -1.5;
constexpr double widening_cost = 0.5;
constexpr double widest_cost_gap = 6;

// One example, and how far it has been read.
struct Example {
  const Text* text;
  Reader reader;

  std::span<const Tokens> rest() const { return std::span(*text).subspan(reader.line()); }
  bool at_end() const { return rest().empty(); }
  // Reads the children of the block from `first` on.
  bool read(const Constraints& format, NodeId block, std::size_t first) {
    return std::ranges::all_of(std::span(format.nodes[block].children).subspan(first),
                               [&](NodeId part) { return reader.read(format, part); });
  }
};

// Cases that have been begun, and of which only the first is being read so far.
struct OpenCases {
  NodeId outer_block;
  std::size_t first_child;        // Their repeat is this child of the outer block.
  std::vector<Example> examples;  // They stand before the first case.
  std::size_t scope_size;
  std::size_t parts;
};

// A format for the beginning of every example.
struct Prefix {
  Constraints format;
  std::vector<Example> examples;
  NodeId block = Constraints::root;  // The next part goes here.
  std::size_t parts = 0;
  std::vector<FieldId> scope;  // These single fields can count what follows.
  std::vector<OpenCases> open;
  std::size_t depth = 0;  // This many cases have been open at once.
};

// How often a part stands. A free count ends at the terminator, or else with the input.
struct Repetition {
  CountGuess count;
  std::optional<Tokens> terminator;

  bool is_once() const { return count.kind == CountGuess::Kind::Fixed && count.fixed == 1; }
};

// Prefixes that have come equally far are rivals: much the same parts can follow each of them.
std::vector<std::size_t> progress_of(const Prefix& prefix) {
  std::vector<std::size_t> progress = {prefix.depth, prefix.open.size()};
  for (const OpenCases& cases : prefix.open) {
    progress.push_back(cases.examples.front().reader.line());
  }
  for (const Example& example : prefix.examples) progress.push_back(example.reader.line());
  return progress;
}

// A line such as "0 0", "-1" or "END".
bool could_terminate(const Tokens& line) {
  return line.size() <= widest_terminator &&
         std::ranges::all_of(line, [&](const std::string& token) {
           const bool is_mark = line.size() == 1 && token.size() <= longest_end_mark &&
                                std::ranges::none_of(token, is_digit);
           return token == "0" || token == "-1" || is_mark;
         });
}

// The number of lines that the part takes from here, if there are that many.
std::optional<std::size_t> lines_taken(const Repetition& repetition, const Example& example) {
  const std::span<const Tokens> rest = example.rest();
  if (repetition.count.kind != CountGuess::Kind::Free) {
    const Number length = repetition.count.length_after(example.reader.values());
    if (length < 0 || length > rest.size() || length != std::floor(length)) return std::nullopt;
    return static_cast<std::size_t>(length);
  }
  if (!repetition.terminator) return rest.size();
  const std::size_t before = std::ranges::find(rest, *repetition.terminator) - rest.begin();
  return before < rest.size() ? std::optional(before) : std::nullopt;
}

std::vector<Repetition> ways_to_repeat(const Prefix& prefix) {
  std::vector<Repetition> ways = {{}};
  for (const CountGuess& count : given_counts(prefix.scope)) ways.push_back({count});
  const CountGuess free{.kind = CountGuess::Kind::Free};
  if (prefix.open.empty()) ways.push_back({free});
  const std::span<const Tokens> rest = prefix.examples.front().rest();
  if (rest.empty()) return ways;
  if (const auto mark = std::find_if(rest.begin() + 1, rest.end(), could_terminate);
      mark != rest.end()) {
    ways.push_back({free, *mark});
    if (*mark != rest.back() && could_terminate(rest.back())) ways.push_back({free, rest.back()});
  }
  // A board of a fixed size is a run of lines that look alike.
  const auto differs = [&first = rest.front()](const Tokens& line) {
    return line.size() != first.size() || (line.size() == 1 && line[0].size() != first[0].size());
  };
  const std::size_t alike = std::ranges::find_if(rest, differs) - rest.begin();
  if (alike >= fewest_rows_of_board && alike <= most_rows_of_board) {
    ways.push_back({{.fixed = alike}});
  }
  return ways;
}

// Adds any repeat and terminator to the block, and returns the parent of the part's lines.
NodeId add_part(Guess& guess, NodeId block, const Repetition& repetition) {
  guess.cost += part_cost;
  if (repetition.is_once()) return block;
  Constraints& format = guess.format;
  guess.cost += repetition.count.cost_in(format) + (repetition.terminator ? terminator_cost : 0);
  const NodeId repeat = format.add(block, Node::Kind::Repeat);
  repetition.count.give_to(format, repeat);
  if (!repetition.terminator) return repeat;
  const NodeId line = format.add(block, Node::Kind::Line);
  for (const std::string& token : *repetition.terminator) format.add_text(line, token);
  return repeat;
}

void add_to_scope(Prefix& prefix, NodeId line) {
  for (const NodeId id : prefix.format.nodes[line].children) {
    const Node& node = prefix.format.nodes[id];
    if (node.kind != Node::Kind::Field) return;
    if (prefix.format.fields[node.field].kind == Field::Kind::Numeric) {
      prefix.scope.push_back(node.field);
    }
  }
}

// Extends prefixes part by part, always the cheapest one, so whole formats come in order of cost.
// Only the cheapest few rivals are extended, or a long format would never be reached.
class FormatSearch {
 public:
  // It looks for formats whose cases are nested exactly `depth` deep, and adds them to `found`.
  FormatSearch(const std::vector<Example>& examples, std::size_t depth, std::vector<Guess>& found)
      : depth_(depth), found_(found) {
    queue_.emplace(0, Prefix{.examples = examples});
  }

  void run() {
    while (!queue_.empty() && queue_.begin()->first <= most_cost() &&
           work_ < most_work.at(depth_)) {
      auto next = queue_.extract(queue_.begin());
      cost_ = next.key();
      const Prefix& prefix = next.mapped();
      const std::size_t rivals = arrivals_[progress_of(prefix)]++;
      if (prefix.open.empty() && std::ranges::all_of(prefix.examples, &Example::at_end)) {
        if (prefix.depth == depth_) keep(prefix.format);
        continue;
      }
      if (!prefix.open.empty() && rivals < most_formats) end_cases(prefix);
      if (rivals < most_rivals) extend(prefix, rivals == 0);
    }
  }

 private:
  // A dearer format than this would not be kept.
  double most_cost() const {
    if (found_.empty()) return std::numeric_limits<double>::infinity();
    const double most = found_.front().cost + widest_cost_gap;
    return found_.size() < most_formats ? most : std::min(most, found_.back().cost);
  }

  void keep(const Constraints& format) {
    found_.insert(std::ranges::upper_bound(found_, cost_, {}, &Guess::cost), {format, cost_});
    if (found_.size() > most_formats) found_.pop_back();
  }

  void extend(const Prefix& prefix, bool is_cheapest) {
    work_ += work_of_prefix;
    if (prefix.parts == most_parts) return;
    for (const Repetition& repetition : ways_to_repeat(prefix)) {
      add_lines(prefix, repetition);
      if (is_cheapest && can_begin_cases(prefix, repetition.count)) begin_cases(prefix, repetition);
    }
  }

  bool can_begin_cases(const Prefix& prefix, const CountGuess& count) const {
    const std::size_t most_before =
        count.kind == CountGuess::Kind::Free ? 1 : most_parts_before_cases;
    return count.kind != CountGuess::Kind::Fixed && count.formula == Formula() &&
           prefix.open.size() < depth_ && prefix.parts <= most_before;
  }

  void add_lines(const Prefix& prefix, const Repetition& repetition) {
    std::vector<ExampleLine> lines;
    std::size_t tokens = 0;
    std::vector<std::size_t> progress = progress_of(prefix);
    auto end = progress.end() - std::ssize(prefix.examples);
    for (const Example& example : prefix.examples) {
      const std::optional<std::size_t> taken = lines_taken(repetition, example);
      if (!taken) return;
      *end++ += *taken + (repetition.terminator ? 1 : 0);
      for (const Tokens& line : example.rest().first(*taken)) {
        lines.push_back({&line, &example.reader.values()});
        tokens += line.size();
      }
    }
    if (lines.empty() || arrivals_[progress] >= most_formats) return;
    Guess part{prefix.format};
    const NodeId parent = add_part(part, prefix.block, repetition);
    const std::size_t first = prefix.format.nodes[prefix.block].children.size();
    for (Guess& guess :
         guess_shapes(part.format, parent, lines, prefix.scope, most_cost() - cost_ - part.cost)) {
      work_ += work_of_guess + tokens;
      Prefix longer{std::move(guess.format),
                    prefix.examples,
                    prefix.block,
                    prefix.parts + 1,
                    prefix.scope,
                    prefix.open,
                    prefix.depth};
      const auto reads = [&](Example& example) {
        return example.read(longer.format, longer.block, first);
      };
      if (!std::ranges::all_of(longer.examples, reads)) continue;
      if (repetition.is_once()) {
        add_to_scope(longer, longer.format.nodes[longer.block].children.back());
      }
      queue_.emplace(cost_ + part.cost + guess.cost, std::move(longer));
    }
  }

  void begin_cases(const Prefix& prefix, const Repetition& repetition) {
    Prefix inside{.parts = prefix.parts + 1,
                  .scope = prefix.scope,
                  .open = prefix.open,
                  .depth = std::max(prefix.depth, prefix.open.size() + 1)};
    for (const Example& example : prefix.examples) {
      const std::optional<std::size_t> most_cases = lines_taken(repetition, example);
      const bool is_counted = repetition.count.kind == CountGuess::Kind::Given;
      if (!most_cases || (is_counted && 2 * *most_cases > example.rest().size())) return;
      if (*most_cases > 0) inside.examples.push_back(example);
    }
    if (inside.examples.empty()) return;
    inside.open.push_back({prefix.block, prefix.format.nodes[prefix.block].children.size(),
                           prefix.examples, prefix.scope.size(), inside.parts});
    Guess cases{prefix.format};
    const NodeId repeat = add_part(cases, prefix.block, repetition);
    inside.format = std::move(cases.format);
    inside.block = inside.format.add(repeat, Node::Kind::Block);
    queue_.emplace(cost_ + cases.cost - part_cost / 2, std::move(inside));
  }

  // The parts that were guessed from the first case of each example must fit all the others.
  void end_cases(Prefix prefix) {
    const OpenCases cases = std::move(prefix.open.back());
    prefix.open.pop_back();
    if (prefix.parts < cases.parts + 2) return;
    prefix.block = cases.outer_block;
    prefix.scope.resize(cases.scope_size);
    prefix.examples.clear();
    double cost = 0;
    for (const Example& start : cases.examples) {
      for (bool fits = false; !fits;) {
        Example example = start;
        fits = example.read(prefix.format, prefix.block, cases.first_child);
        work_ += example.reader.line() - start.reader.line();
        if (fits) {
          prefix.examples.push_back(std::move(example));
        } else if (example.at_end() ||
                   !widen_for(prefix.format, example.reader, example.rest().front())) {
          return;
        } else {
          cost += widening_cost;
        }
      }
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
Constraints lines_of_words() {
  Constraints format;
  const NodeId lines = format.add(Constraints::root, Node::Kind::Repeat);
  const NodeId words = format.add(format.add(lines, Node::Kind::Line), Node::Kind::Repeat);
  const FieldId word = format.add_field(words, Field::Kind::Word);
  for (const NodeId counted : {format.fields[word].node, words, lines}) format.free_count(counted);
  return format;
}

}  // namespace

std::vector<Guess> infer_formats(const std::vector<std::string>& inputs) {
  std::vector<Text> texts(inputs.size());
  std::vector<std::string> stores(inputs.size());
  std::vector<Example> examples;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    texts[i] = split_text(inputs[i]);
    examples.push_back({&texts[i], Reader(Cursor(with_last_line_ended(inputs[i], stores[i])))});
  }
  // Cases fit almost anywhere until they end, so each depth gets its own share of the work.
  std::vector<Guess> formats;
  for (std::size_t depth = 0; depth < most_work.size() && !texts.empty(); ++depth) {
    FormatSearch(examples, depth, formats).run();
  }
  formats.push_back(
      {lines_of_words(), (formats.empty() ? 0 : formats.front().cost) + widest_cost_gap});
  return formats;
}

}  // namespace joink::search
