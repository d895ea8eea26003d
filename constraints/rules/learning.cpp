#include "constraints/rules/learning.hpp"

#include <algorithm>
#include <utility>

#include "constraints/rules/families.hpp"

namespace joink::constraints {
namespace {

// The fields that stand side by side with this one.
std::vector<FieldId> row_of(const Constraints& format, FieldId field) {
  std::vector<FieldId> row;
  for (const NodeId id : format.nodes[format.node_of(field).parent].children) {
    if (format.nodes[id].kind == Node::Kind::Field) {
      row.push_back(format.nodes[id].field);
    } else if (std::ranges::count(row, field) == 0) {
      row.clear();
    } else {
      break;
    }
  }
  return row;
}

void survey_field(Survey& survey, FieldId field) {
  survey.field = field;
  survey.row = row_of(survey.format, field);
  if (field == survey.row.front()) survey.neighbours.clear();
#define JOINK_FAMILY(name) propose_##name(survey);
#include "constraints/rules/families.def"
#undef JOINK_FAMILY
  if (survey.is_number()) {
    (survey.is_in_sequence() ? survey.neighbours : survey.singles).push_back(field);
    return;
  }
  survey.words.push_back(field);
  const Count& letters = survey.format.node_of(field).count;
  if (letters.is_free && survey.format.is_single(letters.length.id)) {
    survey.singles.push_back(letters.length.id);
  }
}

void survey_node(Survey& survey, NodeId id) {
  const Node& node = survey.format.nodes[id];
  const std::size_t outer_singles = survey.singles.size();
  if (node.kind == Node::Kind::Field) survey_field(survey, node.field);
  for (const NodeId child : node.children) survey_node(survey, child);
  if (node.kind == Node::Kind::Repeat) survey.singles.resize(outer_singles);
}

}  // namespace

Beliefs learn_beliefs(Constraints format, const std::vector<std::string>& examples,
                      const std::vector<std::string>& keywords) {
  // An array may bound the fields that follow it.
  for (FieldId id = 0; id + 1 < format.fields.size(); ++id) {
    format.fields[id].is_kept =
        format.fields[id].kind == Field::Kind::Numeric && format.array_of(id);
  }
  Beliefs beliefs(std::move(format));
  // The first reading supplies the constants and the words of the rules.
  for (const std::string& example : examples) beliefs.learn_valid(example);
  Survey survey{beliefs, beliefs.format(),
                std::make_shared<std::set<std::string>>(keywords.begin(), keywords.end())};
  survey_node(survey, Constraints::root);
  for (const std::string& example : examples) beliefs.learn_valid(example);
  return beliefs;
}

// The rules that the fields might have had count as refuted, so a search can try them as special
// cases.
Beliefs given_beliefs(Constraints constraints) {
  Beliefs beliefs(std::move(constraints));
  Survey survey{beliefs, beliefs.format(), std::make_shared<std::set<std::string>>()};
  survey_node(survey, Constraints::root);
  beliefs.refute_guesses();
  return beliefs;
}

}  // namespace joink::constraints
