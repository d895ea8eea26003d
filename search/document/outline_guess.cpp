#include "search/document/outline_guess.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <ranges>
#include <set>
#include <span>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/words.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_counts_in_line = 6;
constexpr std::size_t most_counts_in_scope = 8;
constexpr std::size_t most_counts_before_list = 2;
constexpr std::size_t most_tokens_of_item = 4;
constexpr std::size_t least_long_sequence = 16;
constexpr std::size_t most_layouts = 2;
constexpr std::size_t most_partial_layouts = 2000;
constexpr std::size_t most_pairings = 9;
constexpr std::size_t most_fixed_lines_of_case = 6;
constexpr std::size_t most_counts_of_case = 3;
constexpr std::size_t most_uncounted_lines = 8;
constexpr std::size_t bytes_per_stride = 128;

// With a fixed length and a narrow sum, the compiler counts many bytes at once.
std::uint8_t blanks_in(const char* stride) {
  std::uint8_t blanks = 0;
  for (std::size_t i = 0; i < bytes_per_stride; ++i) {
    blanks = static_cast<std::uint8_t>(blanks + (stride[i] == ' ' ? 1 : 0));
  }
  return blanks;
}

struct Numeral {
  Stretch bytes;
  std::size_t value = 0;  // It is 0 for a token that is no count.
};

class RawLines {
 public:
  explicit RawLines(std::string_view input) : input_(input) {
    starts_.reserve(std::ranges::count(input, '\n') + 2);
    for (std::size_t at = 0; at < input.size();) {
      at = std::min(input.find('\n', at), input.size()) + 1;
      starts_.push_back(static_cast<std::uint32_t>(at));
    }
  }

  std::size_t size() const { return starts_.size() - 1; }
  std::size_t start(std::size_t line) const { return starts_[line]; }
  std::string_view text(std::size_t line) const {
    return input_.substr(start(line), start(line + 1) - start(line) - 1);
  }

  // The first few tokens of the line.
  std::vector<Numeral> numerals(std::size_t line) const {
    std::vector<Numeral> found;
    const std::string_view all = text(line);
    for (std::size_t at = 0; at < all.size() && found.size() < most_counts_in_line;) {
      const std::string_view token = all.substr(at, all.find(' ', at) - at);
      found.push_back({{start(line) + at, start(line) + at + token.size()},
                       parse_number<std::uint32_t>(token).value_or(0)});
      at += token.size() + 1;
    }
    return found;
  }

  // The number of tokens. A blank at the end of the line starts none.
  std::size_t width(std::size_t line) {
    const auto [known, is_new] = widths_.try_emplace(line);
    if (is_new) known->second = std::ranges::count(trim(text(line)), ' ') + 1;
    return known->second;
  }

  std::size_t start_of_token(std::size_t line, std::size_t token) const {
    const std::string_view all = text(line);
    std::size_t at = 0;
    for (; token > bytes_per_stride && at + bytes_per_stride < all.size(); at += bytes_per_stride) {
      token -= blanks_in(all.data() + at);
    }
    for (; token > 0 && at < all.size(); ++at) token -= all[at] == ' ' ? 1 : 0;
    return start(line) + (token > 0 ? at + 1 : at);
  }

 private:
  std::string_view input_;
  std::vector<std::uint32_t> starts_ = {0};
  std::map<std::size_t, std::size_t> widths_;
};

// One line by itself, or the rows that a count counts.
struct LayoutPart {
  std::size_t line = 0;
  std::size_t rows = 1;
  std::size_t count = 0;  // It is 0 for a line by itself.
};

using Layout = std::vector<LayoutPart>;
using Strands = std::vector<Strand>;

class OutlineGuesser {
 public:
  explicit OutlineGuesser(std::string_view input)
      : bytes_(input.size()), lines_(std::make_shared<RawLines>(input)) {}

  Outline run() {
    if (lines_->size() == 0) return {};
    add_cases();
    for (const Layout& layout : layouts()) {
      const auto known = std::ssize(outline_);
      add_counted(layout);
      std::stable_sort(outline_.begin() + known, outline_.end(),
                       [](const Extent& a, const Extent& b) { return a.bytes() > b.bytes(); });
    }
    add_uncounted();
    return std::move(outline_);
  }

 private:
  // Two layouts mostly agree, and an extent is known by where its parts begin.
  void add(Extent extent) {
    if (!is_worth_cutting(extent, bytes_)) return;
    std::vector<std::size_t> places;
    places.reserve(extent.numerals.size() + extent.strands.size());
    for (const Stretch& numeral : extent.numerals) places.push_back(numeral.first);
    for (const Strand& strand : extent.strands) places.push_back(strand.start_of(1));
    if (known_.insert(std::move(places)).second) outline_.push_back(std::move(extent));
  }

  Strand rows_from(std::size_t line, std::size_t size, std::size_t lines_each) const {
    return {size, false, [lines = lines_, line, lines_each](std::size_t row) {
              return lines->start(line + row * lines_each);
            }};
  }

  // Each case has so many lines, and as many more as the chosen numbers of one of its lines say.
  // Returns where the cases start, if they end with the input.
  std::vector<std::uint32_t> walk_cases(std::size_t cases, std::size_t fixed_lines,
                                        std::size_t header, unsigned chosen) const {
    cli::throw_if_interrupted();
    std::vector<std::uint32_t> starts;
    const std::size_t width = lines_->numerals(1 + header).size();
    std::size_t line = 1;
    while (starts.size() < cases && line + header < lines_->size() && chosen >> width == 0) {
      starts.push_back(static_cast<std::uint32_t>(lines_->start(line)));
      const std::vector<Numeral> numerals = lines_->numerals(line + header);
      if (numerals.size() != width) return {};
      line += fixed_lines;
      for (std::size_t i = 0; i < width; ++i) line += (chosen >> i & 1U) * numerals[i].value;
    }
    if (starts.size() < cases || line != lines_->size()) return {};
    starts.push_back(static_cast<std::uint32_t>(lines_->start(line)));
    return starts;
  }

  void add_cases() {
    const std::vector<Numeral> first = lines_->numerals(0);
    const std::size_t cases = first.empty() ? 0 : first.front().value;
    const std::size_t rest = lines_->size() - 1;
    if (cases < 2 || rest <= cases) return;
    const auto add_strand = [&](Strand strand) { add({{first.front().bytes}, cases, {strand}}); };
    for (std::size_t fixed = 0; fixed <= most_fixed_lines_of_case; ++fixed) {
      if (fixed * cases == rest) break;
      for (std::size_t header = 0; header < std::min(std::max<std::size_t>(fixed, 1), rest);
           ++header) {
        for (unsigned chosen = 1; chosen < 1U << most_counts_of_case; ++chosen) {
          std::vector<std::uint32_t> starts = walk_cases(cases, fixed, header, chosen);
          if (starts.empty()) continue;
          add_strand({cases, false, [starts = std::move(starts)](auto i) { return starts[i]; }});
          return;
        }
      }
    }
    if (rest % cases == 0) add_strand(rows_from(1, cases, rest / cases));
  }

  // The latest numbers on short lines that stand by themselves.
  std::set<std::size_t> scope_of(const Layout& layout) const {
    std::set<std::size_t> scope;
    for (const LayoutPart& part : layout | std::views::reverse) {
      if (part.count > 0 || lines_->width(part.line) > most_counts_in_line) continue;
      for (const Numeral& numeral : lines_->numerals(part.line)) {
        if (numeral.value > 1 && scope.size() < most_counts_in_scope) scope.insert(numeral.value);
      }
    }
    return scope;
  }

  // The best ways to divide all the lines into parts. Few parts are better, and so are rows of
  // which the first is about as wide as the last.
  std::vector<Layout> layouts() const {
    std::vector<Layout> whole;
    std::multimap<double, Layout> queue = {{0, {}}};
    for (std::size_t step = 0;
         step < most_partial_layouts && !queue.empty() && whole.size() < most_layouts; ++step) {
      auto next = queue.extract(queue.begin());
      const Layout& layout = next.mapped();
      const std::size_t line = layout.empty() ? 0 : layout.back().line + layout.back().rows;
      const auto extend = [&](std::size_t rows, std::size_t count) {
        if (line + rows > lines_->size()) return;
        const double unevenness = std::log(static_cast<double>(lines_->width(line)) /
                                           static_cast<double>(lines_->width(line + rows - 1)));
        queue.emplace(next.key() + 1 + std::abs(unevenness), layout)
            ->second.push_back({line, rows, count});
      };
      if (line == lines_->size()) whole.push_back(layout);
      for (const std::size_t count : scope_of(layout)) {
        for (const std::size_t rows : {count, count - 1, 2 * count}) extend(rows, count);
      }
      extend(1, 0);
    }
    return whole;
  }

  // The list or the words on this line that the count may count. A list stands last on its line.
  void add_strands_in(std::size_t line, std::size_t count, Strands& strands) const {
    if (count < least_long_sequence) return;
    const std::size_t width = lines_->width(line);
    const std::size_t stride = std::max<std::size_t>(width / count, 1);
    if (width + 1 >= count && width <= stride * count + most_counts_before_list &&
        stride <= most_tokens_of_item) {
      const std::size_t size = std::min(count, width);
      strands.push_back(
          {size, true, [lines = lines_, line, stride, first = width - size * stride](auto item) {
             return lines->start_of_token(line, first + item * stride);
           }});
      return;
    }
    for (const Numeral& word : lines_->numerals(line)) {
      if (word.bytes.size() != count) continue;
      strands.push_back({count, false, [first = word.bytes.first](auto i) { return first + i; }});
    }
  }

  // A grid's rows are one group, and its columns another.
  void add_groups_in(const LayoutPart& part, std::size_t count,
                     std::vector<Strands>& groups) const {
    if (part.count == count) {
      const std::size_t lines_each = part.rows > count ? 2 : 1;
      groups.push_back({rows_from(part.line, part.rows / lines_each, lines_each)});
    }
    Strands columns;
    for (std::size_t row = 0; row < part.rows && part.rows <= most_strands; ++row) {
      add_strands_in(part.line + row, count, columns);
      if (columns.size() <= row) return;
    }
    if (!columns.empty()) groups.push_back(std::move(columns));
  }

  // Equal counts are lowered together, and then each is tried with each group of strands.
  void add_counted(const Layout& layout) {
    std::map<std::size_t, std::vector<Stretch>> numerals_by_value;
    for (const LayoutPart& part : layout) {
      if (part.count > 0) continue;
      const std::size_t width = lines_->width(part.line);
      std::size_t tokens_after = width;
      for (const auto& [bytes, value] : lines_->numerals(part.line)) {
        --tokens_after;
        if (value > 1 && (width <= most_counts_in_line ||
                          (width - tokens_after <= most_counts_before_list &&
                           value <= tokens_after && tokens_after % value <= 1))) {
          numerals_by_value[value].push_back(bytes);
        }
      }
    }
    for (const auto& [count, numerals] : numerals_by_value) {
      std::vector<Strands> groups;
      for (const LayoutPart& part : layout) add_groups_in(part, count, groups);
      Extent together{numerals, count};
      for (const Strands& group : groups) {
        together.strands.insert(together.strands.end(), group.begin(), group.end());
      }
      add(std::move(together));
      if (numerals.size() < 2 || numerals.size() * groups.size() > most_pairings) continue;
      for (const Stretch& numeral : numerals) {
        for (const Strands& group : groups) add({{numeral}, count, group});
      }
    }
  }

  // The first and the last line may differ from the others, as a terminator does.
  void add_uncounted() {
    const std::size_t size = lines_->size();
    if (size > most_uncounted_lines) add({{}, size - 2, {rows_from(1, size - 2, 1)}});
    const std::size_t first_lines = std::min(size, most_uncounted_lines);
    for (std::size_t line = 0; line < first_lines; ++line) {
      std::size_t length = lines_->width(line);
      for (const Numeral& word : lines_->numerals(line)) {
        length = std::max(length, word.bytes.size());
      }
      Extent extent{.count = length};
      for (std::size_t other = 0; other < first_lines; ++other) {
        add_strands_in(other, length, extent.strands);
      }
      add(std::move(extent));
    }
  }

  std::size_t bytes_;
  std::shared_ptr<RawLines> lines_;  // The strands share it.
  std::set<std::vector<std::size_t>> known_;
  Outline outline_;
};

}  // namespace

Outline guess_outline(std::string_view input) { return OutlineGuesser(input).run(); }

// Each extent gets a size of its own, so that it stays clear which count counts what.
std::string miniature_of(std::string input) {
  for (const std::size_t size : {31, 37, 41, 47, 53}) {
    const Outline outline = guess_outline(input);
    const auto large =
        std::ranges::find_if(outline, [&](const Extent& one) { return one.size() > 2 * size; });
    if (large == outline.end()) break;
    input = cut(input, *large, {{0, size}});
  }
  return input;
}

}  // namespace joink::search
