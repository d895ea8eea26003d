#include <algorithm>
#include <cstdlib>

#include "common/testing/testing.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/program/run/diagnosis.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {
namespace {

// The comment in double.c says what these programs do.
Sources doubler(const Language& language) {
  const std::string extension =
      (language.extensions.empty() ? language.shared_extensions : language.extensions).front();
  const std::string name = language.id == "python2" ? "double2.py" : "double" + extension;
  return load({.path = testing::source_path("testdata/fixtures/judge/languages/" + name),
               .language = language.id});
}

bool tests_all_languages() { return std::getenv("JOINK_TEST_ALL_LANGUAGES") != nullptr; }

// A language that is not installed marks the test as skipped, and gives no program.
std::optional<Program> build_doubler(const Host& host, const Language& language) {
  Build build = compile(host, doubler(language));
  if (build.verdict == Verdict::Skipped) {
    testing::skip(build.message);
    return std::nullopt;
  }
  INFO(build.message);
  REQUIRE(build.verdict == Verdict::Accepted);
  return std::move(build.program);
}

std::string place_of_fault(const Sources& sources) {
  const std::string& text = sources.files.begin()->second.bytes;
  return fmt::format(":{}: ", 1 + std::ranges::count(text.substr(0, text.find("FAULT")), '\n'));
}

TEST_CASE("each language has a deep stack and its memory, and running out of that is MLE") {
  const Host host({});
  for (const auto& [id, language] : host.languages().all()) {
    if (id == "bash" || (language.is_slow && !tests_all_languages())) continue;
    INFO("in " << language.name);
    const std::optional<Program> program = build_doubler(host, language);
    if (!program) continue;
    Worker worker(host, *program);
    const auto run = [&](const char* input, Seconds time = Seconds(10)) {
      return worker.run({.input = Data(input), .limits = {.time = time, .memory_mib = 256}});
    };
    CHECK(run("200000\n").out.bytes() == "400000\n");
    CHECK(verdict_of(run("0\n")) == Verdict::MemoryLimit);
    CHECK(verdict_of(run("1\n", Seconds(0.05))) == Verdict::TimeLimit);
    // Filling memory is slow, and PyPy's own 50 MiB leave too little to spare.
    if (id == "java" || id == "javascript" || (tests_all_languages() && id != "pypy3")) {
      CHECK(describe_termination(run("2\n")) == "exited with status 0");
    }
  }
}

TEST_CASE("--sanitize names the line of a fault, and running out of memory is still MLE") {
  const Host host({.sanitize = true});
  const RunLimits limits = host.settings().applied_to({.memory_mib = 256});
  for (const auto& [id, language] : host.languages().all()) {
    if (id == "bash" || (id != "cpp" && id != "python3" && !tests_all_languages())) continue;
    INFO("in " << language.name);
    const std::optional<Program> program = build_doubler(host, language);
    if (!program) continue;
    Worker worker(host, *program);
    const auto run = [&](const char* input) {
      return worker.run({.input = Data(input), .limits = limits});
    };
    CHECK(run("200000\n").out.bytes() == "400000\n");
    CHECK(verdict_of(run("0\n")) == Verdict::MemoryLimit);
    const RunResult fault = run("3\n");
    CHECK(verdict_of(fault) == Verdict::RunTimeError);
    INFO(fault.err.bytes() << fault.out.bytes());
    CHECK_THAT(diagnosis(fault.err, *program), testing::has(place_of_fault(doubler(language))));
  }
}

}  // namespace
}  // namespace joink::judge
