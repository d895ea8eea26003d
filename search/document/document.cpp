#include "search/document/document.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "constraints/draw/beliefs.hpp"
#include "constraints/tree/reader.hpp"

namespace joink::search {
namespace {

constexpr int largest_factor = 16;
constexpr int largest_exponent = 64;

// The formula that gives the same lengths as the count, at a few values of its field.
std::optional<Formula> formula_of(const Constraints& format, const Count& count, FieldId counter) {
  Values values;
  format.make_room_in(values);
  const auto length_at = [&](int value) {
    values.latest[counter].number = value;
    return count.length.number(values).approximately();
  };
  const Number step = length_at(6) - length_at(5);
  const Number rest = length_at(5) - 5 * step;
  if (length_at(5) == 32 && length_at(9) == 512) return Formula{.is_power_of_two = true};
  if (std::isnan(rest) || step < 1 || step > largest_factor || std::abs(rest) > largest_factor) {
    return std::nullopt;
  }
  const Formula linear{static_cast<int>(step), static_cast<int>(rest)};
  return length_at(9) == linear.length_at(9) ? std::optional(linear) : std::nullopt;
}

class Recorder : public Listener {
 public:
  explicit Recorder(const Constraints& format) : format_(format) {
    document_.text.emplace_back();
    document_.values.resize(format.fields.size());
    for (NodeId id = 0; id < format.nodes.size(); ++id) blanks_.push_back(blank_sequence(id));
  }

  Document finish() {
    document_.text.pop_back();
    return std::move(document_);
  }

  void on_token(NodeId id, std::string_view token, const Values& values) override {
    const Node& node = format_.nodes[id];
    if (node.kind == Node::Kind::Field) {
      const bool is_word = format_.fields[node.field].kind == Field::Kind::Word;
      Value value{here(), is_word ? 0 : values.latest[node.field].number.approximately()};
      if (!open_.empty() && !open_.back().is_cases) {
        value.sequence = open_.back().sequence;
        value.index = document_.sequences[*value.sequence].size;
      }
      document_.values[node.field].push_back(value);
      if (is_word) end_sequence(begin_sequence(id), token.size());
    }
    document_.text.back().emplace_back(token);
  }

  void on_line_end() override {
    if (document_.text.back().empty()) document_.text.back().emplace_back();
    document_.text.emplace_back();
  }

  void on_repeat(NodeId repeat) override {
    open_.push_back({begin_sequence(repeat), format_.is_cases(repeat)});
  }

  void on_element_end() override {
    Sequence& sequence = document_.sequences[open_.back().sequence];
    ++sequence.size;
    if (sequence.unit == Sequence::Unit::Lines) sequence.line_starts.push_back(here().line);
  }

  void on_repeat_end(NodeId /*repeat*/, std::size_t size) override {
    end_sequence(open_.back().sequence, size);
    open_.pop_back();
  }

  bool excuses(const Rule& /*broken*/) override { return true; }

 private:
  struct OpenRepeat {
    std::size_t sequence;
    bool is_cases;
  };

  Place here() const { return {document_.text.size() - 1, document_.text.back().size()}; }

  Sequence blank_sequence(NodeId id) const {
    const Node& node = format_.nodes[id];
    Sequence sequence{.unit = Sequence::Unit::Letters, .is_free = node.count.is_free};
    if (node.kind == Node::Kind::Repeat) {
      sequence.unit =
          format_.enclosing(id, Node::Kind::Line) ? Sequence::Unit::Items : Sequence::Unit::Lines;
      sequence.stride =
          std::max<std::size_t>(format_.nodes[node.children.front()].children.size(), 1);
    }
    const std::optional<FieldId> counter = node.count.field();
    if (const auto formula = counter ? formula_of(format_, node.count, *counter) : std::nullopt) {
      sequence.counter = counter;
      sequence.formula = *formula;
    }
    return sequence;
  }

  std::size_t begin_sequence(NodeId id) {
    Sequence& sequence = document_.sequences.emplace_back(blanks_[id]);
    sequence.first = here();
    if (sequence.unit == Sequence::Unit::Lines) sequence.line_starts = {here().line};
    return document_.sequences.size() - 1;
  }

  void end_sequence(std::size_t index, std::size_t size) {
    Sequence& sequence = document_.sequences[index];
    sequence.size = size;
    if (sequence.is_free) {
      document_.values[*sequence.counter].push_back({sequence.first, static_cast<Number>(size)});
    }
  }

  const Constraints& format_;
  std::vector<Sequence> blanks_;  // Each node has one, from which its sequences are copied.
  std::vector<OpenRepeat> open_;
  Document document_;
};

}  // namespace

Number Formula::length_at(Number count) const {
  return is_power_of_two ? std::exp2(std::min<Number>(count, largest_exponent))
                         : factor * count + offset;
}

Expression Formula::of(FieldId count) const {
  if (is_power_of_two) return combined(Expression::Kind::Power, constant(2), value_of(count));
  return plus(factor == 1 ? value_of(count)
                          : combined(Expression::Kind::Product, constant(factor), value_of(count)),
              offset);
}

const Value* Document::value_before(FieldId field, Place place) const {
  const auto after = std::ranges::lower_bound(values[field], place, {}, &Value::place);
  return after == values[field].begin() ? nullptr : &*(after - 1);
}

std::vector<std::span<const Value>> Document::columns(FieldId field) const {
  std::vector<std::span<const Value>> runs;
  for (auto first = values[field].begin(), end = values[field].end(); first != end;) {
    const auto last = std::find_if(first + 1, end, [&](const Value& value) {
      return !value.sequence || value.sequence != first->sequence;
    });
    runs.emplace_back(std::exchange(first, last), last);
  }
  return runs;
}

std::optional<Document> read_document(const Constraints& format, std::string_view input) {
  Recorder recorder(format);
  RuleTracker rules(format, format.all_rules());
  std::string store;
  Reader reader(Cursor(with_last_line_ended(input, store)), format.rules.empty() ? nullptr : &rules,
                &recorder);
  return reader.read_all(format) ? std::optional(recorder.finish()) : std::nullopt;
}

}  // namespace joink::search
