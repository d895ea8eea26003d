#include "problem/model/input_model.hpp"

#include <algorithm>
#include <functional>

namespace joink::problem {
namespace {

bool learn_number(FieldFacts& facts, Number number, int decimals) {
  const bool is_new =
      number < facts.seen.low || number > facts.seen.high || decimals > facts.decimals;
  facts.fewest_decimals = std::min(facts.fewest_decimals, decimals);
  facts.decimals = std::max(facts.decimals, decimals);
  facts.low_is_limit = facts.low_is_limit && number >= facts.seen.low;
  facts.high_is_limit = facts.high_is_limit && number <= facts.seen.high;
  facts.seen = {std::min(facts.seen.low, number), std::max(facts.seen.high, number)};
  return is_new;
}

bool learn_letters(FieldFacts& facts, const std::string& word) {
  constexpr std::size_t most_words = 50;
  if (facts.words.size() < most_words && word.size() < 200 &&
      std::ranges::count(facts.words, word) == 0) {
    facts.words.push_back(word);
  }
  const std::size_t known = facts.alphabet.size();
  for (std::size_t at = 0;
       (at = word.find_first_not_of(facts.alphabet, at)) != std::string::npos;) {
    facts.alphabet.insert(std::ranges::lower_bound(facts.alphabet, word[at]), word[at]);
  }
  return facts.alphabet.size() > known;
}

}  // namespace

std::string FieldFacts::token_for(Number value) const {
  std::string token = token_of(value, decimals);
  for (int left = decimals; left > fewest_decimals && token.ends_with('0'); --left) {
    token.pop_back();
  }
  if (token.ends_with('.')) token.pop_back();
  return token;
}

InputModel::InputModel(Layout layout, const std::vector<std::string>& examples,
                       const std::vector<std::string>& keywords)
    : keywords_(keywords.begin(), keywords.end()),
      layout_(std::move(layout)),
      facts_(layout_.fields.size()) {
  for (FieldId id = 0; id < facts_.size(); ++id) facts_[id].is_count = layout_.is_count(id);
  std::vector<Document> documents;
  for (const std::string& example : examples) {
    if (auto document = read_document(layout_, example)) documents.push_back(std::move(*document));
  }
  rules_ = possible_rules(layout_, documents);
  for (const Document& document : documents) learn_valid(document);
}

// A keyword that the examples lack joins the field's words, and does not show that any word will
// do.
void InputModel::learn_keywords(const Document& document) {
  for (Rule& rule : rules_) {
    if (rule.kind != Rule::Kind::AmongWords) continue;
    for (const Value& value : document.values[rule.field]) {
      const std::string& word = document.token(value.place);
      if (keywords_.contains(word)) rule.words.insert(word);
    }
  }
}

bool InputModel::learn_valid(const Document& document) {
  learn_keywords(document);
  const auto broken = std::ranges::stable_partition(
      rules_, [&](const Rule& rule) { return obeys(document, rule); });
  bool learned = !broken.empty();
  std::ranges::move(broken, std::back_inserter(refuted_rules_));
  rules_.erase(broken.begin(), broken.end());
  for (FieldId id = 0; id < facts_.size(); ++id) {
    const Field::Kind kind = layout_.fields[id].kind;
    for (const Value& value : document.values[id]) {
      if (kind == Field::Kind::Word) {
        learned |= learn_letters(facts_[id], document.token(value.place));
      } else {
        learned |= learn_number(
            facts_[id], value.number,
            kind == Field::Kind::Length ? 0 : decimals_of(document.token(value.place)));
      }
    }
  }
  return learned;
}

bool InputModel::learn_refused(const Document& document) {
  std::vector<Rule*> broken;
  for (Rule& rule : rules_) {
    if (!obeys(document, rule)) broken.push_back(&rule);
  }
  if (!std::ranges::all_of(broken, &Rule::is_dormant)) {
    std::erase_if(broken, std::mem_fn(&Rule::is_dormant));
  }
  for (Rule* rule : broken) rule->confidence += 1 / static_cast<double>(broken.size());
  return !broken.empty();
}

bool InputModel::obeys_rules(const Document& document) const {
  return std::ranges::all_of(rules_, [&](const Rule& rule) { return obeys(document, rule); });
}

const Rule* InputModel::bound_of(FieldId field, FieldId by) const {
  const auto found = std::ranges::find_if(rules_, [&](const Rule& rule) {
    return rule.kind == Rule::Kind::AtMost && rule.field == field && rule.other == by;
  });
  return found == rules_.end() || field == by ? nullptr : &*found;
}

}  // namespace joink::problem
