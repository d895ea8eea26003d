// What a release wrote still opens, and what it took on a command line still works. Each folder
// testdata/fixtures/release-* is a record of one release, and is never edited.
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> releases() {
  std::vector<fs::path> folders;
  for (const fs::path& path : fs::directory_iterator(source_path("testdata/fixtures"))) {
    if (path.filename().string().starts_with("release-")) folders.push_back(path);
  }
  REQUIRE_FALSE(folders.empty());
  return folders;
}

}  // namespace

TEST_CASE("a released problem set builds, and its plan gives the same tests") {
  for (const fs::path& release : releases()) {
    const Scratch files;
    fs::copy(release / "set", files.path(), fs::copy_options::recursive);
    const Finished built = run({"joink-package", "build", files.path()});
    INFO(release << built.err);
    REQUIRE(built.status == 0);
    // The record of a build has a hash for each file.
    for (const std::string& line : split_lines(read_file(release / "set/.joink-build"))) {
      if (line.ends_with(".in") || line.ends_with(".ans")) {
        CHECK_THAT(files.read(".joink-build"), has(line));
      }
    }
  }
}

TEST_CASE("every released option is still there") {
  for (const fs::path& release : releases()) {
    for (const std::string& line : split_lines(read_file(release / "options.txt"))) {
      const std::size_t colon = line.find(':');
      const std::string help = run(split_words(line.substr(0, colon) + " --help")).out;
      for (const std::string& option : split_words(line.substr(colon + 1))) {
        CHECK_THAT(help, has("\n  " + option + " ") || has("\n  " + option + "\n"));
      }
    }
  }
}

}  // namespace joink::testing
