// A grid of letters has a wall all round it, or has a letter such as S a fixed number of times.
#include <algorithm>
#include <utility>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

// A letter that stands more often than this is left to chance.
constexpr int most_placed_letters = 100;

// The letter stands exactly so often in the words of a sequence.
class LetterCount : public Rule {
 public:
  LetterCount(const Constraints& format, FieldId of, char letter, Wide times)
      : Rule(format, of), letter_(letter), times_(times) {}

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.total.floor() + times_in(values.latest[field].word) <= times_;
  }
  void note(const Values& values, Memory& memory) const override {
    memory.total = memory.total + times_in(values.latest[field].word);
  }
  bool admits_end(const Values& /*values*/, const Memory& memory) const override {
    return memory.total == Exact(times_);
  }

  void print(Printout& printout) const override {
    const std::string count = "count(" + printout.format.fields[field].name + ", " +
                              quoted_text({&letter_, 1}) + ") == " + Exact(times_).text();
    printout.statements.emplace(scope, (scope == node ? "where " : "sum ") + count);
  }

#ifndef JOINK_STANDALONE
  void choose_letters(std::string& alphabet) const override { std::erase(alphabet, letter_); }

  // Each letter that is still due is as likely to stand in this row as in any later one.
  void fix_word(Draft& draft, std::string& word, const Memory& memory) const override {
    const auto [index, count] = scope == node ? Position() : draft.column(field).position;
    for (Wide due = times_ - memory.total.floor() - times_in(word); due > 0 && !word.empty();
         --due) {
      if (draft.random().below(count - index) != 0) continue;
      std::size_t at = word.find_first_not_of(letter_, draft.random().below(word.size()));
      if (at == std::string::npos) at = word.find_first_not_of(letter_);
      if (at != std::string::npos) word[at] = letter_;
    }
  }
#endif

 private:
  Wide times_in(const std::string& word) const {
    return std::count(word.begin(), word.end(), letter_);
  }

  char letter_;
  Wide times_;
};

#ifndef JOINK_STANDALONE
constexpr std::size_t most_letters_of_a_grid = 8;

// The first and last rows and columns have only this letter.
class Wall : public Rule {
 public:
  Wall(const Constraints& format, FieldId of, char letter)
      : Rule(format, of), rows_(format.nodes[scope].count.length), letter_(letter) {}

  bool admits(const Values& values, const Memory& /*memory*/) const override {
    const std::string& row = values.latest[field].word;
    return is_outer_row(values) ? row.find_first_not_of(letter_) == std::string::npos
                                : row.starts_with(letter_) && row.ends_with(letter_);
  }

  void print(Printout& printout) const override {
    printout.guesses.emplace(node, "the border of the grid is all " + quoted_text({&letter_, 1}));
  }

  void fix_word(Draft& draft, std::string& row, const Memory& /*memory*/) const override {
    if (is_outer_row(draft.values())) std::ranges::fill(row, letter_);
    if (!row.empty()) row.front() = row.back() = letter_;
  }

 private:
  bool is_outer_row(const Values& values) const {
    return values.indices[scope] == 1 || Exact(values.indices[scope]) == rows_.number(values);
  }

  Expression rows_;
  char letter_;
};
#endif

}  // namespace

// A letter would seldom stand exactly so often by chance.
void parse_grid(ClauseReader& clause) {
  if (clause.test.kind != Expression::Kind::Equal) return;
  const Expression& count = clause.test.operands[0];
  const Expression& times = clause.test.operands[1];
  if (count.kind == Expression::Kind::Count && count.id == clause.field &&
      !clause.format.array_of(count.id) && count.operands[0].kind == Expression::Kind::Text &&
      times.kind == Expression::Kind::Constant && times.constant.is_whole() &&
      times.constant.floor() <= most_placed_letters) {
    clause.imply<LetterCount>(clause.field, count.operands[0].text[0], times.constant.floor())
        .scope = clause.node;
  }
}

#ifndef JOINK_STANDALONE
void propose_grid(Survey& survey) {
  const std::string& alphabet = survey.facts().alphabet;
  if (survey.is_number() || alphabet.size() > most_letters_of_a_grid) return;
  const std::optional<NodeId> rows = survey.format.sequence_of(survey.field);
  const bool is_grid = rows && !survey.format.nodes[*rows].count.is_free &&
                       !survey.format.node_of(survey.field).count.is_free;
  for (const char letter : alphabet) {
    if (is_grid) survey.propose<Wall>(confidence::fair, letter);
  }
  for (const char letter : alphabet) {
    survey.propose<LetterCount>(confidence::fair, letter, 1);
    if (is_grid) survey.propose<LetterCount>(confidence::slight, letter, 2);
  }
}
#endif

}  // namespace joink::constraints
