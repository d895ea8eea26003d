#include "common/testing/testing.hpp"

namespace joink::ctd {
namespace {

using testing::has;

testing::Finished checktestdata(std::vector<std::string> arguments, const std::string& input = "") {
  arguments.insert(arguments.begin(), testing::build_path("libexec/joink/joink-checktestdata"));
  return testing::run(arguments, {.input = input});
}

TEST_CASE("The program answers as an input validator does") {
  const testing::Scratch files;
  const std::string script = files.write("a.ctd", "INT(1, 5) NEWLINE\n");
  const auto valid = checktestdata({script, "--any", "flags"}, "5\n");
  CHECK(valid.status == 42);
  CHECK(valid.out.empty());
  CHECK(valid.err.empty());
  const auto invalid = checktestdata({script}, "6\n");
  CHECK(invalid.status == 43);
  CHECK(invalid.err ==
        "<stdin>:1:1: expected an integer from 1 to 5, but found '6' (" + script + ":1:1)\n");
}

TEST_CASE("A fault of the script ends with status 1, and --parse finds those of syntax") {
  const testing::Scratch files;
  const std::string unset = files.write("unset.ctd", "INT(1, n)");
  CHECK(checktestdata({"--parse", unset}).status == 0);
  const auto run = checktestdata({unset}, "1");
  CHECK(run.status == 1);
  CHECK_THAT(run.err, has("unset.ctd:1:1: n is not set"));
  const auto parse = checktestdata({"--parse", files.write("open.ctd", "INT(1,")});
  CHECK(parse.status == 1);
  CHECK_THAT(parse.err, has("open.ctd:1:7: expected a value"));
  CHECK_THAT(checktestdata({files.write("big.ctd", std::string(2'000'000, ' '))}).err,
             has("larger than the limit of 1 MiB"));
  CHECK(checktestdata({files.path("absent.ctd")}).status == 1);
  CHECK_THAT(checktestdata({}).err, has("usage"));
}

TEST_CASE("A script may be saved on Windows, but an input may not") {
  const testing::Scratch files;
  const std::string script =
      files.write("a.ctd", "\xEF\xBB\xBF# Two lines.\r\nSTRING(\"a\\\r\nb\r\n\")\r\n");
  CHECK(checktestdata({script}, "ab\n").status == 42);
  CHECK(checktestdata({script}, "ab\r\n").status == 43);
}

}  // namespace
}  // namespace joink::ctd
