// The docs say what the programs do.
#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

namespace fs = std::filesystem;

struct Step {
  std::string command;
  std::vector<std::string> shown;  // Lines of its output; "[...]" stands for any text.
  int status = 0;
};

// The commands of a page's ```console blocks. One that exits with 1 says so in a comment.
std::vector<Step> steps_of(const fs::path& page) {
  std::vector<Step> steps;
  bool inside = false;
  for (const std::string& line : split_lines(read_file(page))) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      steps.push_back({line.substr(2), {}, line.ends_with("# exits with 1") ? 1 : 0});
    } else if (inside) {
      steps.back().shown.push_back(line);
    }
  }
  return steps;
}

// The shown pieces must come in order.
void check_shown(const Step& step, const std::string& output) {
  constexpr std::string_view ellipsis = "[...]";
  std::size_t at = 0;
  for (const std::string& line : step.shown) {
    for (std::size_t start = 0; start < line.size();) {
      const std::size_t end = std::min(line.size(), line.find(ellipsis, start));
      INFO("the page shows: " << line);
      at = output.find(line.substr(start, end - start), at);
      REQUIRE(at != std::string::npos);
      start = end + ellipsis.size();
    }
  }
}

}  // namespace

TEST_CASE("the commands in the README and the guides print what the pages show") {
  std::vector<fs::path> pages(fs::directory_iterator(source_path("docs")), {});
  pages.push_back(source_path("README.md"));
  std::size_t commands = 0;
  for (const fs::path& page : pages) {
    const Scratch files;  // Each page starts in a folder that has only the example problems.
    fs::create_directory_symlink(source_path("testdata"), files.path("testdata"));
    for (const Step& step : steps_of(page)) {
      const Finished result =
          run({"bash", "-c", "exec 2>&1; " + step.command}, {.folder = files.path()});
      INFO(page << ": " << step.command << "\n" << result.out);
      CHECK(result.status == step.status);
      check_shown(step, result.out);
      ++commands;
    }
  }
  CHECK(commands > 10);
}

TEST_CASE("the command reference is what scripts/update-reference would write") {
  const std::string page = read_file(source_path("docs/commands.md"));
  for (const auto& program : fs::directory_iterator(build_path("bin"))) {
    INFO(program.path());
    CHECK(page.find(run({program.path(), "--help=markdown"}).out) != std::string::npos);
  }
}

}  // namespace joink::testing
