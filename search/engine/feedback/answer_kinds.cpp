#include "search/engine/feedback/answer_kinds.hpp"

#include <cmath>
#include <vector>

#include "common/text/words.hpp"
#include "search/document/text.hpp"

namespace joink::search {
namespace {

constexpr std::size_t telling_bytes = 400;
constexpr std::size_t telling_numbers = 2;
constexpr std::size_t longest_telling_word = 11;
constexpr int exact_sizes = 8;  // Above this, numbers are alike within a factor of four.

}  // namespace

std::string kind_of_answer(const std::string& answer) {
  std::set<std::string> features;
  const std::vector<std::string> words = split_words(answer.substr(0, telling_bytes));
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::optional<Number> number = number_of(words[i]);
    if (!number) {
      features.insert(words[i].size() <= longest_telling_word ? words[i] : "");
    } else if (i < telling_numbers) {
      const int size = std::abs(*number) < exact_sizes ? static_cast<int>(*number)
                                                       : exact_sizes + std::ilogb(*number) / 2;
      features.insert(std::to_string(i) + (*number < 0 ? "-" : "+") + std::to_string(size));
    }
  }
  std::string kind;
  for (const std::string& feature : features) kind += feature + " ";
  return kind;
}

bool AnswerKinds::is_new(const Observation& observation) {
  return seen_.insert(kind_of_answer(observation.answer)).second;
}

}  // namespace joink::search
