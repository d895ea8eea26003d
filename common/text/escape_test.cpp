#include "common/text/escape.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {

TEST_CASE("escaping keeps readable text and spells out every other byte") {
  CHECK(escape("na\xC3\xAFve \xF0\x9F\x8E\xB2") == "na\xC3\xAFve \xF0\x9F\x8E\xB2");
  CHECK(escape(std::string("a\0\x1B[2J\r\n", 8)) == R"(a\x00\x1B[2J\r\n)");
  CHECK(escape("\xC3(\xE0\x80\x80\xED\xA0\x80") == R"(\xC3(\xE0\x80\x80\xED\xA0\x80)");
  CHECK(escape("\xC2\x9B\xEF\xBB\xBF") == R"(\xC2\x9B\xEF\xBB\xBF)");
  CHECK(escape_lines("a\tb\r\n") == "a\tb\\r\n");
}

TEST_CASE("a quotation is never cut inside a character") {
  CHECK(quote("abc", 3) == "'abc'");
  CHECK(quote("ab\xC3\xA9z", 3) == "'ab...'");
}

TEST_CASE("markup stays text") {
  CHECK(escape_xml("<a b=\"c\">&'\x01") == "&lt;a b=&quot;c&quot;&gt;&amp;&#39;\\x01");
}

TEST_CASE("a shell reads a quoted word back as the same bytes") {
  for (const std::string word : {"a.cpp", "", "it's a $(file)", "new\nline's \\ \x1B\xFF"}) {
    CHECK(run({"bash", "-c", "printf %s " + shell_word(word)}).out == word);
  }
}

}  // namespace joink::testing
