#include "problem/search/rehearsal.hpp"

#include "common/testing/testing.hpp"
#include "problem/layout/infer.hpp"

namespace joink::problem {
namespace {

// It takes a count of up to 200,000, and then that many numbers.
class CountingValidator : public Oracle {
 public:
  explicit CountingValidator(bool gives_reasons) : gives_reasons_(gives_reasons) {}

  std::optional<std::string> objection(const std::string& input) override {
    const std::vector<std::string> words = split_words(input);
    const std::int64_t count = parse_integer(words.at(0)).value();
    if (count <= 200'000 && count + 1 == std::ssize(words)) return std::nullopt;
    if (!gives_reasons_) return "no";
    return count > 200'000 ? words[0] + " is out of range" : "the input ends early";
  }

 private:
  bool gives_reasons_;
};

TEST_CASE("a count that is too large is refused by its first line, if the validator says why") {
  const std::vector<std::string> examples = {"3\n1 2 3\n"};
  const InputModel model(infer_layouts(examples).front().layout, examples);
  const auto beginning_for = [&](Number count, bool gives_reasons) {
    CountingValidator validator(gives_reasons);
    Random random({1});
    return refused_beginning(model, {.tokens = 20, .pinned = 0, .pinned_value = count}, {},
                             validator, random);
  };
  CHECK(beginning_for(200'001, true) == "200001\n");
  CHECK_FALSE(beginning_for(200'000, true));
  CHECK_FALSE(beginning_for(200'001, false));
}

}  // namespace
}  // namespace joink::problem
