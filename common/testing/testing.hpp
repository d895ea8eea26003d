// The one header that a test needs: Catch2, in version 2 or 3, and the fixtures beside this file.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <fmt/format.h>

#include "common/testing/places.hpp"
#include "common/testing/process.hpp"
#include "common/testing/scratch.hpp"
#include "common/text/words.hpp"

namespace joink::testing {

// Matches a text that holds `part`. The two versions of Catch2 name this differently.
inline auto has(const std::string& part) {
#if __has_include(<catch2/catch_all.hpp>)
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

// Says why the calling test, which should return next, cannot run here. CTest then lists the
// test's file as skipped, unless another of its tests fails.
void skip(const std::string& reason);

}  // namespace joink::testing
