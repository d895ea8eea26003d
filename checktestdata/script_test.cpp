#include "checktestdata/script.hpp"

#include "common/testing/testing.hpp"

namespace joink::ctd {
namespace {

using testing::has;

TEST_CASE("A fault of syntax is located and named") {
  const auto [script, message] = GENERATE(table<std::string, std::string>({
      {"# A comment.\nSPACE NEWLIN",
       "s:2:7: expected a command, but found 'NEWLIN'; did you mean 'NEWLINE'?"},
      {"INT(1 2)", "s:1:7: expected ',', but found '2'"},
      {"INT(1, 2", "s:1:9: expected ')', but found the end of the script"},
      {"INT(1, N)", "variables are in lower case"},
      {"INT(1, max_n)", "s:1:8: a variable's name has only lower-case letters and digits"},
      {"SPACE\nREP(2) IF(ISEOF) END", "s:2:1: this block has no END"},
      {"END", "s:1:1: this END has no block to close"},
      {"REP(1) ELSE END", "s:1:8: expected 'END', but found 'ELSE'"},
      {"REP(1, REP(1)) END", "expected a separator"},
      {"ASSERT(a = 1)", "expected '=='"},
      {"ASSERT(a)", "s:1:8: expected a test"},
      {"ASSERT(1 < a < 3)", "expected a value, but found a test"},
      {"FLOAT(0, 1, x, FIX)", "expected FIXED or SCIENTIFIC"},
      {"STRING(\"a)", "s:1:8: this string has no closing quote"},
      {"STRING(\"\\400\")", "s:1:9: an octal escape"},
      {"SPACE REGEX(\"[a\")", "s:1:7: in the regular expression '[a', a ']' is missing"},
  }));
  CHECK_THROWS_WITH(parse_script(script, "s"), has(message));
}

TEST_CASE("No way of nesting overflows the stack") {
  const auto [start, piece] = GENERATE(table<std::string, std::string>({
      {"", "REP(1)"},
      {"ASSERT(", "("},
      {"ASSERT(", "!"},
      {"ASSERT(", "-"},
      {"ASSERT(", "a["},
      {"ASSERT(a[", "1,"},
      {"ASSERT(", "STRLEN("},
      {"ASSERT(", "1+"},
      {"ASSERT(", "ISEOF||"},
  }));
  std::string script = start;
  for (int i = 0; i < 100'000; ++i) script += piece;
  CHECK_THROWS_WITH(parse_script(script, "s"), has("more than 100"));
}

}  // namespace
}  // namespace joink::ctd
