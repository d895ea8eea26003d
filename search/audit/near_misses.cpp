#include "search/audit/near_misses.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "search/document/document.hpp"

namespace joink::search {
namespace {

constexpr judge::Seconds time_for_near_miss{2};
constexpr const char* word_for_number = "a word for a number";

// Where the format is not known, only a token that is a number in every example counts as one.
std::vector<Place> places_of_numbers(const TestSurvey& survey, const std::string& input) {
  std::vector<Place> places;
  if (const auto document = survey.format ? read_document(*survey.format, input) : std::nullopt) {
    for (FieldId id = 0; id < document->values.size(); ++id) {
      if (survey.format->fields[id].kind != Field::Kind::Numeric) continue;
      for (const Value& value : document->values[id]) places.push_back(value.place);
    }
    std::ranges::sort(places);
  } else if (std::ranges::all_of(survey.examples, [](const SmallTest& example) {
               return number_of(example.input.substr(0, example.input.find_first_of(" \n")))
                   .has_value();
             })) {
    places.emplace_back();
  }
  return places;
}

// Each of the inputs is a near miss of this kind.
struct NearMiss {
  const char* name;
  std::vector<std::string> inputs;
};

// The first number and the last are often read by different code, so both are tried.
std::vector<NearMiss> near_misses_of(const TestSurvey& survey, const std::string& input) {
  const Text text = split_text(input);
  const std::vector<Place> numbers = places_of_numbers(survey, input);
  const auto with_prefix = [&](const char* prefix, const auto& suits) {
    std::vector<Place> places;
    std::ranges::copy_if(numbers, std::back_inserter(places), suits);
    if (places.size() > 2) places = {places.front(), places.back()};
    std::vector<std::string> inputs;
    for (const Place place : places) {
      Text edited = text;
      edited[place.line][place.column].insert(0, prefix);
      inputs.push_back(join_text(edited));
    }
    return inputs;
  };
  const auto is_natural = [&](Place place) {
    return std::ranges::all_of(text[place.line][place.column], is_digit);
  };
  std::vector<NearMiss> misses = {
      {"a leading zero", with_prefix("0", is_natural)},
      {"a plus sign", with_prefix("+", is_natural)},
      {"a doubled blank", with_prefix(" ", [](Place place) { return place.column > 0; })},
      {word_for_number, with_prefix("x", is_natural)}};
  if (text.empty()) return misses;
  const std::string longer = join_text(text) + join_text({text.back()});
  if (survey.format && !read_document(*survey.format, longer)) {
    misses.push_back({"a further line", {longer}});
  }
  return misses;
}

}  // namespace

// The smallest test may lack whole parts of the format, so the longest sample is the one to edit.
NearMisses try_near_misses(const judge::Jury& jury, const TestSurvey& survey) {
  const judge::Package& package = jury.package();
  const SmallTest* example = &survey.examples.front();
  for (const SmallTest& other : survey.examples) {
    if (other.test->is_sample()) example = &other;
  }
  std::vector<NearMiss> misses = near_misses_of(survey, example->input);
  if (!package.metadata.policies.tests_may_have_crlf && example->input.ends_with('\n')) {
    misses.push_back({"CRLF", {replace_all(example->input, "\n", "\r\n")}});
  }
  std::vector<std::string> accepted;
  for (const auto& [name, inputs] : misses) {
    const auto is_valid = [&](const std::string& input) {
      return jury.validate(in_place_of(package, *example->test, input), time_for_near_miss)
                 .value.validity == judge::Validity::Valid;
    };
    if (std::ranges::any_of(inputs, is_valid)) accepted.emplace_back(name);
  }
  if (accepted.empty()) return {};
  std::vector<std::string> names;
  for (const auto& validator : jury.input_validators().compiled) {
    names.push_back(escape(validator.name));
  }
  return {{fmt::format("{}: {} {} even with {}", fmt::join(names, ", "),
                       names.size() == 1 ? "it accepts" : "they accept",
                       escape(example->test->name), list_choices(accepted))},
          std::ranges::count(accepted, word_for_number) > 0};
}

}  // namespace joink::search
