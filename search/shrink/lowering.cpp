// The passes that make values simpler.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "search/shrink/passes.hpp"

namespace joink::search {
namespace {

constexpr std::size_t most_single_values = 60;

struct NumberAt {
  FieldId field;
  const Value* value;
};

using Numbers = std::vector<NumberAt>;

// Changes each of the numbers for which `change` gives another.
std::string with_numbers(const Reading& reading, const Numbers& numbers,
                         const std::function<Number(Number, std::size_t)>& change) {
  Text text = reading.document.text;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto& [field, value] = numbers[i];
    const Number changed = change(value->number, i);
    if (changed != value->number) {
      text[value->place.line][value->place.column] =
          reading.beliefs.facts(field).token_for(changed);
    }
  }
  return join_text(text);
}

// These change all the numbers at once, and keep their order or their differences.
Candidates transforming(const Reading& reading, const Numbers& numbers) {
  auto ranks = std::make_shared<std::map<Number, Number>>();
  for (const NumberAt& number : numbers) (*ranks)[number.value->number];
  for (Number next = 0; auto& [number, rank] : *ranks) rank = next++;
  const Number least = ranks->begin()->first;
  std::vector<std::function<Number(Number)>> changes = {
      [ranks](Number x) { return ranks->at(x) + 1; }, [ranks](Number x) { return ranks->at(x); },
      [least](Number x) { return x - least + 1; },    [least](Number x) { return x - least; },
      [](Number x) { return std::abs(x); },           [](Number x) { return std::round(x); },
  };
  for (const Number divisor : {1e6L, 1000.0L, 10.0L, 2.0L}) {
    changes.emplace_back(
        [divisor](Number x) { return x > 0 ? std::ceil(x / divisor) : std::floor(x / divisor); });
  }
  for (const Number modulus : {2.0L, 10.0L}) {
    changes.emplace_back(
        [modulus](Number x) { return std::abs(x) < 10 ? x : std::fmod(x - 1, modulus) + 1; });
  }
  return {changes.size(), [&reading, numbers, changes](std::size_t index) {
            return with_numbers(reading, numbers,
                                [&](Number x, std::size_t) { return changes[index](x); });
          }};
}

// Numbers that are shorter or rounder than this one, the shortest first.
std::vector<Number> simpler_than(Number number, Grain grain) {
  const Number size = std::abs(number);
  std::vector<Number> sizes = {0, 1, 2};
  if (grain == Grain::Fine) sizes.insert(sizes.end(), {3, 4, 5, 6, 7, 8});
  Number power = 1;
  while (10 * power <= size) {
    const bool is_near = grain == Grain::Fine || 1000 * power > size || power < 100;
    if (is_near) sizes.insert(sizes.end(), {10 * power - 1, 10 * power});
    power *= 10;
  }
  sizes.insert(sizes.end(), {std::floor(size / 10), std::floor(size / 2),
                             std::floor(size / power) * power, std::floor(size)});
  if (size <= 20) sizes.push_back(size - 1);
  std::erase_if(sizes, [&](Number other) { return other >= size || other < 0; });
  std::vector<Number> simpler;
  for (const Number other : std::set(sizes.begin(), sizes.end())) {
    simpler.push_back(number < 0 ? -other : other);
  }
  if (number < 0) simpler.insert(simpler.begin(), {1, size});
  return simpler;
}

// Makes letters the first of the alphabet, so that those which matter stand out.
Candidates plain_letters(const Reading& reading, FieldId field) {
  const std::string& alphabet = reading.beliefs.facts(field).alphabet;
  const std::vector<Value>& words = reading.document.values[field];
  std::size_t letters = 0;
  for (const Value& word : words) letters += reading.document.token(word.place).size();
  return over_chunks(letters, Grain::Coarse,
                     [&reading, &words, plain = alphabet.front()](const Choice& choice) {
                       Text text = reading.document.text;
                       auto chosen = choice.begin();
                       for (const Value& word : words) {
                         for (char& letter : text[word.place.line][word.place.column]) {
                           letter = *chosen++ ? plain : letter;
                         }
                       }
                       return join_text(text);
                     });
}

// The field's values, unless it is a word or a count.
Numbers amounts_of(const Reading& reading, FieldId field) {
  if (reading.beliefs.facts(field).is_count ||
      reading.beliefs.format().fields[field].kind != Field::Kind::Numeric) {
    return {};
  }
  Numbers numbers;
  for (const Value& value : reading.document.values[field]) numbers.push_back({field, &value});
  return numbers;
}

Numbers all_amounts(const Reading& reading) {
  Numbers all;
  for (FieldId field = 0; field < reading.document.values.size(); ++field) {
    std::ranges::copy(amounts_of(reading, field), std::back_inserter(all));
  }
  return all;
}

}  // namespace

// It takes all numbers together, then those of each kind of line, and then those of each field.
std::vector<Candidates> scale_values(const Reading& reading, Grain /*grain*/) {
  const Numbers all = all_amounts(reading);
  if (all.empty()) return {};
  std::map<NodeId, Numbers, std::greater<>> by_line;
  std::map<FieldId, Numbers> by_field;
  for (const NumberAt& number : all) {
    by_line[reading.beliefs.format().line_of(number.field)].push_back(number);
    by_field[number.field].push_back(number);
  }
  std::vector<Candidates> lists = {transforming(reading, all)};
  for (const auto& [line, numbers] : by_line) lists.push_back(transforming(reading, numbers));
  for (const auto& [field, numbers] : by_field) lists.push_back(transforming(reading, numbers));
  return lists;
}

std::vector<Candidates> flatten_values(const Reading& reading, Grain grain) {
  std::vector<Candidates> lists;
  for (FieldId field = 0; field < reading.document.values.size(); ++field) {
    const FieldFacts& facts = reading.beliefs.facts(field);
    if (reading.document.values[field].empty()) continue;
    if (grain != Grain::Coarse && !facts.alphabet.empty()) {
      lists.push_back(plain_letters(reading, field));
    }
    const Numbers numbers = amounts_of(reading, field);
    if (numbers.empty()) continue;
    for (const Number plain : std::set<Number>{std::clamp<Number>(facts.seen.low, 0, 1), 1}) {
      lists.push_back(over_chunks(numbers.size(), std::min(grain, Grain::Medium),
                                  [&reading, numbers, plain](const Choice& choice) {
                                    return with_numbers(reading, numbers,
                                                        [&](Number x, std::size_t i) {
                                                          return choice[i] ? plain : x;
                                                        });
                                  }));
    }
  }
  return lists;
}

// Equal numbers change together, since a failure often needs a tie.
std::vector<Candidates> lower_values(const Reading& reading, Grain grain) {
  if (grain == Grain::Coarse) return {};
  const Numbers numbers = all_amounts(reading);
  std::map<Number, Numbers, std::greater<>> by_value;
  for (const NumberAt& number : numbers) by_value[number.value->number].push_back(number);
  std::vector<Numbers> groups;
  for (const auto& [value, equals] : by_value) {
    if (equals.size() > 1) groups.push_back(equals);
  }
  for (const NumberAt& number : numbers) groups.push_back({number});
  groups.resize(std::min(groups.size(), most_single_values));
  std::vector<Candidates> lists;
  for (const Numbers& group : groups) {
    const std::vector<Number> simpler = simpler_than(group.front().value->number, grain);
    lists.push_back({simpler.size(), [&reading, group, simpler](std::size_t index) {
                       return with_numbers(reading, group,
                                           [&](Number, std::size_t) { return simpler[index]; });
                     }});
  }
  return lists;
}

}  // namespace joink::search
