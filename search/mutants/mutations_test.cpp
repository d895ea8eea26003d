#include "search/mutants/mutations.hpp"

#include <fmt/format.h>

#include "common/testing/testing.hpp"

namespace joink::search {
namespace {

using Changes = std::vector<std::string>;

Changes located_changes(const std::string& source, Syntax syntax) {
  Changes changes;
  for (const Mutation& mutation : find_mutations(Code(source, syntax))) {
    changes.push_back(
        fmt::format("{}:{} {} {}", mutation.line, mutation.column, mutation.from, mutation.to));
  }
  return changes;
}

Changes changes_of(MutationKind kind, const std::string& source, Syntax syntax = Syntax::CLike) {
  Changes changes;
  for (const Mutation& mutation : find_mutations(Code(source, syntax))) {
    if (mutation.kind == kind) changes.push_back(mutation.from + "|" + mutation.to);
  }
  return changes;
}

TEST_CASE(
    "operators, constants and breaks are mutated, and comments, strings and includes are not") {
  CHECK(
      located_changes(
          "#include <a-1.h>\n// 1 < 2\n/* && */ f(\"\\\"+\", '-', R\"x(\"<)x\", p->a1 << 1.5e-9);\n"
          "if (a < 7 && b) break;\n",
          Syntax::CLike) == Changes{"4:7 < <=", "4:9 7 8", "4:9 7 6", "4:11 && ||", "4:17 break "});
  CHECK(located_changes("'''1 + it's\n'''  # 2 > 1\nx = -a // b or c\nbreak\n", Syntax::Python) ==
        Changes{"3:5 - +", "3:13 or and", "4:1 break pass"});
}

TEST_CASE("no mutant is made that plainly cannot compile or cannot matter") {
  CHECK(located_changes("#define UNUSED(a) a + 1\n"
                        "template <class T> bool operator<(map<T, vector<T>> a, set<T>&& b);\n"
                        "void f() { cin.tie(0); string s; s += t; g(it - v.begin(), u + \"x\"); }",
                        Syntax::CLike)
            .empty());
  CHECK(changes_of(MutationKind::Comparison, "f(a < b >> 1, c < d && e > g);").size() == 3);
}

TEST_CASE("the mistakes that people make are among the mutations") {
  using enum MutationKind;
  CHECK(changes_of(NarrowedType,
                   "typedef long long ll;\nll f(ll a) { ll b = 1LL * a; long double c; "
                   "vector<int64_t> d; return (ll)c; }") == Changes{"long long|int", "ll|int",
                                                                    "1LL|1", "long double|float",
                                                                    "int64_t|int32_t", "ll|int"});
  CHECK(changes_of(SmallArray, "const int N = 2e5 + 5; int a[N + 1], b[4][100]; x = b[3][50];") ==
        Changes{"2e5|100000", "4|3", "100|50"});
  CHECK(changes_of(SmallInfinity,
                   "MOD = 1e9 + 7; p = 1000000007; a = 1e18; b = 0x3f3f3f3f; c = 1LL << 60; "
                   "d = INT_MAX;") ==
        Changes{"1e18|1e9", "0x3f3f3f3f|1000000", "60|30", "INT_MAX|1000000"});
  CHECK(changes_of(DroppedModulus, "a = b * c % MOD; a %= p; a = b % v.size();") ==
        Changes{"% MOD|", "%= p|+= 0"});
  CHECK(changes_of(MissingReset,
                   "void f() { int n = 0; n = 0; for (i = 0;;) g[i].clear(); memset(a, 0, 4); }") ==
        Changes{"n = 0|", "g[i].clear()|", "memset(a, 0, 4)|"});
  CHECK(changes_of(SwappedArguments,
                   "int f(char c, int a, int b) { return f(c, b - 1, a) + d[a][b]; }") ==
        Changes{"b - 1, a|a, b - 1", "a][b|b][a"});

  const std::string python = "def f(a, b):\n  s.clear()\n  return f(b, a % m) + 10**18, '%d' % a\n";
  CHECK(changes_of(MissingReset, python, Syntax::Python) == Changes{"s.clear()|pass"});
  CHECK(changes_of(SwappedArguments, python, Syntax::Python) == Changes{"b, a % m|a % m, b"});
  CHECK(changes_of(DroppedModulus, python, Syntax::Python) == Changes{"% m|"});
  CHECK(changes_of(SmallInfinity, python, Syntax::Python) == Changes{"18|9"});
}

}  // namespace
}  // namespace joink::search
