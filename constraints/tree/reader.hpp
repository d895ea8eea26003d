// Reads an input by its constraints. Exactly one blank stands between tokens, and a line feed ends
// each line. This is the one reader: it validates, learns, and maps an input for editing.
#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "constraints/tree/cursor.hpp"
#include "constraints/tree/rule.hpp"

namespace joink::constraints {

// Is told what a reader finds, in the input's order.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_token(NodeId /*node*/, std::string_view /*token*/, const Values& /*values*/) {}
  virtual void on_line_end() {}
  virtual void on_repeat(NodeId /*repeat*/) {}
  virtual void on_element_end() {}
  virtual void on_repeat_end(NodeId /*repeat*/, std::size_t /*size*/) {}
  // Says whether the reader is to go on without the rule.
  virtual bool excuses(const Rule& /*broken*/) { return false; }
};

// Why an input does not fit.
struct Misfit {
  enum class Kind {
    MissingToken,
    WrongText,
    NotANumber,
    TooManyDecimals,
    WrongLength,
    BadCount,
    NoChoice,
    LongLine,
    LongInput,
    BrokenRule,
    BrokenAtEnd,
  };

  Kind kind = Kind::MissingToken;
  NodeId node = 0;
  Cursor::Mark mark;
  const RuleTracker::Tracked* broken = nullptr;
};

// A copy goes on from the same place, which lets a search for the format try several ways.
class Reader {
 public:
  explicit Reader(Cursor cursor, RuleTracker* rules = nullptr, Listener* listener = nullptr)
      : cursor_(cursor), rules_(rules), listener_(listener) {}

  // Both return false if the input does not fit, and then stay where that showed.
  bool read(const Constraints& format, NodeId node);
  bool read_all(const Constraints& format);

  const Misfit& misfit() const { return misfit_; }
  const Values& values() const { return values_; }
  Cursor& cursor() { return cursor_; }
  std::size_t line() const { return cursor_.mark().line; }

  // The length that a count has here, rounded down, unless it is negative or absurdly large.
  std::optional<std::size_t> length_of(const Count& count) const;

 private:
  bool visit(NodeId id);
  bool read_children(const Node& node);
  bool read_line(NodeId id);
  bool read_repeat(NodeId id);
  bool read_choice(NodeId id);
  void prepare_shortcuts(NodeId element, bool are_open);
  bool takes_shortcut(NodeId id);
  bool read_token(NodeId id);
  bool read_value(NodeId id, std::string_view token);
  bool goes_on(NodeId repeat);
  bool has_more_tokens_than(std::size_t count);
  bool may_start_here(NodeId id);
  std::pair<bool, std::size_t> try_out(NodeId id);
  bool check(NodeId id);
  bool fail(Misfit::Kind kind, NodeId node);

  Cursor cursor_;
  RuleTracker* rules_;
  Listener* listener_;
  const Constraints* format_ = nullptr;
  Values values_;
  // Most of a large input is whole numbers whose only rules are bounds that hold for a whole
  // repeat. While that is read, each such node has its bounds here.
  std::vector<std::pair<std::int64_t, std::int64_t>> shortcuts_;
  Cursor::Mark token_start_;
  bool starts_line_ = true;
  bool is_trial_ = false;  // Nothing is noted or told, since the reader will come back.
  Misfit misfit_;
};

}  // namespace joink::constraints
