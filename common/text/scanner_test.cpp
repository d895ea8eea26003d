#include "common/text/scanner.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

using Lines = std::vector<std::string>;
using std::string_literals::operator""s;

Lines lines_of(const std::string& bytes) {
  Scanner scanner(text_source(bytes));
  Lines lines;
  while (const auto line = scanner.next_line()) lines.emplace_back(line->text);
  return lines;
}

}  // namespace

TEST_CASE("every kind of line end ends one line") {
  CHECK(lines_of("a\nb\r\nc\r\rd") == Lines{"a", "b", "c", "", "d"});
  CHECK(lines_of("").empty());
}

TEST_CASE("a CR LF is one line end wherever the window is refilled") {
  for (const std::size_t length : {1, 254, 255, 256, 65533, 65534}) {
    const Lines lines(200000 / length, std::string(length, 'x'));
    std::string text;
    for (const std::string& line : lines) text += line + "\r\n";
    CHECK((lines_of(text) == lines));
  }
}

TEST_CASE("an endless line is refused without being stored") {
  Scanner scanner(open_source("/dev/zero"));
  CHECK_THROWS_WITH(scanner.next_line(), has("/dev/zero:1:1: the line is longer than 65534"));
}

TEST_CASE("byte-order marks decide the encoding") {
  CHECK(lines_of("\xEF\xBB\xBFx\n") == Lines{"x"});
  CHECK(lines_of("\xEF\xBBx\n") == Lines{"\xEF\xBBx"});
  CHECK(lines_of("\xFF\xFEx\0\r\0\n\0\xE9\0"s) == Lines{"x", "\xC3\xA9"});
  CHECK(lines_of("\xFE\xFF\xD8\x3C\xDF\xB2"s) == Lines{"\xF0\x9F\x8E\xB2"});
  CHECK(lines_of("\xFF\xFEx\0y"s) == Lines{"x\xEF\xBF\xBD"});
}

TEST_CASE("skipping space counts lines and columns") {
  Scanner scanner(text_source(" \r\n\n\t x", "out"));
  scanner.skip_space();
  CHECK(to_string(scanner.location()) == "out:3:3");
}

}  // namespace joink::testing
