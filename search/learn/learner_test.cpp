#include "search/learn/learner.hpp"

#include "common/testing/testing.hpp"

namespace joink::search {
namespace {

Field::Kind kind_of_first_field(Learner& learner) {
  return learner.likeliest().beliefs.format().fields.front().kind;
}

void prove(Hypothesis& hypothesis) {
  for (int i = 0; i < 30; ++i) hypothesis.record(Origin::Composed, 3, true);
}

}  // namespace

TEST_CASE("a valid number past 64 bits makes the field a numeral, however well numbers served") {
  Learner learner({"20\n", "7\n"}, {});
  Hypothesis& numeric = learner.likeliest();
  prove(numeric);
  CHECK(kind_of_first_field(learner) == Field::Kind::Numeric);
  learner.learn("1" + std::string(30, '0') + "\n", numeric);
  learner.drop_refuted();
  for (Hypothesis* hypothesis : learner.by_weight()) prove(*hypothesis);
  CHECK(kind_of_first_field(learner) == Field::Kind::Word);
}

TEST_CASE("a format that is untried gets inputs, but is not taken for the right one") {
  Learner learner({"3\n1 2\n3 4\n5 6\n"}, {});
  Hypothesis& plain = learner.likeliest();
  for (int i = 0; i < 100; ++i) {
    for (const Origin origin : {Origin::Composed, Origin::Edited}) {
      plain.record(origin, 10, i % 5 == 0);
    }
  }
  CHECK(learner.by_weight().front() != &plain);
  CHECK(&learner.likeliest() == &plain);
}

}  // namespace joink::search
