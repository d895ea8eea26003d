// The part of rules.hpp that lists the rules which a layout could have.
#include <algorithm>

#include "problem/model/rules.hpp"

namespace joink::problem {
namespace {

constexpr std::size_t largest_vocabulary = 40;
constexpr std::size_t widest_row_with_differences = 5;
constexpr double dormant = -1.5;

// Small examples obey many rules by chance. This says how likely a rule is to be a real constraint.
double confidence_at_first(const Layout& layout, const Rule& rule) {
  using enum Rule::Kind;
  const bool is_in_sequence = !layout.fields[rule.field].is_single;
  switch (rule.kind) {
    case AtMost:
    case AtLeast:
    case Differs:
      if (!rule.other || rule.other == rule.field) {
        return rule.kind == Differs && !rule.other ? dormant : 0;
      }
      if (!is_in_sequence && layout.counts_cases(*rule.other)) return 0;
      if (is_in_sequence && layout.fields[*rule.other].is_single) {
        return rule.constant == 0 ? 1.5 : 0.5;
      }
      return is_in_sequence ? 0.5 : 0.25;
    case AtLeastMinus:
    case Symmetric:
    case ConstantDiagonal:
    case Balanced:
    case IsNumeral:
    case Connected: return 1;
    case DistinctPairs:
    case DistinctEdges:
    case KnownLetters:
    case HasLetterOnce:
    case Among: return 0.5;
    case Distinct:
    case Acyclic:
    case KnownStart: return 0.25;
    case AtMostDifference:
    case IsNonzero:
    case IsPrime:
    case AddsUpTo:
    case FollowsRow:
    case DistinctRows:
    case Convex: return dormant;
    default: return 0;
  }
}

class RuleLister {
 public:
  RuleLister(const Layout& layout, const std::vector<Document>& examples)
      : layout_(layout), examples_(examples) {}

  std::vector<Rule> list() {
    for (const Part& part : layout_.parts) {
      for (const LineShape& shape : part.shapes) {
        add_row(shape.head);
        add_row(shape.list);
        add_row(shape.tail);
        const bool is_square =
            part.repeats.kind == Count::Kind::Given && part.repeats == shape.list_length;
        if (is_square && shape.list.size() == 1 && !shape.key) add_matrix(shape.list.front());
      }
    }
    for (Rule& rule : rules_) rule.confidence = confidence_at_first(layout_, rule);
    return std::move(rules_);
  }

 private:
  using enum Rule::Kind;

  // Each field is related to the single fields before it, and to the earlier fields of its own row.
  void add_row(const std::vector<FieldId>& row) {
    if (row.size() > 1 && !layout_.fields[row.back()].is_single) {
      rules_.push_back({DistinctRows, row.back(), {}, static_cast<Number>(row.size())});
    }
    std::vector<FieldId> neighbours;
    for (const FieldId id : row) {
      const Field& field = layout_.fields[id];
      if (!field.is_single) rules_.push_back({Distinct, id});
      if (field.kind == Field::Kind::Word) {
        add_word(id);
        continue;
      }
      for (const FieldId other : singles_) add_comparisons(id, other, field.is_single);
      for (const FieldId other : neighbours) add_comparisons(id, other, true);
      if (!neighbours.empty()) add_pair(id, neighbours.back());
      if (row.size() <= widest_row_with_differences) add_differences(id, neighbours);
      rules_.push_back({IsPrime, id});
      if (has_negative_values(id)) rules_.push_back({IsNonzero, id});
      if (field.is_single) {
        for (const Number remainder : {0, 1}) rules_.push_back({HasParity, id, {}, remainder});
      } else {
        add_sequence(id);
      }
      (field.is_single ? singles_ : neighbours).push_back(id);
    }
  }

  // A single field bounds a whole sequence only from above.
  void add_comparisons(FieldId id, FieldId other, bool are_alike) {
    for (const Number offset : {-1, 0}) rules_.push_back({AtMost, id, other, offset});
    if (!are_alike && has_negative_values(id)) rules_.push_back({AtLeastMinus, id, other});
    if (!are_alike) return;
    for (const Number offset : {0, 1}) rules_.push_back({AtLeast, id, other, offset});
    if (layout_.fields[id].is_single) rules_.push_back({AtLeast, id, other, -1});
    if (other != id) rules_.push_back({Differs, id, other});
  }

  // These bound a rank within a range, or a length that starts at some place.
  void add_differences(FieldId id, const std::vector<FieldId>& neighbours) {
    std::vector<FieldId> ends = singles_;
    ends.insert(ends.end(), neighbours.begin(), neighbours.end());
    for (const FieldId start : neighbours) {
      for (const FieldId end : ends) {
        if (end == start) continue;
        for (const Number offset : {-1, 0, 1}) {
          rules_.push_back({AtMostDifference, id, end, offset, start});
        }
      }
    }
  }

  void add_sequence(FieldId id) {
    add_comparisons(id, id, true);
    for (const Number offset : {-1, 0, 1}) rules_.push_back({AtMost, id, {}, offset});
    for (const Number offset : {0, 1}) rules_.push_back({Differs, id, {}, offset});
    for (const FieldId total : singles_) {
      if (!layout_.is_count(total)) rules_.push_back({AddsUpTo, id, total});
    }
    rules_.push_back({AtLeast, id, {}, 1});
    rules_.push_back({StartsWith, id, {}, first_value(id)});
  }

  // Two neighbours in a row may be an edge, an interval or a point.
  void add_pair(FieldId head, FieldId tail) {
    rules_.push_back({FollowsRow, tail, head});
    for (const Number turn : {1, -1}) rules_.push_back({Convex, head, tail, turn});
    rules_.push_back({DistinctPairs, head, tail});
    rules_.push_back({DistinctEdges, head, tail});
    rules_.push_back({Acyclic, head, tail});
    for (const FieldId vertices : singles_) rules_.push_back({Connected, head, tail, 0, vertices});
  }

  void add_matrix(FieldId id) {
    if (layout_.fields[id].kind != Field::Kind::Numeric) return;
    rules_.push_back({Symmetric, id});
    rules_.push_back({ConstantDiagonal, id, {}, first_value(id)});
  }

  void add_word(FieldId id) {
    std::set<std::string> words;
    std::set<std::string> starts;
    std::set<char> letters;
    for (const Document& example : examples_) {
      for (const Value& value : example.values[id]) {
        const std::string& word = example.token(value.place);
        if (words.size() <= largest_vocabulary) words.insert(word);
        if (!word.empty()) starts.insert(word.substr(0, 1));
        letters.insert(word.begin(), word.end());
      }
    }
    for (const FieldId other : words_) rules_.push_back({Among, id, other});
    words_.push_back(id);
    if (words.empty()) return;
    if (const Count& length = layout_.fields[id].letters; length.kind == Count::Kind::Free) {
      if (layout_.fields[length.field].is_single) singles_.push_back(length.field);
      rules_.push_back({IsNumeral, id});
      rules_.push_back({.kind = AmongWords, .field = id, .words = words});
      rules_.push_back({.kind = FitsPattern, .field = id, .words = words});
    }
    rules_.push_back(
        {.kind = KnownLetters, .field = id, .words = {{letters.begin(), letters.end()}}});
    rules_.push_back({.kind = KnownStart, .field = id, .words = starts});
    rules_.push_back({Balanced, id});
    if (letters.size() > 8) return;
    for (const char letter : letters) {
      rules_.push_back({HasLetterOnce, id, {}, static_cast<Number>(letter)});
    }
  }

  bool has_negative_values(FieldId id) const {
    return std::ranges::any_of(examples_, [&](const Document& example) {
      return std::ranges::any_of(example.values[id],
                                 [](const Value& value) { return value.number < 0; });
    });
  }

  Number first_value(FieldId id) const {
    const auto example = std::ranges::find_if(
        examples_, [&](const Document& one) { return !one.values[id].empty(); });
    return example == examples_.end() ? 0 : example->values[id].front().number;
  }

  const Layout& layout_;
  const std::vector<Document>& examples_;
  std::vector<FieldId> singles_;
  std::vector<FieldId> words_;
  std::vector<Rule> rules_;
};

}  // namespace

std::vector<Rule> possible_rules(const Layout& layout, const std::vector<Document>& examples) {
  return RuleLister(layout, examples).list();
}

}  // namespace joink::problem
