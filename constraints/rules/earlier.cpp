// A value refers to what an earlier field has had: it is one of that field's values, or the number
// of a row in which that field stood.
#include <algorithm>
#include <utility>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

enum class Reference {
  Value,
  Removal,  // Each earlier value can be referred to once.
  Row,      // It is the place of a row among all the rows.
  Ordinal,  // It is the place among the rows that have the earlier field.
};

// The memory's `row` has each item that can be referred to, `numbers` says how often it has come,
// and `keys` where it stands in those two.
class RefersBack : public Rule {
 public:
  RefersBack(const Constraints& format, FieldId of, FieldId earlier, Reference reference)
      : Rule(format, of), earlier_(earlier), reference_(reference) {
    watched = format.fields[earlier].node;
    scope = node;
    while (!format.is_within(*watched, scope) || format.nodes[scope].kind == Node::Kind::Choice) {
      scope = format.nodes[scope].parent;
    }
  }

  bool admits(const Values& values, const Memory& memory) const override {
    return memory.keys.count(values.latest[field].text()) > 0;
  }

  void note_watched(const Values& values, Memory& memory) const override {
    Item item = reference_ == Reference::Row       ? Item{values.indices[scope]}
                : reference_ == Reference::Ordinal ? Item{memory.row.size() + 1}
                                                   : values.latest[earlier_];
    const auto [entry, is_new] = memory.keys.emplace(item.text(), memory.row.size());
    if (is_new) {
      memory.row.push_back(std::move(item));
      memory.numbers.push_back(0);
    }
    ++memory.numbers[entry->second];
  }

  void note(const Values& values, Memory& memory) const override {
    if (reference_ != Reference::Removal) return;
    const auto entry = memory.keys.find(values.latest[field].text());
    if (entry == memory.keys.end() || --memory.numbers[entry->second] > 0) return;
    const std::size_t place = entry->second;
    memory.keys.at(memory.row.back().text()) = place;
    memory.keys.erase(entry);
    std::swap(memory.row[place], memory.row.back());
    memory.numbers[place] = memory.numbers.back();
    memory.row.pop_back();
    memory.numbers.pop_back();
  }

  void print(Printout& printout) const override {
    const std::string& name = printout.format.fields[earlier_].name;
    if (reference_ <= Reference::Removal) {
      printout.words[node] +=
          (reference_ == Reference::Value ? " among(" : " removes(") + name + ")";
      return;
    }
    printout.guesses.emplace(node, printout.format.fields[field].name +
                                       " is the place of an earlier " +
                                       (reference_ == Reference::Row ? "row with " : "") + name);
  }

#ifndef JOINK_STANDALONE
  void wish(Wishes& wishes) const override { wishes.in_turn = true; }
  const Item* pick_item(Draft& draft, const Memory& memory) const override {
    return memory.row.empty() ? nullptr : &memory.row[draft.random().below(memory.row.size())];
  }
  bool is_special_case(const Beliefs& /*beliefs*/) const override {
    return reference_ == Reference::Value;
  }
#endif

 private:
  FieldId earlier_;
  Reference reference_;
};

}  // namespace

void parse_earlier(ClauseReader& clause) {
  const bool removes = clause.says(Clause::Kind::OfField, "removes");
  if (!clause.says(Clause::Kind::OfField, "among") && !removes) return;
  const std::vector<Field>& fields = clause.format.fields;
  if (clause.named.size() != 1 || clause.named[0] >= clause.field ||
      fields[clause.named[0]].kind != fields[clause.field].kind) {
    clause.fail("'" + clause.word + "' names one earlier field of the same kind, as in '" +
                clause.word + "(name)'");
  }
  clause.state<RefersBack>(clause.field, clause.named[0],
                           removes ? Reference::Removal : Reference::Value);
}

#ifndef JOINK_STANDALONE
namespace {

// The fields that stand where this one does, in the other kinds of query.
std::vector<FieldId> counterparts_of(const Constraints& format, FieldId field) {
  const Node& line = format.nodes[format.node_of(field).parent];
  const Node& choice = format.nodes[line.parent];
  if (line.kind != Node::Kind::Line || choice.kind != Node::Kind::Choice) return {};
  const std::size_t column =
      std::ranges::find(line.children, format.fields[field].node) - line.children.begin();
  std::vector<FieldId> all;
  for (const NodeId kind : choice.children) {
    const std::vector<NodeId>& tokens = format.nodes[kind].children;
    if (column >= tokens.size()) continue;
    const Node& token = format.nodes[tokens[column]];
    if (token.kind == Node::Kind::Field && token.field != field) all.push_back(token.field);
  }
  return all;
}

}  // namespace

void propose_earlier(Survey& survey) {
  for (const FieldId source : survey.words) {
    if (!survey.is_number()) survey.propose<RefersBack>(confidence::fair, source, Reference::Value);
  }
  const bool is_first = survey.field == survey.row.front();
  for (const FieldId source : counterparts_of(survey.format, survey.field)) {
    if (survey.format.fields[source].kind == survey.format.fields[survey.field].kind) {
      // A dormant removal would never wake, since 'distinct' takes the blame for each breach of it.
      const double trust = is_first ? confidence::slight : confidence::dormant;
      if (survey.is_number()) survey.propose<RefersBack>(trust, source, Reference::Value);
      survey.propose<RefersBack>(trust, source, Reference::Removal);
    }
    if (!is_first || !survey.is_number()) continue;
    for (const Reference place : {Reference::Row, Reference::Ordinal}) {
      survey.propose<RefersBack>(confidence::dormant, source, place);
    }
  }
}
#endif

}  // namespace joink::constraints
