// Makes up constraints from every part of the notation, for the tests of its properties.
#pragma once

#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "common/text/words.hpp"

namespace joink::search {

// Some input fits each. In the parts, a dollar sign stands for a number that tells their names
// apart.
inline std::string random_constraints(Random& random) {
  const std::vector<std::string> parts = {
      "-5 <= x$, y$ <= 1e18",
      "0 <= l$ < r$ <= n",
      "0 < x$ <= 2.5 decimals 3",
      "a$, b$ <= 1e9; where a$ + b$ <= 1000 and (a$ - b$) % 2 == 0",
      "p$ <= 1e6 prime",
      "-n <= a$[n] <= n distinct",
      "a$[m] <= 1e9 increasing; 0 <= b$[m] < a$[index]",
      "a$[n] <= 5 nonincreasing; where a$[1] == 5",
      "p$[n] permutation",
      "p$[n-1] <= index",
      "0 <= a$[n] <= 1e9; sum a$ <= 3*m",
      "a$[n] <= 100; sum a$ == 50*n",
      R"x(a$[0..m] <= 9, "0")x",
      "k$ <= 4, k$ * [x$, y$ <= 9, where x$ != y$] distinct",
      "s$: [a-z]{n}",
      "[ab]{1,m}, c$: [LR], (yes|no)",
      "s$: -?[1-9][0-9]{0,n}(e[0-9])?",
      "s$: [a-z]+( [a-z]+){0,3}; where len(s$) <= 50",
      "[()]{2,2*n} balanced",
      R"x(n * { row$: [.#S]{m} }; sum count(row$, "S") == 1)x",
      "n * { w$: [a-z]{1,8} } increasing; m * { v$: [a-z]{1,8} among(w$) }",
      "(n-1) * { u$, v$ <= n, w$ <= 9 } tree",
      "0 <= e$ <= n*(n-1)/2; e$ * { 0 <= u$ < v$ < n } simple connected",
      "0 <= e$ <= m; e$ * { u$, v$ <= n+1 } acyclic",
      "m * { x$, y$ <= 100 } distinct sorted",
      "m * { l$ <= r$ <= 1e9 } disjoint",
      R"x(3..9 * { -1000 <= x$, y$ <= 1000 } convex; "end")x",
      "n * { 0 <= d$[n] <= 9; where d$[index] == 0 } symmetric",
      "n * { [01]{n} } symmetric",
      R"x(m * { "+", x$ <= 5 | "-", y$ <= 5 removes(x$) })x",
      "m * { -1e9 <= w$ <= 1e9 }; sum (w$ < 0) <= n",
      "m * { u$: [a-z]{1,8}, v$: [a-z]{1,8} } simple",
      "m * { a$[2] <= 1000 } distinct",
      R"x(m * { "1", p$ <= n | "2", l$ <= r$ <= n | "3"; [xy]{2} })x",
      R"x(1..5 * { k$ <= 5; x$[k$] <= 99 increasing; where x$[1] == 1 }; "0 0")x",
  };
  std::string text = "n <= " + random.pick(std::vector<std::string>{"3", "40", "1e5"}) +
                     ", m <= " + random.pick(std::vector<std::string>{"n", "7", "1000"});
  for (int part = random.between(1, 3); part > 0; --part) {
    text += "; " + replace_all(random.pick(parts), "$", std::to_string(part));
  }
  return random.one_in(3) ? "t <= 100; t * { " + text + " }; sum n*m <= 1e5" : text;
}

}  // namespace joink::search
