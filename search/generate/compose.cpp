#include "search/generate/compose.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "common/text/error.hpp"
#include "common/text/words.hpp"
#include "search/generate/query_mix.hpp"
#include "search/generate/sizes.hpp"

namespace joink::search {
namespace {

// An early value can leave a later one no choice, so each of these is drawn again so many times.
constexpr int tries_of_row = 20;
constexpr int tries_of_line_with_list = 6;
constexpr int tries_of_case = 10;
constexpr int tries_of_input = 25;
constexpr int tries_of_first_input = 300;
constexpr Number most_tokens_of_first_input = 2000;
constexpr std::ptrdiff_t most_suspects = 20;
constexpr int tries_in_style = 2;
constexpr std::size_t most_wasted_bytes = 2'000'000;
constexpr std::size_t most_varied_cases = 2000;

// Rules can force an input far past its tokens, as when each count must exceed the one before.
std::size_t most_bytes_for(const Composition& order) {
  constexpr Number spare_bytes = 200'000;
  constexpr Number most_bytes_per_token = 30;
  constexpr Number largest_harmless_pin = 10;
  if (order.pinned && order.pinned_value > largest_harmless_pin) return most_made_up_bytes;
  return std::min(most_made_up_bytes,
                  static_cast<std::size_t>(spare_bytes + most_bytes_per_token * order.tokens));
}

// Writes the input from the top down. A function that returns false has met a dead end.
class Composer {
 public:
  Composer(const Beliefs& beliefs, const Composition& order, const Dictionary& dictionary,
           Random& random)
      : beliefs_(beliefs),
        order_(order),
        random_(random),
        draft_(beliefs, order.rules, dictionary, random),
        sizes_(draft_, order) {
    if (order.pinned) draft_.make_room_under(*order.pinned, order.pinned_value);
    order.blueprint ? follow(*order.blueprint) : restyle(random);
  }

  std::optional<std::string> run() {
    const Room room{Constraints::root, order_.tokens};
    sizes_.begin(room);
    // The user's smallest input may be far larger than the one that was ordered.
    if (beliefs_.are_given()) {
      most_bytes_ = most_bytes_for(
          {.tokens = std::max(order_.tokens, 2 * sizes_.tokens_in(Constraints::root))});
    }
    if (!write(Constraints::root, room) && !has_ended_) return std::nullopt;
    if (!starts_line_) input_ += '\n';
    return std::move(input_);
  }

  std::size_t work() const { return work_; }

 private:
  void follow(const Blueprint& blueprint) {
    Random styles({blueprint.seed});
    restyle(styles);
    for (FieldId field = 0; field < blueprint.fields.size(); ++field) {
      Random own({blueprint.fields[field].style_seed});
      draft_.restyle_for_large_input(field, own);
    }
  }

  void restyle(Random& styles) {
    draft_.restyle(styles);
    for (NodeId id = 0; id < format_.nodes.size(); ++id) {
      const Node& node = format_.nodes[id];
      if (node.kind == Node::Kind::Choice) {
        mixes_.insert_or_assign(id, QueryMix(node.children.size(), styles));
      }
    }
  }

  bool write(NodeId id, const Room& room) {
    const Node& node = format_.nodes[id];
    draft_.tracker().begin(id);
    switch (node.kind) {
      case Node::Kind::Field: return write_field(id, room);
      case Node::Kind::Text: append(node.text); return true;
      case Node::Kind::Repeat: return write_repeat(id, room) && conclude(id);
      case Node::Kind::Choice: return write_choice(id, room) && conclude(id);
      case Node::Kind::Line: return write_line(node, room) && conclude(id);
      default: return write_block(node, room) && conclude(id);
    }
  }

  int tries_for(NodeId id) const {
    const Node& node = format_.nodes[id];
    const auto is_token = [&](NodeId child) { return format_.nodes[child].children.empty(); };
    if (std::ranges::all_of(node.children, is_token) && node.kind != Node::Kind::Repeat) {
      return tries_of_row;
    }
    return node.kind == Node::Kind::Line     ? tries_of_line_with_list
           : node.kind == Node::Kind::Choice ? 1
                                             : tries_of_case;
  }

  // Writes the node, and takes it back as often as that fails.
  bool attempt(NodeId id, const Room& room, int most_tries) {
    const std::size_t start = input_.size();
    const bool started_line = starts_line_;
    const bool awaited_pinned = sizes_.awaits_pinned;
    const std::vector<Exact> totals =
        most_tries == tries_of_row ? std::vector<Exact>() : draft_.tracker().totals();
    for (int tries = 0; tries < most_tries && work_ <= most_bytes_; ++tries) {
      ignores_style_ = tries >= tries_in_style;
      if (write(id, room)) {
        take_notes();
        return true;
      }
      if (has_ended_) return false;
      unnoted_.clear();
      echo_.reset();
      input_.resize(start);
      starts_line_ = started_line;
      sizes_.awaits_pinned = awaited_pinned;
      draft_.tracker().restore_totals(totals);
    }
    return false;
  }

  // The rules take note of a row only once it is whole, since it may yet be taken back.
  void take_notes() {
    Values& values = draft_.values();
    for (const NodeId id : unnoted_) {
      const FieldId field = format_.nodes[id].field;
      if (format_.fields[field].is_kept) values.arrays[field].add(values.latest[field]);
      draft_.tracker().note(id, values);
    }
    unnoted_.clear();
  }

  // Lets the rules that wait for this node have their say. Those that are only believed often
  // contradict each other, and so have none on a whole sequence.
  bool conclude(NodeId id) {
    RuleTracker& tracker = draft_.tracker();
    if (beliefs_.are_given() && tracker.objector(id, draft_.values()) != nullptr) return false;
    take_notes();
    tracker.note(id, draft_.values());
    for (const auto* tracked : tracker.scoped_by(id)) {
      tracked->rule->finish(draft_, tracked->memory);
    }
    for (const FieldId field : std::exchange(draft_.rewritten, {})) rewrite(field);
    return !beliefs_.are_given() || tracker.objector_to_end(id, draft_.values()) == nullptr;
  }

  void rewrite(FieldId field) {
    const std::size_t start = offsets_[field];
    const std::size_t length = input_.find_first_of(" \n", start) - start;
    const std::string token = beliefs_.facts(field).token_for(draft_.latest(field));
    input_.replace(start, length, token);
    for (std::size_t& offset : offsets_) offset += offset > start ? token.size() - length : 0;
  }

  bool write_block(const Node& block, const Room& room) {
    return std::ranges::all_of(block.children, [&](NodeId child) {
      return format_.nodes[child].kind == Node::Kind::Line ? attempt(child, room, tries_for(child))
                                                           : write(child, room);
    });
  }

  bool write_line(const Node& line, const Room& room) {
    if (!std::ranges::all_of(line.children, [&](NodeId child) { return write(child, room); }) ||
        ends_here()) {
      return false;
    }
    input_ += '\n';
    starts_line_ = true;
    echo_.reset();
    return true;
  }

  bool ends_here() { return has_ended_ = order_.ends_at_pinned && !sizes_.awaits_pinned; }

  // Draws the length if it is free.
  std::optional<std::size_t> settle(const Count& count, const Room& room) {
    if (count.is_free && !sizes_.draw(count.length.id, room)) return std::nullopt;
    const Exact length = count.length.number(draft_.values());
    if (!length.is_defined() || length.floor() < 0 || length.floor() > most_bytes_) {
      return std::nullopt;
    }
    return static_cast<std::size_t>(length.floor());
  }

  bool write_repeat(NodeId id, const Room& room) {
    if (ends_here()) return false;
    take_notes();
    echo_.reset();
    const std::optional<std::size_t> count = settle(format_.nodes[id].count, room);
    if (!count) return false;
    draft_.values().sizes[id] = *count;
    return format_.is_cases(id) ? write_cases(id, *count, room) : write_sequence(id, *count, room);
  }

  bool write_cases(NodeId id, std::size_t count, const Room& outer) {
    const NodeId body = format_.nodes[id].children.front();
    const Number cases = std::max<Number>(1, count);
    const bool shares_limits =
        order_.blueprint ? order_.blueprint->seed % 2 == 0 : !random_.one_in(4);
    const Room room{body, outer.tokens / cases, shares_limits ? outer.sharers * cases : 1};
    const bool varies = !order_.blueprint && count < most_varied_cases && !random_.one_in(3);
    for (std::size_t i = 0; i < count; ++i) {
      draft_.values().indices[id] = i + 1;
      sizes_.begin(room);
      if (!attempt(body, room, tries_of_case)) return false;
      if (varies) restyle(random_);
    }
    return true;
  }

  bool write_sequence(NodeId id, std::size_t count, const Room& room) {
    const NodeId body = format_.nodes[id].children.front();
    const std::vector<FieldId>& row = sizes_.row_of(id);
    if (!draft_.begin_sequence(row, count)) {
      work_ += count;
      return false;
    }
    const int tries = tries_for(body);
    for (std::size_t i = 0; i < count; ++i) {
      draft_.values().indices[id] = i + 1;
      for (const FieldId field : row) draft_.column(field).position = {i, count};
      rows_ = {i, count};
      if (!attempt(body, room, tries)) return false;
    }
    return true;
  }

  bool write_choice(NodeId id, const Room& room) {
    const std::vector<NodeId>& kinds = format_.nodes[id].children;
    const Position position =
        format_.nodes[format_.nodes[id].parent].kind == Node::Kind::Repeat ? rows_ : Position();
    const QueryMix::Query query = mixes_.at(id).draw(position.index, position.count, random_);
    std::vector<std::size_t>& starts = query_starts_[id];
    starts.resize(position.index);
    starts.push_back(input_.size());
    if (query.echoed) echo_ = starts[*query.echoed];
    // A kind may be impossible here, as a pair of different places is where n is 1.
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      const NodeId kind = kinds[(query.kind + i) % kinds.size()];
      if (attempt(kind, room, tries_for(kind))) return true;
    }
    return false;
  }

  // Gives the field the next value of the earlier query, if that suits it.
  bool echoes(FieldId field) {
    if (!echo_ || starts_line_) return false;
    const std::size_t before = input_.find_first_of(" \n", *echo_);
    echo_.reset();
    if (before == std::string::npos || input_[before] != ' ' || beliefs_.facts(field).is_count) {
      return false;
    }
    const std::string token =
        input_.substr(before + 1, input_.find_first_of(" \n", before + 1) - before - 1);
    const std::optional<Number> number = number_of(token);
    const bool suits = format_.fields[field].kind == Field::Kind::Word
                           ? format_.node_of(field).count.is_free && draft_.offer_word(field, token)
                           : number && draft_.offer(field, *number);
    if (suits) echo_ = before + 1;
    return suits;
  }

  bool draw(FieldId field, const Room& room) {
    if (format_.fields[field].kind == Field::Kind::Word) {
      const std::optional<std::size_t> length = settle(format_.node_of(field).count, room);
      return length && draft_.draw_word(field, *length);
    }
    const FieldFacts& facts = beliefs_.facts(field);
    const bool is_size = facts.is_count || (order_.pinned == field && sizes_.awaits_pinned) ||
                         (draft_.column(field).bounds_others && facts.decimals == 0 &&
                          (order_.has_fixed_sizes() || !random_.one_in(4)));
    return is_size ? sizes_.draw(field, room) : draft_.draw_number(field, ignores_style_);
  }

  bool write_field(NodeId id, const Room& room) {
    const FieldId field = format_.nodes[id].field;
    if (!echoes(field) && !draw(field, room)) return false;
    offsets_[field] = input_.size() + (starts_line_ ? 0 : 1);
    const bool is_word = format_.fields[field].kind == Field::Kind::Word;
    append(is_word ? draft_.values().latest[field].word
                   : beliefs_.facts(field).token_for(draft_.latest(field)));
    unnoted_.push_back(id);
    return true;
  }

  void append(const std::string& token) {
    if (!std::exchange(starts_line_, false)) input_ += ' ';
    input_ += token;
    work_ += token.size() + 1;
  }

  const Beliefs& beliefs_;
  const Constraints& format_ = beliefs_.format();
  const Composition& order_;
  Random& random_;
  Draft draft_;
  Sizes sizes_;
  std::map<NodeId, QueryMix> mixes_;
  std::map<NodeId, std::vector<std::size_t>> query_starts_;
  std::optional<std::size_t>
      echo_;       // The line is to repeat the tokens after the one at this offset.
  Position rows_;  // This is the place in the latest sequence.

  std::string input_;
  std::vector<std::size_t> offsets_ = std::vector<std::size_t>(
      format_.fields.size());  // The latest value of each field stands here.
  std::vector<NodeId> unnoted_;
  bool starts_line_ = true;
  bool ignores_style_ = false;
  bool has_ended_ = false;
  std::size_t work_ = 0;  // So many bytes were written, with those that were taken back.
  std::size_t most_bytes_ = most_bytes_for(order_);
};

}  // namespace

std::optional<std::string> compose(const Beliefs& beliefs, const Composition& order,
                                   const Dictionary& dictionary, Random& random) {
  std::size_t wasted = 0;
  for (int tries = 0; tries < tries_of_input && wasted < most_wasted_bytes; ++tries) {
    Composer composer(beliefs, order, dictionary, random);
    if (auto input = composer.run()) return input;
    wasted += composer.work() + static_cast<std::size_t>(order.tokens);
  }
  return std::nullopt;
}

// The blame goes to the first rule without which an input can be made.
std::string any_input_of(const Beliefs& beliefs, Random& random) {
  const auto compose_under = [&](const Rules& rules, int most_tries) {
    std::optional<std::string> input;
    for (std::size_t work = 0; !input && most_tries-- > 0 && work < most_wasted_bytes;) {
      const Composition order{.tokens = any_magnitude_in({1, most_tokens_of_first_input}, random),
                              .rules = rules};
      const Dictionary none;
      Composer composer(beliefs, order, none, random);
      input = composer.run();
      work += composer.work();
    }
    return input;
  };
  if (auto input = compose_under(beliefs.rules_in_force(), tries_of_first_input)) {
    return std::move(*input);
  }
  std::string blame;
  for (const Rule* suspect :
       beliefs.rules_in_force() | std::views::reverse | std::views::take(most_suspects)) {
    Rules others = beliefs.rules_in_force();
    std::erase_if(others, [&](const Rule* rule) { return rule->source == suspect->source; });
    if (blame.empty() && compose_under(others, tries_of_input)) {
      blame = ", because of " + suspect->source;
    }
  }
  throw Error("no input of at most " + size_text(most_made_up_bytes) +
              " was found that fits the constraints" + blame +
              "; if there is one, give it with --example");
}

}  // namespace joink::search
