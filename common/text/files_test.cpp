#include "common/text/files.hpp"

#include "common/testing/testing.hpp"

namespace joink::testing {

TEST_CASE("a draft folder clears the drafts of the dead, and no other") {
  const Scratch files;
  const DraftFolder living(files.path());
  const TemporaryFolder other(files.path());
  const std::string dead = living.path().string() + "0";
  std::filesystem::create_directories(dead + "/secret");
  const DraftFolder next(files.path());
  CHECK_FALSE(std::filesystem::exists(dead));
  CHECK(exists(living.path()));
  CHECK(exists(other.path()));
}

}  // namespace joink::testing
