#include "judge/program/cache/cache.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;

FileSet sample(std::size_t bytes = 10) {
  return {{"a.out", {std::string(bytes, '\0'), true}}, {"x/1:y", {"3:abc"}}, {"empty", {}}};
}

TEST_CASE("an entry that is damaged anywhere, or cut short, is a miss") {
  const testing::Scratch files;
  const Cache cache(files.path());
  const std::string key = hash("key");
  CHECK(!cache.find(key));
  cache.store(key, sample());
  REQUIRE(cache.find(key) == sample());

  const std::string name = "programs-1/" + key;
  const std::string whole = files.read(name);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    files.write(name, whole.substr(0, i));
    CHECK(!cache.find(key));
    files.write(name, std::string(whole).replace(i, 1, "?"));
    CHECK(!cache.find(key));
  }
  cache.store(key, sample());
  CHECK(cache.find(key) == sample());
}

TEST_CASE("the cache keeps to its capacity, and drops what has gone unused") {
  const testing::Scratch files;
  const Cache cache(files.path(), 3500);
  for (const char* name : {"used", "unused", "recent"}) {
    cache.store(hash(name), sample(1000));
    fs::last_write_time(files.path("programs-1/" + hash(name)),
                        fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  CHECK(cache.find(hash("used")));
  cache.store(hash("new"), sample(1000));
  CHECK(!cache.find(hash("unused")));
  CHECK((cache.find(hash("used")) && cache.find(hash("recent")) && cache.find(hash("new"))));
}

TEST_CASE("judges that share a cache see whole entries or none") {
  const testing::Scratch files;
  std::atomic<int> wrong = 0;
  std::atomic<int> hits = 0;
  on_threads(4, [&](const auto&) {
    const Cache cache(files.path(), 300'000);
    for (std::size_t i = 0; i < 200; ++i) {
      const std::string key = hash(std::to_string(i % 8));
      cache.store(key, sample(50'000 + i % 8));
      if (const auto found = cache.find(key)) ++(found == sample(50'000 + i % 8) ? hits : wrong);
    }
  });
  CHECK(wrong == 0);
  CHECK(hits > 0);
}

TEST_CASE("only a change of source, command, tool or limits compiles again") {
  const testing::Problem files;
  // Its product differs each time that it really runs.
  const std::string compiler = "head -c 16 /dev/urandom > product";
  const auto product = [&](const std::string& source, const std::string& flag,
                           const RunLimits& limits = {}) {
    const std::string languages = files.write(
        "l.yaml", fmt::format("{{format: 1, languages: {{x: {{extensions: [.x], tool: '{}', "
                              "compile: ['{{tool}}', {}], run: [x]}}}}}}",
                              files.path("cc"), flag));
    const Host host({.cache = files.path("cache"), .language_files = {languages}});
    return compile(host, {.files = {{"a.x", {source}}}}, limits).program.files.at("product").bytes;
  };
  files.script("cc", compiler);
  const std::string first = product("one", "-O1");
  CHECK(product("one", "-O1") == first);
  CHECK(product("two", "-O1") != first);
  CHECK(product("one", "-O2") != first);
  CHECK(product("one", "-O1", {.memory_mib = 99}) != first);
  files.script("cc", compiler + " # version 2");
  CHECK(product("one", "-O1") != first);
}

TEST_CASE("judging goes on where the cache cannot be written, or there is no home") {
  const testing::Problem problem("limits: {time_limit: 10}");
  problem.add_test("secret/1", "", "");
  problem.write("a.c", "int main() {}");
  const std::string setting =
      GENERATE("XDG_CACHE_HOME=/dev/null/cache", "HOME=/no/such/home", "HOME=");
  const auto judged =
      testing::run({"joink-judge", "run", "a.c", "--package=problem"},
                   {.folder = problem.path(),
                    .environment = {"XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "HOME=", setting}});
  CHECK_THAT(judged.out, has("a.c: AC"));
  CHECK(judged.err.empty());
}

}  // namespace
}  // namespace joink::judge
