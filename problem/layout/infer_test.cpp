#include "problem/layout/infer.hpp"

#include "common/testing/testing.hpp"
#include "problem/layout/dimension.hpp"

namespace joink::problem {
namespace {

// The last example, read by the likeliest layout, without the first element of one of its
// dimensions.
std::string without_first(std::size_t dimension_index, const std::vector<std::string>& examples) {
  const Layout layout = infer_layouts(examples).front().layout;
  const Document document = read_document(layout, examples.back()).value();
  const Dimension dimension = dimensions_of(layout, document).at(dimension_index);
  Copies copies(dimension.size, 1);
  copies.front() = 0;
  Text text = document.text;
  resize(text, dimension, copies);
  return join_text(text);
}

TEST_CASE("a count is tied to all that it counts, in each of the usual formats") {
  CHECK(without_first(0, {"4\n7 8 9 10\n"}) == "3\n8 9 10\n");
  CHECK(without_first(0, {"4\n7 8 9 1\n4 5 6 2\n"}) == "3\n8 9 1\n5 6 2\n");
  CHECK(without_first(0, {"3\n1 2 3\n4 5 6\n7 8 9\n", "3\n5 5 5\n0 1 2\n0 3 4\n", "1\n4\n",
                          "2\n1 2\n3 4\n"}) == "1\n4\n");
  CHECK(without_first(1, {"2 4\n.#..\nS..#\n"}) == "2 3\n#..\n..#\n");
  CHECK(without_first(1, {"6 2\n1 2\n4 6\n", "4 1\n2 3\n", "5 3\n1 2\n2 3\n4 5\n"}) ==
        "5 2\n2 3\n4 5\n");
  CHECK(without_first(0, {"5\n01101\n"}) == "4\n1101\n");
  CHECK(without_first(1, {"2\n3 7 8 9\n1 5\n"}) == "2\n2 8 9\n1 5\n");
  CHECK(without_first(0, {"2\n1 2 3 4\n", "3\n0 1 2 3 4 5 6 7\n"}) == "2\n0 2 4 6\n");
}

TEST_CASE("cases are found whether they are counted, ended by zeros, or ended by the file") {
  CHECK(without_first(0, {"3\n2\n5 6\n1\n7\n3\n1 2 3\n"}) == "2\n1\n7\n3\n1 2 3\n");
  const auto cases_in = [](const std::string& input) {
    const Layout layout = infer_layouts({input}).front().layout;
    REQUIRE(layout.parts.front().case_parts == 2);
    return read_document(layout, input).value().sequences.front().size;
  };
  CHECK(cases_in("2 9\n5 6\n3 9\n1 2 3\n1 4\n8\n4 7\n2 2 5 1\n0 0\n") == 4);
  CHECK(cases_in("2\n5 6\n3\n1 2 3\n1\n8\n4\n9 9 9 9\n") == 4);
}

TEST_CASE("a long format is found from one small example") {
  // Each case has a tree with values, and then queries.
  CHECK(without_first(0, {"2\n4\n1 2 3 4\n1 2\n2 3\n2 4\n2\n1 3\n4 2\n"
                          "3\n9 9 9\n1 2\n1 3\n1\n2 3\n"}) == "1\n3\n9 9 9\n1 2\n1 3\n1\n2 3\n");
  // Two arrays come before the edges and the queries, and each of those has its own count.
  CHECK(without_first(2, {"4\n1 2 3 4\n4 3 2 1\n3\n1 2 5\n2 3 6\n3 4 1\n2\n1 4\n2 2\n"}) ==
        "4\n1 2 3 4\n4 3 2 1\n3\n1 2 5\n2 3 6\n3 4 1\n1\n2 2\n");
}

TEST_CASE("a short row is not taken for a list, nor a first line for one of the rows") {
  CHECK(without_first(1, {"5 3\n1 4 0 1 3\n1 5 3\n2 3 2\n4 4 1\n"}) ==
        "5 2\n1 4 0 1 3\n2 3 2\n4 4 1\n");
  CHECK(without_first(1, {"6 3\n1 2\n4 2\n5 6\n"}) == "6 2\n4 2\n5 6\n");
}

TEST_CASE("each kind of query has fields of its own") {
  const Layout layout = infer_layouts({"4\nadd 5\nsum 1 2\nadd 7\nsum 2 2\n"}).front().layout;
  const std::vector<LineShape>& shapes = layout.parts.at(1).shapes;
  REQUIRE(shapes.size() == 2);
  CHECK((shapes[0].key == "add" && shapes[0].head.size() == 1));
  CHECK((shapes[1].key == "sum" && shapes[1].head.size() == 2));
}

TEST_CASE("any text has a layout, and comes back from it unchanged") {
  for (const std::string input :
       {"\n", " a  b \n\n\t\n", "-0 007 1.50 +3\n", "\xFF\r\n99999999999999999999999\n"}) {
    for (const Guess& guess : infer_layouts({input})) {
      CHECK(join_text(read_document(guess.layout, input).value().text) == input);
    }
  }
}

TEST_CASE("limits are read from a message however it writes them") {
  CHECK(numbers_in("[-10^9, 2*10^5], 1e6, 10**4, 3'000, 1 << 20") ==
        std::vector<Number>{-1e9, 3000, 1e4, 2e5, 1e6, 1 << 20});
  CHECK(token_of(number_of("18446744073709551615").value()) == "18446744073709551615");
  CHECK_FALSE(number_of("01"));
}

}  // namespace
}  // namespace joink::problem
