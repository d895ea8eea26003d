#include "search/learn/infer.hpp"

#include "common/testing/testing.hpp"
#include "search/document/dimension.hpp"

namespace joink::search {
namespace {

// The last example, read by the likeliest format, without the first element of one of its
// dimensions.
std::string without_first(std::size_t dimension_index, const std::vector<std::string>& examples) {
  const Constraints format = infer_formats(examples).front().format;
  const Document document = read_document(format, examples.back()).value();
  const Dimension dimension = dimensions_of(format, document).at(dimension_index);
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
  CHECK(without_first(0, {"1\n9\n", "4\n1 2 3 4 5 6 7\n", "3\n1 2 3 4 5\n"}) == "2\n3 4 5\n");
  CHECK(without_first(0, {"5\n01101\n"}) == "4\n1101\n");
  CHECK(without_first(1, {"2\n3 7 8 9\n1 5\n"}) == "2\n2 8 9\n1 5\n");
  CHECK(without_first(0, {"2\n1 2 3 4\n", "3\n0 1 2 3 4 5 6 7\n"}) == "2\n0 2 4 6\n");
}

TEST_CASE("cases are found whether they are counted, ended by zeros, or ended by the file") {
  CHECK(without_first(0, {"3\n2\n5 6\n1\n7\n3\n1 2 3\n"}) == "2\n1\n7\n3\n1 2 3\n");
  const auto cases_in = [](const std::string& input) {
    const Constraints format = infer_formats({input}).front().format;
    const Node& cases = format.nodes[format.nodes[Constraints::root].children.front()];
    REQUIRE(format.nodes[cases.children.front()].children.size() == 2);
    return read_document(format, input).value().sequences.front().size;
  };
  CHECK(cases_in("2 9\n5 6\n3 9\n1 2 3\n1 4\n8\n4 7\n2 2 5 1\n0 0\n") == 4);
  CHECK(cases_in("2\n5 6\n3\n1 2 3\n1\n8\n4\n9 9 9 9\n") == 4);
}

TEST_CASE("a lone first number counts cases, although all the other lines look alike") {
  CHECK(without_first(0, {"3\n7 4\n1 2\n2 3\n6 7\n4 5\n5 3\n3 5\n1 2\n2 4\n2 0\n"}) ==
        "2\n5 3\n3 5\n1 2\n2 4\n2 0\n");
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
  const Constraints format = infer_formats({"4\nadd 5\nsum 1 2\nadd 7\nsum 2 2\n"}).front().format;
  const Node& choice = *std::ranges::find(format.nodes, Node::Kind::Choice, &Node::kind);
  const auto key_and_fields = [&](std::size_t kind) {
    const std::vector<NodeId>& tokens = format.nodes[choice.children[kind]].children;
    return std::pair(format.nodes[tokens.front()].text, tokens.size() - 1);
  };
  REQUIRE(choice.children.size() == 2);
  CHECK(key_and_fields(0) == std::pair<std::string, std::size_t>("add", 1));
  CHECK(key_and_fields(1) == std::pair<std::string, std::size_t>("sum", 2));
}

TEST_CASE("any text has a format, and comes back from it unchanged") {
  for (const std::string input :
       {"\n", " a  b \n\n\t\n", "-0 007 1.50 +3\n", "\xFF\r\n99999999999999999999999\n"}) {
    for (const Guess& guess : infer_formats({input})) {
      CHECK(join_text(read_document(guess.format, input).value().text) == input);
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
}  // namespace joink::search
