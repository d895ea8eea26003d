#include "search/document/outline.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/words.hpp"
#include "constraints/draw/beliefs.hpp"
#include "constraints/tree/reader.hpp"

namespace joink::search {
namespace {

using namespace constraints;

constexpr double least_share_of_extent = 1.0 / 100;

class Outliner : public Listener {
 public:
  Outliner(const Constraints& format, std::string_view input)
      : format_(format), input_(input), extents_(format.fields.size()) {
    for (NodeId id = 0; id < format.nodes.size(); ++id) {
      const Node& node = format.nodes[id];
      parts_.push_back({node.count.field(), format.enclosing(id, Node::Kind::Line).has_value(),
                        node.kind == Node::Kind::Field && format.is_count(node.field)});
    }
  }

  std::optional<Outline> read() {
    // Rules take memory, and are only needed to choose between alternatives.
    const bool has_choices = std::ranges::count(format_.nodes, Node::Kind::Choice, &Node::kind) > 0;
    RuleTracker rules(format_, format_.all_rules());
    reader_.emplace(Cursor(input_), has_choices ? &rules : nullptr, this);
    if (!reader_->read_all(format_)) return std::nullopt;
    for (FieldId field = 0; field < extents_.size(); ++field) begin_extent(field, {});
    std::ranges::stable_sort(outline_, std::greater(), &Extent::bytes);
    return std::move(outline_);
  }

  void on_token(NodeId id, std::string_view token, const Values& /*values*/) override {
    const Node& node = format_.nodes[id];
    if (node.kind != Node::Kind::Field) return;
    const std::size_t first = token.data() - input_.data();
    if (format_.fields[node.field].kind == Field::Kind::Word) {
      if (Extent* const extent = extent_for(id, token.size())) {
        add(*extent, token.size(), false, [first](std::size_t letter) { return first + letter; });
      }
    } else if (parts_[id].is_count) {
      begin_extent(node.field, {.numerals = {{first, first + token.size()}},
                                .count = parse_number<std::size_t>(token).value_or(0)});
    }
  }

  void on_repeat(NodeId repeat) override {
    open_.push_back({parts_[repeat].is_in_line, {}});
    on_element_end();
  }

  void on_element_end() override {
    cli::throw_if_interrupted();
    const Cursor::Mark& mark = reader_->cursor().mark();
    const bool is_before_blank = open_.back().is_in_line && mark.offset > mark.line_offset;
    open_.back().starts.push_back(
        static_cast<std::uint32_t>(mark.offset + (is_before_blank ? 1 : 0)));
  }

  void on_repeat_end(NodeId repeat, std::size_t size) override {
    if (Extent* const extent = extent_for(repeat, size)) {
      add(*extent, size, open_.back().is_in_line,
          [starts = std::move(open_.back().starts)](std::size_t i) { return starts[i]; });
    }
    open_.pop_back();
  }

  bool excuses(const Rule& /*broken*/) override { return true; }

 private:
  struct Part {
    std::optional<FieldId> counter;
    bool is_in_line;
    bool is_count;
  };

  struct OpenRepeat {
    bool is_in_line;
    std::vector<std::uint32_t> starts;
  };

  void begin_extent(FieldId field, Extent next) {
    Extent ended = std::exchange(extents_[field], std::move(next));
    if (is_worth_cutting(ended, input_.size())) outline_.push_back(std::move(ended));
  }

  Extent* extent_for(NodeId counted, std::size_t size) {
    const std::optional<FieldId> counter = parts_[counted].counter;
    if (!counter) return nullptr;
    if (format_.nodes[counted].count.is_free) begin_extent(*counter, {.count = size});
    Extent& extent = extents_[*counter];
    return extent.count > 0 && extent.strands.size() <= most_strands ? &extent : nullptr;
  }

  // Of 2n elements, two go together.
  static void add(Extent& extent, std::size_t size, bool is_in_line, auto start_of) {
    const std::size_t factor = std::max<std::size_t>((size + extent.count / 2) / extent.count, 1);
    extent.strands.push_back(
        {size / factor, is_in_line,
         [factor, start_of = std::move(start_of)](std::size_t i) { return start_of(i * factor); }});
  }

  const Constraints& format_;
  std::string_view input_;
  std::optional<Reader> reader_;
  std::vector<Part> parts_;      // Each node has one.
  std::vector<Extent> extents_;  // Each field has one, for its latest value.
  std::vector<OpenRepeat> open_;
  Outline outline_;
};

std::vector<Stretch> gaps_between(const std::vector<Stretch>& kept, std::size_t size) {
  std::vector<Stretch> gaps;
  std::size_t reached = 0;
  for (const Stretch& piece : kept) {
    if (reached < piece.first) gaps.push_back({reached, piece.first});
    reached = piece.end;
  }
  if (reached < size) gaps.push_back({reached, size});
  return gaps;
}

}  // namespace

std::size_t Extent::size() const {
  return strands.empty() ? 0 : std::ranges::min_element(strands, {}, &Strand::size)->size;
}

std::size_t Extent::bytes() const {
  std::size_t sum = 0;
  for (const Strand& strand : strands) sum += strand.start_of(strand.size) - strand.start_of(0);
  return sum;
}

bool is_worth_cutting(const Extent& extent, std::size_t input_bytes) {
  return extent.size() > 1 && extent.strands.size() <= most_strands &&
         static_cast<double>(extent.bytes()) >=
             least_share_of_extent * static_cast<double>(input_bytes);
}

std::optional<Outline> read_outline(const Constraints& format, std::string_view input) {
  std::string store;
  return Outliner(format, with_last_line_ended(input, store)).read();
}

std::string cut(std::string_view input, const Extent& extent, const std::vector<Stretch>& kept) {
  const std::size_t size = extent.size();
  std::size_t count = extent.count;
  std::vector<std::pair<Stretch, std::string>> edits;
  for (const Stretch& gap : gaps_between(kept, size)) {
    count -= gap.size();
    for (const Strand& strand : extent.strands) {
      // The last items of a line take the blank before them, and leave the line feed.
      const std::size_t shift = strand.is_in_line && gap.end == size ? 1 : 0;
      const std::size_t spared = strand.size - size;
      edits.push_back(
          {{strand.start_of(spared + gap.first) - shift, strand.start_of(spared + gap.end) - shift},
           ""});
    }
  }
  for (const Stretch& numeral : extent.numerals) edits.emplace_back(numeral, std::to_string(count));
  std::ranges::sort(edits, {}, [](const auto& edit) { return edit.first.first; });

  // The deleted columns of a square grid overlap its deleted rows.
  std::string smaller;
  smaller.reserve(input.size());
  std::size_t reached = 0;
  for (const auto& [bytes, replacement] : edits) {
    if (bytes.first >= reached) {
      smaller.append(input.substr(reached, bytes.first - reached)).append(replacement);
    }
    reached = std::clamp(bytes.end, reached, input.size());
  }
  return std::move(smaller.append(input.substr(reached)));
}

}  // namespace joink::search
