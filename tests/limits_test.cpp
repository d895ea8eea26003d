// Past each limit of the docs, a program says which, and needs little memory to find that out.
#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

// AddressSanitizer reserves terabytes, so it cannot run under the cap.
#ifdef JOINK_SANITIZE
constexpr const char* cap = "";
#else
constexpr const char* cap = "ulimit -Sv 262144; ";
#endif

void check_refusal(const Problem& files, const std::string& command, int status,
                   const std::string& message) {
  const Finished result = run({"bash", "-c", cap + command}, files.launch());
  INFO(command);
  CHECK(result.status == status);
  CHECK_THAT(result.out + result.err, has(message));
}

std::string repeated(const std::string& text, int count) {
  std::string whole;
  for (int i = 0; i < count; ++i) whole += text;
  return whole;
}

std::string plan_with(const std::string& cases) {
  return "format: 1\ngroups: {g: {max-n: 4096, max-cases: 1000000}}\n"
         "tests: [{name: t, group: g, purpose: p, cases: [" +
         cases + "]}]\n";
}

// Texts that no reader of YAML may take, each with the words of its refusal.
std::vector<std::pair<std::string, std::string>> yaml_past_the_limits() {
  std::string aliases = "v0: &v0 [x, x]\n";
  for (int i = 1; i < 60; ++i) aliases += fmt::format("v{0}: &v{0} [*v{1}, *v{1}]\n", i, i - 1);
  return {{std::string(2'000'000, '#'), "larger than the limit of 1 MiB"},
          {std::string(1'000'000, '['), "more than 200000 brackets"},
          {std::string(200'000, '[') + std::string(800'000, ','), "nested more than 32 deep"},
          {"a: " + repeated("{a: ", 150'000), "nested more than 32 deep"},
          {repeated("- ", 500'000), "nested more than 32 deep"},
          {"[" + repeated("1,", 500'000) + "]", "more than 200000 values"},
          {aliases, "more than 200000 values"},
          {"a: &a " + std::string(500'000, 'x') + "\nb: [" + repeated("*a,", 100'000) + "]",
           "more than 200000 values"}};
}

}  // namespace

TEST_CASE("an input that is endless, or claims too much, is refused by each of its readers") {
  const Problem files;
  files.write("out", "");
  for (const auto& [feed, message] :
       {std::pair{"cat /dev/zero", "longer than 65534 bytes"},
        {R"(echo 1; echo 100000 3; yes ...)", "N must be from 3 to"},
        {R"(echo 1; echo 4096 3; tr '\0' . </dev/zero)", "longer than 65534 bytes"},
        {R"(echo 1000000000000000001; yes)", "T must be from 1 to"},
        {R"(echo 1000000000000000000)", "the file ends after 0 cases"}}) {
    for (const auto& [reader, status] :
         {std::pair{"joink-solve", 2},
          {"joink-validate --max-n 4096 --max-cases 1000000000000000000", 1},
          {"joink-check - out", 3},
          {"joink-generate --coverage --max-n 4096", 2}}) {
      check_refusal(files, fmt::format("({}) | {}", feed, reader), status, message);
    }
  }
}

TEST_CASE("an endless output is malformed") {
  const Problem files;
  files.write("in", "1\n3 3\n...\n...\n...\n");
  check_refusal(files, "joink-check in /dev/zero", 2, "stands where case 1 belongs");
  check_refusal(files, "yes 'Case #1: Neither' | joink-check in", 2, "a repeated case");
}

TEST_CASE("YAML that is too large or too deep is refused as a plan and as problem.yaml") {
  const Problem files;
  files.solution("right");
  for (const auto& [text, message] : yaml_past_the_limits()) {
    files.write("problem/problem.yaml", text);
    check_refusal(files, "joink-generate --plan problem/problem.yaml --out data", 2, message);
    check_refusal(files, "joink-judge run right --package problem", 2, message);
  }
  check_refusal(files, "joink-generate --plan /dev/zero --out data", 2, "limit of 1 MiB");
}

TEST_CASE("a plan that asks for too much is refused before any board is made") {
  const Problem files;
  const std::string ten = "[3, 4, 5, 6, 7, 8, 9, 10, 11, 12]";
  const std::string thousand = fmt::format("n: {0}, k: {0}, fill: [0{1}]", ten, repeated(", 0", 9));
  for (const auto& [plan, message] :
       {std::pair{plan_with("{count: 1000000}"), "the test to more than 1 GiB"},
        {plan_with("{count: 1000001, n: 3}"), "from 1 to 1000000"},
        {plan_with("&a {" + thousand + "}" + repeated(", *a", 200)),
         "more than 200000 combinations"},
        {"format: 1\ngroups: {a: &g {max-n: 4096}, b: *g, c: *g, d: *g, e: *g}\n"
         "tests: [{name: t, group: [a, b, c, d, e], purpose: p, cases: [{count: 60}]}]",
         "the plan's tests to more than 4 GiB"}}) {
    files.write("plan.yaml", plan);
    check_refusal(files, "joink-generate --plan plan.yaml --out data", 2, message);
  }
  CHECK_FALSE(std::filesystem::exists(files.path("data")));
}

TEST_CASE("a test or a submission that is too large is refused without being read") {
  const Problem files;
  files.add_test("secret/1", 1);
  files.solution("right");
  std::filesystem::resize_file(files.write("huge.py", ""), std::uintmax_t{129} << 20U);
  check_refusal(files, "joink-judge run huge.py --package problem", 2, "limit of 128 MiB");
  check_refusal(files, "joink-stress find huge.py", 2, "limit of 128 MiB");
  check_refusal(files, "joink-judge run - --language c </dev/zero", 2, "limit of 128 MiB");
  std::filesystem::resize_file(files.path("problem/data/secret/1.in"), std::uintmax_t{2} << 30U);
  check_refusal(files, "joink-judge run right --package problem", 2, "limit of 1 GiB");
  check_refusal(files, "joink-judge verify problem", 1, "limit of 1 GiB");
}

}  // namespace joink::testing
