#define CATCH_CONFIG_RUNNER
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

bool& anything_skipped() {
  static bool skipped = false;
  return skipped;
}

}  // namespace

void skip(const std::string& reason) {
  fmt::print("skipped: {}\n", reason);
  anything_skipped() = true;
}

}  // namespace joink::testing

int main(int argc, char** argv) try {
  constexpr int ctest_skip_status = 77;
  if (Catch::Session().run(argc, argv) != 0) return 1;
  return joink::testing::anything_skipped() ? ctest_skip_status : 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
