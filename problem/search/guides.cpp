#include "problem/search/guides.hpp"

#include <cmath>
#include <set>

#include "common/text/words.hpp"
#include "problem/search/edit.hpp"

namespace joink::problem {
namespace {

// An input in which one number can vary.
struct Slider {
  Text text;
  Place place;
  const FieldFacts& facts;

  std::string at(Number value) {
    text[place.line][place.column] = facts.token_for(value);
    return join_text(text);
  }
};

std::optional<std::string> answer_if_valid(const std::string& input, Oracle& oracle) {
  return oracle.objection(input) ? std::nullopt : oracle.right_answer(input);
}

// Returns a value on either side of a change of the answer, if there is one between the two.
Number bisect(Slider& slider, Number from, Number to, Oracle& oracle, Random& random) {
  const auto answer_at = [&](Number value) { return answer_if_valid(slider.at(value), oracle); };
  const std::optional<std::string> first = answer_at(from);
  if (!first) return from;
  if (answer_at(to).value_or(*first) == first) return to;
  // Where every step changes the answer, as in a sum, the first step already shows it.
  Number middle = from + (to > from ? 1 : -1);
  while (std::abs(to - from) > 1) {
    const std::optional<std::string> answer = answer_at(middle);
    if (!answer) break;
    (answer == first ? from : to) = middle;
    middle = from + std::trunc((to - from) / 2);
  }
  return random.coin() ? from : to;
}

}  // namespace

std::size_t kind_of_answer(const std::string& answer) {
  std::set<std::string> features;
  const std::vector<std::string> words = split_words(answer.substr(0, 400));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<Number> number = number_of(words[i]);
    if (!number) {
      features.insert(words[i].size() < 12 ? words[i] : "");
    } else if (i < 2) {
      const int size =
          std::abs(*number) < 8 ? static_cast<int>(*number) : 8 + std::ilogb(*number) / 2;
      features.insert(std::to_string(i) + (*number < 0 ? "-" : "+") + std::to_string(size));
    }
  }
  std::string all;
  for (const std::string& feature : features) all += feature + " ";
  return std::hash<std::string>()(all);
}

Guide towards_rare_answers(int candidates, const std::map<std::size_t, int>& tries_by_kind) {
  return [candidates, &tries_by_kind](const MakeInput& make, Oracle& oracle, Random& random) {
    std::optional<std::string> best;
    int fewest_tries = std::numeric_limits<int>::max();
    for (int i = 0; i < candidates && fewest_tries > 0; ++i) {
      std::optional<std::string> input = make(random);
      if (!best) best = input;
      if (!input || oracle.objection(*input)) continue;
      const std::optional<std::string> answer = oracle.right_answer(*input);
      if (!answer) return input;  // The search must learn of a fault of the reference.
      const auto known = tries_by_kind.find(kind_of_answer(*answer));
      const int tries = known == tries_by_kind.end() ? 0 : known->second;
      if (tries < fewest_tries) best = std::move(input);
      fewest_tries = std::min(fewest_tries, tries);
    }
    return best;
  };
}

Guide towards_a_threshold(const InputModel& model, const Dictionary& dictionary) {
  return [&model, &dictionary](const MakeInput& make, Oracle& oracle, Random& random) {
    std::optional<std::string> input = make(random);
    const auto document = input ? read_document(model.layout(), *input) : std::nullopt;
    std::vector<FieldId> amounts;
    for (FieldId id = 0; document && id < document->values.size(); ++id) {
      const FieldFacts& facts = model.facts(id);
      if (model.layout().fields[id].kind == Field::Kind::Numeric && !facts.is_count &&
          facts.decimals == 0 && !facts.seen.is_empty() && !document->values[id].empty()) {
        amounts.push_back(id);
      }
    }
    if (!document || amounts.empty()) return input;
    const FieldId field = random.pick(amounts);
    const Value value = random.pick(document->values[field]);
    Slider slider{document->text, value.place, model.facts(field)};
    const Number far = ValueStyle(random).draw(slider.facts.seen, 0, 1, dictionary.numbers, random);
    return std::optional(slider.at(bisect(slider, value.number, far, oracle, random)));
  };
}

Guide towards_longer_inputs(const InputModel& model, const Dictionary& dictionary) {
  return [&model, &dictionary](const MakeInput& make, Oracle& oracle, Random& random) {
    std::optional<std::string> input = make(random);
    for (int steps = random.between(4, 40); input && steps > 0; --steps) {
      const std::optional<Document> document = read_document(model.layout(), *input);
      if (!document) break;
      std::string next =
          (random.one_in(4) ? edit_at_random : add_element)(model, *document, dictionary, random);
      if (!oracle.objection(next)) input = std::move(next);
    }
    return input;
  };
}

}  // namespace joink::problem
