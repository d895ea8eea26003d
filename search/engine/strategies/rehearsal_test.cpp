#include "search/engine/strategies/rehearsal.hpp"

#include "common/testing/testing.hpp"
#include "constraints/rules/learning.hpp"
#include "search/learn/infer.hpp"

namespace joink::search {
namespace {

// It takes a count of up to 200,000, and then that many numbers.
class CountingValidator : public Oracle {
 public:
  explicit CountingValidator(bool gives_reasons) : gives_reasons_(gives_reasons) {}

  Validation validate(const std::string& input) override {
    const std::vector<std::string> words = split_words(input);
    const std::int64_t count = parse_integer(words.at(0)).value();
    if (count <= 200'000 && count + 1 == std::ssize(words)) return {Validity::Valid};
    if (!gives_reasons_) return {Validity::Invalid, "no"};
    return {Validity::Invalid,
            count > 200'000 ? words[0] + " is out of range" : "the input ends early"};
  }

 private:
  bool gives_reasons_;
};

TEST_CASE("a count that is too large is refused by its first line, if the validator says why") {
  const std::vector<std::string> examples = {"3\n1 2 3\n"};
  const Beliefs beliefs = learn_beliefs(infer_formats(examples).front().format, examples);
  const auto beginning_for = [&](Number count, bool gives_reasons) {
    CountingValidator validator(gives_reasons);
    Random random({1});
    return refused_beginning(beliefs, {.tokens = 20, .pinned = 0, .pinned_value = count}, {},
                             validator, random);
  };
  CHECK(beginning_for(200'001, true) == "200001\n");
  CHECK_FALSE(beginning_for(200'000, true));
  CHECK_FALSE(beginning_for(200'001, false));
}

}  // namespace
}  // namespace joink::search
