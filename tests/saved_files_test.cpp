// Files as people save them, and files that are broken, through all three readers.
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

constexpr const char* clean_input = "2\n3 3\n.R.\n.BR\n.BR\n4 4\n....\n....\n....\nRB..\n";
constexpr const char* clean_answers = "Case #1: Red\nCase #2: Neither\n";

std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

// Each way of saving `text`, by the words in which the validator refuses it.
std::vector<std::pair<std::string, std::string>> ways_to_save(const std::string& text) {
  const std::string crlf = replace_all(text, "\n", "\r\n");
  return {{"CRLF", crlf},
          {"a CR line end", replace_all(text, "\n", "\r")},
          {"BOM", "\xEF\xBB\xBF" + text},
          {"UTF-16", as_utf16(crlf, false)},
          {"UTF-16", as_utf16(text, true)},
          {"trailing white space", replace_all(text, "\n", " \t\n")},
          {"leading white space", " " + text},
          {"a blank line", replace_all(text, "\n", "\n\n")},
          {"one space", replace_all(text, " ", "\t")},
          {"lower-case", replace_all(text, "R", "r")},
          {"no final newline", text.substr(0, text.size() - 1)}};
}

}  // namespace

TEST_CASE("the solver and checker overlook form; the validator names the fault, and mends it") {
  const Scratch files;
  const auto inputs = ways_to_save(clean_input);
  const auto outputs = ways_to_save(clean_answers);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    INFO(inputs[i].first);
    const std::string input = files.write("in", inputs[i].second);
    const std::string output = files.write("out", outputs[i].second);
    CHECK(run({"joink-solve", input}).out == clean_answers);
    CHECK(run({"joink-check", input, output, output}).status == 0);
    const Finished refusal = run({"joink-validate", input});
    CHECK(refusal.status == 1);
    CHECK_THAT(refusal.err, has(inputs[i].first));
    const Finished mended = run({"joink-validate", "--fix", input});
    CHECK(mended.status == 0);
    CHECK(mended.out == clean_input);
  }
}

TEST_CASE("a broken input gets a located error from all three") {
  const Scratch files;
  const std::string output = files.write("out", "");
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"", "in:1:1: the file is empty"},
           {"1\n3 3\n...\n..\n...\n", "in:4:3: case 1: row 2 of 3 has 2 cells"},
           {"1\n3 3\n...\n.\xC3\xA9.\n...\n",
            "in:4:2: case 1: expected '.', 'R' or 'B', found '\xC3\xA9'"},
           {"2\n3 3\n...\n...\n3 3\n", "in:5:1: case 1: expected row 3 of 3, found '3 3'"},
           {"2\n3 3\n...\n...\n...\n", "in:6:1: case 2: the file ends after 1 case, but T is 2"},
           {"1\n3 3\n...\n...\n...\n3 3\n", "in:6:1: expected the end of the file"},
           {"99999999999999999999\n", "in:1:1: T must be from 1 to"},
           {"-1\n", "in:1:1: expected T"},
           {"1\n4097 3\n", "in:2:1: case 1: N must be from 3 to"},
           {"1\n4096 3\n.\n", "in:3:2: case 1: row 1 of 4096 has 1 cell"},
           {"1\n3 4\n...\n...\n...\n", "in:2:3: case 1: K must be from 3 to 3"},
           {"1\n3\n", "in:2:1: case 1: expected two numbers"}}) {
    const std::string input = files.write("in", text);
    for (const auto& [command, status] : std::vector<std::pair<std::vector<std::string>, int>>{
             {{"joink-solve", input}, 2},
             {{"joink-validate", input}, 1},
             {{"joink-check", input, output}, 3}}) {
      const Finished result = run(command);
      CHECK(result.status == status);
      CHECK_THAT(result.err, has(error));
    }
  }
}

TEST_CASE("a full disk and a closed pipe are errors") {
  for (const std::string command :
       {"joink-solve", "joink-validate --fix", "joink-generate --seed 1"}) {
    const Finished result =
        run(split_words(command), {.input = clean_input, .output_path = "/dev/full"});
    CHECK(result.status == 2);
    CHECK_THAT(result.err, has("No space left on device"));
  }
  const Finished piped =
      run({"bash", "-o", "pipefail", "-c", "joink-generate --seed 1 --n 50 | true"});
  CHECK(piped.status == 2);
  CHECK_THAT(piped.err, has("Broken pipe"));

  const Scratch files;
  const std::string answers = files.write("out", clean_answers);
  CHECK(run({"joink-check", "-", answers, answers, "/dev/full"}, {.input = clean_input}).status ==
        3);
}

TEST_CASE("a closed standard output is an error, and its text reaches no other file") {
  CHECK_THAT(run({"bash", "-c", "joink-judge run /bin/true --test sample >&-"}).err,
             has("cannot write to standard output: Bad file descriptor"));
}

}  // namespace joink::testing
