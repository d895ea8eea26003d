#include "problem/search/compose.hpp"

#include <algorithm>
#include <cmath>

#include "problem/search/field_values.hpp"

namespace joink::problem {
namespace {

constexpr Number letters_per_token = 4;

// The parts of one case, or of the whole input, and how many tokens they may take.
struct Block {
  std::size_t first;
  std::size_t end;
  Number tokens;
};

// Writes the input from the top down. A function that returns false has met a dead end.
class Composer {
 public:
  Composer(const InputModel& model, const Composition& order, const Dictionary& dictionary,
           Random& random)
      : model_(model),
        layout_(model.layout()),
        pinned_(order.pinned),
        order_(order),
        random_(random),
        values_(model, order.rules, dictionary, random) {
    if (pinned_) values_.follow_bound(*pinned_, order.pinned_value);
  }

  std::optional<std::string> run() {
    if (!write_block({0, layout_.parts.size(), order_.tokens})) return std::nullopt;
    return join_text(text_);
  }

 private:
  Number length_of(const Count& count) const {
    return std::max<Number>(
        0, count.length_at(count.kind == Count::Kind::Fixed ? 0 : values_.latest(count.field)));
  }

  Number tokens_in(const std::vector<FieldId>& row) const {
    Number tokens = 0;
    for (const FieldId id : row) {
      const Field& field = layout_.fields[id];
      tokens += field.kind == Field::Kind::Word
                    ? std::max<Number>(0.5, length_of(field.letters) / letters_per_token)
                    : 1;
    }
    return tokens;
  }

  // How many tokens the parts would have with the counts as they stand.
  Number tokens_in(std::size_t first, std::size_t end) const {
    Number total = 0;
    for (std::size_t index = first; index < end; index += 1 + layout_.parts[index].case_parts) {
      const Part& part = layout_.parts[index];
      Number each = tokens_in(index + 1, index + 1 + part.case_parts);
      for (const LineShape& shape : part.shapes) {
        each = std::max(each, 0.5L + tokens_in(shape.head) + tokens_in(shape.tail) +
                                  length_of(shape.list_length) * tokens_in(shape.list));
      }
      total += length_of(part.repeats) * each;
    }
    return total;
  }

  // A count may be as large as leaves the block within its tokens, with later counts at their
  // least.
  std::optional<Number> draw_count(FieldId field, const Block& block, std::size_t index) {
    if (pinned_ == field) {
      pinned_.reset();
      return order_.pinned_value;
    }
    const Range range = values_.range_of(field, index);
    if (range.is_empty()) return std::nullopt;
    Range search{range.low,
                 std::max(range.low, std::min(range.high, letters_per_token * block.tokens))};
    if (!model_.facts(field).is_count) {
      search.high = std::max(range.low, std::min(search.high, std::ceil(block.tokens / 3)));
    }
    values_.set_latest(field, search.high);
    if (tokens_in(block.first, block.end) <= block.tokens) search.low = search.high;
    while (search.low < search.high) {
      const Number middle = std::ceil((search.low + search.high) / 2);
      values_.set_latest(field, middle);
      const bool fits = tokens_in(block.first, block.end) <= block.tokens;
      search = fits ? Range{middle, search.high} : Range{search.low, middle - 1};
    }
    // Beside a pinned count, the others may have to be as large as they can.
    const Number most = order_.pinned && random_.one_in(3)
                            ? std::max(search.low, std::min(order_.pinned_value, range.high))
                            : search.low;
    return values_.size(field, {range.low, most}, range);
  }

  // Draws the length if it is free.
  std::optional<std::size_t> settle(const Count& count, const Block& block) {
    if (count.kind == Count::Kind::Free) {
      values_.set_latest(count.field, draw_count(count.field, block, 0).value_or(1));
    }
    const Number length =
        count.length_at(count.kind == Count::Kind::Fixed ? 0 : values_.latest(count.field));
    if (length < 0 || length > most_made_up_bytes) return std::nullopt;
    return static_cast<std::size_t>(length);
  }

  bool write_block(const Block& block) {
    for (FieldId id = 0; id < layout_.fields.size(); ++id) {
      const std::size_t part = layout_.fields[id].part;
      if (part < block.first || part >= block.end || !model_.facts(id).is_count) continue;
      values_.set_latest(id, pinned_ == id
                                 ? order_.pinned_value
                                 : std::clamp<Number>(model_.facts(id).seen.low, 1, 1e9L));
    }
    for (std::size_t index = block.first; index < block.end;
         index += 1 + layout_.parts[index].case_parts) {
      if (!write_part(index, block)) return false;
    }
    return true;
  }

  bool write_part(std::size_t index, const Block& block) {
    const Part& part = layout_.parts[index];
    const std::optional<std::size_t> count = settle(part.repeats, block);
    if (!count ||
        !(part.is_cases() ? write_cases(index, *count, block) : write_lines(part, *count, block))) {
      return false;
    }
    if (part.terminator) text_.push_back(*part.terminator);
    return true;
  }

  bool write_cases(std::size_t index, std::size_t count, const Block& outer) {
    const Block block{index + 1, index + 1 + layout_.parts[index].case_parts,
                      outer.tokens / std::max<Number>(1, count)};
    const bool vary = count < 2000 && !random_.one_in(3);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t start = text_.size();
      for (int tries = 1; !write_block(block); ++tries) {
        if (tries == 10 || bytes_ > most_made_up_bytes) return false;
        text_.resize(start);
      }
      if (vary) values_.restyle();
    }
    return true;
  }

  bool write_lines(const Part& part, std::size_t count, const Block& block) {
    std::vector<const LineShape*>
        shapes;  // Each kind of query gets its own share, which may be none.
    for (const LineShape& shape : part.shapes) {
      const bool can_begin = part.is_once() || (values_.begin_sequence(shape.head, count) &&
                                                values_.begin_sequence(shape.tail, count));
      if (!can_begin) return false;
      shapes.insert(shapes.end(), random_.pick(std::array{0, 1, 1, 2, 2, 6}), &shape);
    }
    if (shapes.empty()) shapes.push_back(&part.shapes[random_.below(part.shapes.size())]);
    const std::size_t first = text_.size();
    std::set<std::pair<Number, Number>> edges;
    for (std::size_t i = 0; i < count; ++i) {
      const LineShape& shape = *random_.pick(shapes);
      Tokens& line = text_.emplace_back();
      if (shape.key) line.push_back(*shape.key);
      if (!write_row(shape.head, {i, count}, block, edges) || !write_list(shape, block) ||
          !write_row(shape.tail, {i, count}, block, edges)) {
        return false;
      }
      if (line.empty()) line.emplace_back();
    }
    if (count > 0 && !part.shapes.front().key) {
      finish_lines(part.shapes.front(), std::span(text_).subspan(first));
    }
    return true;
  }

  bool write_list(const LineShape& shape, const Block& block) {
    if (shape.list.empty()) return true;
    const std::optional<std::size_t> count = settle(shape.list_length, block);
    if (!count || !values_.begin_sequence(shape.list, *count)) return false;
    std::set<std::pair<Number, Number>> edges;
    for (std::size_t i = 0; i < *count; ++i) {
      if (!write_row(shape.list, {i, *count}, block, edges)) return false;
    }
    return true;
  }

  // Adds a token for each field to the last line. An early value can leave a later one no choice,
  // so the row is drawn again, and from the third try on without its styles.
  bool write_row(const std::vector<FieldId>& row, Position position, const Block& block,
                 std::set<std::pair<Number, Number>>& edges) {
    Tokens& line = text_.back();
    const std::size_t start = line.size();
    for (int tries = 0; tries < 20 && bytes_ <= most_made_up_bytes; ++tries) {
      const bool is_whole = std::ranges::all_of(row, [&](FieldId field) {
        return write_token(field, position, block, tries > 1) && is_new_edge(field, edges);
      });
      if (is_whole) return true;
      line.resize(start);
    }
    return false;
  }

  bool is_new_edge(FieldId head, std::set<std::pair<Number, Number>>& edges) const {
    const Rule* const distinct = values_.rule(head, Rule::Kind::DistinctPairs);
    if (distinct == nullptr || values_.rule(head, Rule::Kind::Connected) != nullptr) return true;
    std::pair ends(values_.latest(*distinct->other), values_.latest(head));
    if (ends.first > ends.second && values_.rule(head, Rule::Kind::DistinctEdges) != nullptr) {
      std::swap(ends.first, ends.second);
    }
    return edges.insert(ends).second;
  }

  bool write_token(FieldId id, Position position, const Block& block, bool plainly) {
    const Field& field = layout_.fields[id];
    std::optional<std::string> token;
    if (field.kind == Field::Kind::Word) {
      if (const auto length = settle(field.letters, block)) token = values_.word(id, *length);
    } else {
      const bool is_size =
          model_.facts(id).is_count || pinned_ == id ||
          (values_.is_bound(id) && model_.facts(id).decimals == 0 && !random_.one_in(4));
      const std::optional<Number> number =
          is_size ? draw_count(id, block, position.index) : values_.number(id, position, plainly);
      if (!number) return false;
      values_.set_latest(id, *number);
      token = model_.facts(id).token_for(*number);
    }
    if (!token) return false;
    bytes_ += token->size() + 1;
    text_.back().push_back(std::move(*token));
    return true;
  }

  // Some rules concern the lines of a part as a whole.
  void finish_lines(const LineShape& shape, std::span<Tokens> lines) {
    for (std::size_t column = 0; column < shape.head.size(); ++column) {
      for (const Rule* rule : values_.rules(shape.head[column])) {
        if (rule->kind != Rule::Kind::HasLetterOnce) continue;
        std::string& word = lines[random_.below(lines.size())][column];
        if (!word.empty()) word[random_.below(word.size())] = static_cast<char>(rule->constant);
      }
    }
    if (shape.list.size() != 1) return;
    const FieldId field = shape.list.front();
    const Rule* const diagonal = values_.rule(field, Rule::Kind::ConstantDiagonal);
    const bool is_symmetric = values_.rule(field, Rule::Kind::Symmetric) != nullptr;
    const std::size_t left = shape.head.size();
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (diagonal != nullptr) {
        lines[i][left + i] = model_.facts(field).token_for(diagonal->constant);
      }
      for (std::size_t j = 0; is_symmetric && j < i; ++j) lines[i][left + j] = lines[j][left + i];
    }
  }

  const InputModel& model_;
  const Layout& layout_;
  std::optional<FieldId> pinned_;
  const Composition& order_;
  Random& random_;
  FieldValues values_;
  Text text_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::optional<std::string> compose(const InputModel& model, const Composition& order,
                                   const Dictionary& dictionary, Random& random) {
  const bool is_large = std::max(order.tokens, order.pinned_value) > 10'000;
  for (int tries = is_large ? 8 : 25; tries > 0; --tries) {
    if (auto input = Composer(model, order, dictionary, random).run()) return input;
  }
  return std::nullopt;
}

}  // namespace joink::problem
