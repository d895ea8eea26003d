#include "search/mutants/family.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/testing/testing.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::search {
namespace {

// A header is not mutated, so this one ends every mutant, and the same way in any build.
constexpr const char* show_header = R"(
#include <stdio.h>
#include <stdlib.h>
#define EACH(i, n) for (int i = 0; i < (n); ++i)
static int shown;
static int show(long long value) {
  printf("%lld\n", value);
  if (++shown > 60) exit(0);
  return (int)value;
}
)";

judge::Sources with_show(const std::string& name, const std::string& source) {
  return {.files = {{name, {"#include \"show.h\"\n" + source}}, {"show.h", {show_header}}},
          .entry = name};
}

MutantFamily mutants_of(const judge::Host& host, const judge::Sources& sources,
                        const FamilyOptions& options = {}) {
  const testing::Scratch folder;
  return build_mutants(host, {.folder = judge::PackageFolder(folder.path())}, sources, options);
}

judge::RunResult run_once(const judge::Host& host, const judge::Program& program) {
  return judge::Worker(host, program).run({});
}

// Returns the changes that needed a build of their own, and those that do not compile with a "!".
std::multiset<std::string> compare_with_edits(const judge::Sources& sources) {
  const judge::Host host({.jobs = 2});
  const MutantFamily together = mutants_of(host, sources);
  const MutantFamily apart = mutants_of(host, sources, {.may_share_binary = false});
  REQUIRE(together.mutants.size() == apart.mutants.size());
  std::multiset<std::string> outside;
  for (std::size_t i = 0; i < apart.mutants.size(); ++i) {
    const auto& [change, program, site] = together.mutants[i];
    INFO(fmt::format("{}:{} {} -> {}", change.line, change.column, change.from, change.to));
    REQUIRE(program.has_value() == apart.mutants[i].program.has_value());
    if (!site) outside.insert((program ? "" : "!") + change.from + "|" + change.to);
    if (!program) continue;
    CHECK(run_once(host, *program).out.bytes() ==
          run_once(host, *apart.mutants[i].program).out.bytes());
  }
  return outside;
}

TEST_CASE("a mutant in C's shared binary does what its edit of the source does") {
  CHECK(compare_with_edits(with_show("a.c", R"(int first = 3;
static int pair(int a, int b) { return show(a) ^ b * b; }
int main(void) {
	int x = first, y = x * x, cells[4], *p = cells;
	EACH(i, y) if (show(i) >= x && show(y)) break; else x += i ? y  // a comment
	                                                             : x;
	*p = show(pair(x, y)) % first;
	*p += show(__LINE__);
	do y = 0; while (!show(x--));
	show(y * *p);
})")) == std::multiset<std::string>{"3|4", "3|2", "4|3"});
}

TEST_CASE("what C++'s compiler refuses in the shared binary is built apart, or not at all") {
  CHECK(compare_with_edits(with_show("a.cpp", R"(struct Money { int cents; };
Money operator+(Money a, Money b) { return {a.cents * b.cents}; }
int global = show(7);
struct Flags { unsigned bits : 2; };
int main() {
  int x = global;
  [&](Money m) { show((m + m).cents); }({x});
  show(++x = Flags{unsigned(x)}.bits);
})")) == std::multiset<std::string>{"2|3", "2|1", "!+|-"});
}

TEST_CASE("the tracer counts how often each site and each branch is reached") {
  const judge::Host host({});
  const MutantFamily family = mutants_of(
      host,
      with_show("a.c", "int main(int n, char** v) { EACH(i, 12) if (!n) { show(-n); } show(n); }"));
  REQUIRE(family.tracer);
  const judge::RunResult run = run_once(host, *family.tracer);
  CHECK(run.out.bytes() == "1\n");
  CHECK(hits_of(run.err) == std::vector<std::uint64_t>{13, 0, 0});
  CHECK(family.mutants.front().site == 0);
  CHECK(family.mutants.back().site == 2);
  CHECK(hits_of(run_once(host, *family.mutants.back().program).err).empty());
}

TEST_CASE("a limit on mutants keeps a spread of kinds, with narrowed types first") {
  const judge::Host host({});
  const judge::Sources sources =
      with_show("a.c", "int t[50];\nint main() { long a = 1, b = 2; return a < b && b + 3 > 4; }");
  std::set<MutationKind> kinds;
  for (const BuiltMutant& mutant :
       mutants_of(host, sources, {.most_mutants = 4, .most_built_apart = 1}).mutants) {
    kinds.insert(mutant.mutation.kind);
  }
  using enum MutationKind;
  CHECK(kinds == std::set{NarrowedType, Comparison, Constant, Arithmetic});
}

TEST_CASE("Python's mutants are scripts of their own, and other languages have none") {
  const judge::Host host({});
  const judge::Sources script{.files = {{"a.py", {"\xEF\xBB\xBFprint(7)\n"}}}, .entry = "a.py"};
  REQUIRE(can_mutate(host, script));
  const MutantFamily family = mutants_of(host, script);
  CHECK_FALSE(family.tracer);
  REQUIRE(family.mutants.size() == 2);
  CHECK(run_once(host, *family.mutants[0].program).out.bytes() == "8\n");
  CHECK(run_once(host, *family.mutants[1].program).out.bytes() == "6\n");
  CHECK_FALSE(can_mutate(host, {.files = {{"a.rb", {"p 7"}}}, .entry = "a.rb"}));
}

}  // namespace
}  // namespace joink::search
