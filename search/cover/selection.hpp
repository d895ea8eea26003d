// Chooses few specimens that have many merits between them. The aims take turns, and each takes the
// specimen that adds the most for it. So no aim crowds out another, and each test has a reason.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "search/cover/specimen.hpp"

namespace joink::search {

struct Pick {
  const Specimen* specimen;
  const Merit* reason;
};

struct Selection {
  std::vector<Pick> picks;
  std::map<const Merit*, int> times_covered;  // The package's own tests count too.
};

// It stops early when nothing is lacking.
Selection select_tests(const Pool& pool, std::size_t most_tests, std::size_t most_bytes);

}  // namespace joink::search
