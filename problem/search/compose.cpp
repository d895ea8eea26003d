#include "problem/search/compose.hpp"

#include <algorithm>
#include <cmath>

#include "problem/search/query_mix.hpp"
#include "problem/search/sizes.hpp"

namespace joink::problem {
namespace {

// What the rows of one sequence have had so far, where that must not come again.
struct Taken {
  std::set<std::pair<Number, Number>> edges;
  std::set<Tokens> rows;
};

// Rules can force an input far past its tokens, as when each count must exceed the one before.
std::size_t most_bytes_for(const Composition& order) {
  if (order.pinned) return most_made_up_bytes;
  return std::min(most_made_up_bytes, static_cast<std::size_t>(200'000 + 30 * order.tokens));
}

// Writes the input from the top down. A function that returns false has met a dead end.
class Composer {
 public:
  Composer(const InputModel& model, const Composition& order, const Dictionary& dictionary,
           Random& random)
      : model_(model),
        layout_(model.layout()),
        order_(order),
        random_(random),
        values_(model, order.rules, dictionary, random),
        sizes_(model, order, values_, random),
        places_(layout_.fields.size()) {
    if (order.pinned) values_.follow_bound(*order.pinned, order.pinned_value);
    if (order.style_seed) {
      Random styles({*order.style_seed});
      restyle(styles);
    } else {
      restyle(random);
    }
  }

  std::optional<std::string> run() {
    if (!write_block({0, layout_.parts.size(), order_.tokens}) && !has_ended_) return std::nullopt;
    return join_text(text_);
  }

  std::size_t bytes_written() const { return bytes_; }

 private:
  void restyle(Random& styles) {
    values_.restyle(styles);
    mixes_.clear();
    for (const Part& part : layout_.parts) {
      mixes_.emplace_back(std::max<std::size_t>(part.shapes.size(), 1), styles);
    }
  }

  // Draws the length if it is free.
  std::optional<std::size_t> settle(const Count& count, const Block& block) {
    if (count.kind == Count::Kind::Free) {
      values_.set_latest(count.field, sizes_.draw(count.field, block, 0).value_or(1));
    }
    const Number length =
        count.length_at(count.kind == Count::Kind::Fixed ? 0 : values_.latest(count.field));
    if (length < 0 || length > most_bytes_) return std::nullopt;
    return static_cast<std::size_t>(length);
  }

  bool write_block(const Block& block) {
    sizes_.begin(block);
    for (std::size_t index = block.first; index < block.end;
         index += 1 + layout_.parts[index].case_parts) {
      if (!write_part(index, block)) return false;
    }
    return true;
  }

  bool write_part(std::size_t index, const Block& block) {
    const Part& part = layout_.parts[index];
    const std::optional<std::size_t> count = settle(part.repeats, block);
    if (!count || !(part.is_cases() ? write_cases(index, *count, block)
                                    : write_lines(index, *count, block))) {
      return false;
    }
    if (part.terminator) text_.push_back(*part.terminator);
    return true;
  }

  bool write_cases(std::size_t index, std::size_t count, const Block& outer) {
    const Block block{index + 1, index + 1 + layout_.parts[index].case_parts,
                      outer.tokens / std::max<Number>(1, count),
                      random_.one_in(4) ? 1 : outer.sharers * std::max<Number>(1, count)};
    const bool vary = !order_.style_seed && count < 2000 && !random_.one_in(3);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t start = text_.size();
      for (int tries = 1; !write_block(block); ++tries) {
        if (tries == 10 || has_ended_ || bytes_ > most_bytes_) return false;
        text_.resize(start);
      }
      if (vary) restyle(random_);
    }
    return true;
  }

  bool write_lines(std::size_t index, std::size_t count, const Block& block) {
    const Part& part = layout_.parts[index];
    for (const LineShape& shape : part.shapes) {
      const bool can_begin = part.is_once() || (values_.begin_sequence(shape.head, count) &&
                                                values_.begin_sequence(shape.tail, count));
      if (!can_begin) return false;
    }
    const std::size_t first = text_.size();
    Taken taken;
    for (std::size_t i = 0; i < count; ++i) {
      const QueryMix::Query query =
          part.shapes.size() > 1 ? mixes_[index].draw(i, count, random_) : QueryMix::Query{0};
      if (!write_line(part.shapes[query.kind], {i, count}, block, taken)) return false;
      if (query.echoed) echo(text_[first + *query.echoed], part.shapes[query.kind]);
    }
    if (count > 0 && !part.shapes.front().key) {
      finish_lines(part.shapes.front(), std::span(text_).subspan(first));
    }
    return true;
  }

  bool write_line(const LineShape& shape, Position position, const Block& block, Taken& taken) {
    Tokens& line = text_.emplace_back();
    if (shape.key) line.push_back(*shape.key);
    if (!write_row(shape.head, position, block, taken)) return false;
    has_ended_ = order_.ends_at_pinned && !sizes_.awaits_pinned();
    if (has_ended_ || !write_list(shape, block) || !write_row(shape.tail, position, block, taken)) {
      return false;
    }
    if (line.empty()) line.emplace_back();
    return true;
  }

  // Gives the last line the values of an earlier query, as far as they suit its fields.
  void echo(const Tokens& earlier, const LineShape& shape) {
    for (std::size_t i = 0; i < shape.head.size() && i + 1 < earlier.size(); ++i) {
      const FieldId id = shape.head[i];
      const std::optional<Number> number = number_of(earlier[i + 1]);
      const bool suits = layout_.fields[id].kind == Field::Kind::Word ||
                         (number && !model_.facts(id).is_count &&
                          !values_.within_bounds(id, {*number, *number}).is_empty());
      if (!suits) return;
      text_.back()[i + 1] = earlier[i + 1];
    }
  }

  bool write_list(const LineShape& shape, const Block& block) {
    if (shape.list.empty()) return true;
    const std::optional<std::size_t> count = settle(shape.list_length, block);
    if (!count || !values_.begin_sequence(shape.list, *count)) return false;
    Taken taken;
    for (std::size_t i = 0; i < *count; ++i) {
      if (!write_row(shape.list, {i, *count}, block, taken)) return false;
    }
    return true;
  }

  // Adds a token for each field to the last line. An early value can leave a later one no choice,
  // so the row is drawn again, and from the third try on without its styles.
  bool write_row(const std::vector<FieldId>& row, Position position, const Block& block,
                 Taken& taken) {
    Tokens& line = text_.back();
    const std::size_t start = line.size();
    for (int tries = 0; tries < 20 && bytes_ <= most_bytes_; ++tries) {
      const bool is_whole = std::ranges::all_of(row, [&](FieldId field) {
        return write_token(field, position, block, tries > 1) && is_new_edge(field, taken);
      });
      const bool must_differ =
          !row.empty() && values_.rule(row.back(), Rule::Kind::DistinctRows) != nullptr;
      if (is_whole &&
          (!must_differ || taken.rows.emplace(line.end() - std::ssize(row), line.end()).second)) {
        for (const FieldId field : row) add_to_total(field, position.index);
        return true;
      }
      line.resize(start);
    }
    return false;
  }

  // A total stands before its parts, and is rewritten as they come.
  void add_to_total(FieldId field, std::size_t index) {
    const Rule* const sum = values_.rule(field, Rule::Kind::AddsUpTo);
    if (sum == nullptr) return;
    const Place place = places_[*sum->other];
    std::string& total = text_[place.line][place.column];
    const Number before = index == 0 ? 0 : number_of(total).value_or(0);
    total = model_.facts(*sum->other).token_for(before + values_.latest(field));
  }

  bool is_new_edge(FieldId head, Taken& taken) const {
    const Rule* const distinct = values_.rule(head, Rule::Kind::DistinctPairs);
    if (distinct == nullptr || values_.rule(head, Rule::Kind::Connected) != nullptr) return true;
    std::pair ends(values_.latest(*distinct->other), values_.latest(head));
    if (ends.first > ends.second && values_.rule(head, Rule::Kind::DistinctEdges) != nullptr) {
      std::swap(ends.first, ends.second);
    }
    return taken.edges.insert(ends).second;
  }

  bool write_token(FieldId id, Position position, const Block& block, bool plainly) {
    const Field& field = layout_.fields[id];
    std::optional<std::string> token;
    if (field.kind == Field::Kind::Word) {
      if (const auto length = settle(field.letters, block)) token = values_.word(id, *length);
    } else {
      const bool is_size =
          model_.facts(id).is_count || (order_.pinned == id && sizes_.awaits_pinned()) ||
          (values_.is_bound(id) && model_.facts(id).decimals == 0 && !random_.one_in(4));
      const std::optional<Number> number =
          is_size ? sizes_.draw(id, block, position.index) : values_.number(id, position, plainly);
      if (!number) return false;
      values_.set_latest(id, *number);
      token = model_.facts(id).token_for(*number);
    }
    if (!token) return false;
    bytes_ += token->size() + 1;
    places_[id] = {text_.size() - 1, text_.back().size()};
    text_.back().push_back(std::move(*token));
    return true;
  }

  // Some rules concern the lines of a part as a whole.
  void finish_lines(const LineShape& shape, std::span<Tokens> lines) {
    for (std::size_t column = 0; column < shape.head.size(); ++column) {
      for (const Rule* rule : values_.rules(shape.head[column])) {
        if (rule->kind != Rule::Kind::HasLetterOnce) continue;
        const auto letter = static_cast<char>(rule->constant);
        const auto has_it = [&](const Tokens& line) {
          return line[column].find(letter) != std::string::npos;
        };
        if (std::ranges::any_of(lines, has_it)) continue;
        std::string& word = lines[random_.below(lines.size())][column];
        if (!word.empty()) word[random_.below(word.size())] = letter;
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
  const Composition& order_;
  Random& random_;
  FieldValues values_;
  Sizes sizes_;
  std::vector<QueryMix> mixes_;  // Each part has one.
  Text text_;
  std::vector<Place> places_;  // The latest value of each field stands here.
  std::size_t bytes_ = 0;
  std::size_t most_bytes_ = most_bytes_for(order_);
  bool has_ended_ = false;
};

}  // namespace

std::optional<std::string> compose(const InputModel& model, const Composition& order,
                                   const Dictionary& dictionary, Random& random) {
  constexpr std::size_t most_wasted_bytes = 2'000'000;
  for (std::size_t tries = 0, wasted = 0; tries < 25 && wasted < most_wasted_bytes; ++tries) {
    Composer composer(model, order, dictionary, random);
    if (auto input = composer.run()) return input;
    wasted += composer.bytes_written() + static_cast<std::size_t>(order.tokens);
  }
  return std::nullopt;
}

}  // namespace joink::problem
