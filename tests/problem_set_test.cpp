// The problem set that joink ships.
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

fs::path bundled() { return build_path("share/joink/rotate"); }

}  // namespace

TEST_CASE("the plan gives exactly the committed data") {
  const Scratch fresh;
  const fs::path package = source_path("testdata/rotate");
  REQUIRE(run({"joink-generate", "--plan", package / "generators/plan.yaml", "--out", fresh.path()})
              .status == 0);
  const Finished differences =
      run({"diff", "-rq", "-x", "invalid_input", fresh.path(), package / "data"});
  CHECK(differences.out.empty());
  CHECK(differences.status == 0);
}

TEST_CASE("the secret inputs miss no possible cell, and fit in 2 MiB") {
  std::vector<std::string> command = {"joink-generate", "--coverage"};
  std::uintmax_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(bundled() / "data/secret")) {
    if (entry.path().extension() != ".in") continue;
    command.push_back(entry.path());
    bytes += entry.file_size();
  }
  CHECK(bytes <= 2 * 1024 * 1024);
  CHECK_THAT(run(command).out, has("\n0 of 274 possible cells missed"));
}

TEST_CASE("the boards that expose known bugs have their known answers") {
  CHECK(read_file(bundled() / "data/secret/small/01-known-bugs.ans") ==
        "Case #1: Neither\nCase #2: Both\nCase #3: Red\nCase #4: Both\n");
}

TEST_CASE("the package verifies: every submission earns what its folder expects") {
  const Finished result = run({"joink-judge", "verify"});
  INFO(result.out << result.err);
  CHECK(result.status == 0);
}

TEST_CASE("the audit finds nothing in the package") {
  const Finished result =
      run(split_words("joink-judge verify --strict --time-limit 60 --submission bit_rows.c"));
  INFO(result.out << result.err);
  CHECK(result.status == 0);
}

TEST_CASE("the plan is met with a seed whose dense boards need much luck") {
  const Scratch files;
  const Finished result =
      run({"bash", "-c", R"(sed 's/^seed: .*/seed: 7/' "$0" | joink-generate --plan - --out "$1")",
           source_path("testdata/rotate/generators/plan.yaml"), files.path()});
  CHECK_THAT(result.err, has("wrote 29 tests"));
}

}  // namespace joink::testing
