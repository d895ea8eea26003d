#include "search/engine/thrift.hpp"

#include "common/testing/testing.hpp"

namespace joink::search {
namespace {

Thrift after_cheap_inputs() {
  Thrift thrift;
  for (int i = 0; i < 10; ++i) thrift.note("5\n1000000\n", Seconds(0.001));
  return thrift;
}

}  // namespace

TEST_CASE("inputs with a large first number wait once they have had half of the time") {
  Thrift thrift = after_cheap_inputs();
  thrift.note("100000\n1\n", Seconds(3));
  thrift.decide(Seconds(4), Seconds(20));
  CHECK(thrift.is_saving());
  CHECK(thrift.is_dear("9000000\n1\n"));
  CHECK(thrift.is_dear("1\n" + std::string(9000, 'a')));
  CHECK_FALSE(thrift.is_dear("40\n999999999\n"));
  thrift.decide(Seconds(7), Seconds(20));
  CHECK_FALSE(thrift.is_saving());
}

TEST_CASE("nothing is saved early in a search, or where all inputs are equally slow") {
  Thrift early = after_cheap_inputs();
  early.note("100000\n", Seconds(1));
  early.decide(Seconds(1.1), Seconds(20));
  CHECK_FALSE(early.is_saving());

  Thrift slow;
  for (const char* input : {"1\n", "1\n", "1\n", "100000\n"}) slow.note(input, Seconds(2));
  slow.decide(Seconds(8), Seconds(20));
  CHECK_FALSE(slow.is_saving());
}

}  // namespace joink::search
