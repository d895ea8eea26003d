#include "common/testing/exportable.hpp"

namespace joink::testing {
namespace fs = std::filesystem;

TEST_CASE("a contest of three goes from an empty folder to four uploads, each of which verifies") {
  if (lacks("pandoc")) return;
  const Scratch files;
  const auto succeed = [&](const std::string& line) {
    const Finished finished = run(split_words(line), {.folder = files.path()});
    INFO(line << "\n" << finished.out << finished.err);
    REQUIRE(finished.status == 0);
    return finished.out;
  };
  fs::create_directory(files.path("contest"));
  succeed("joink-package new contest/rotate");
  succeed("joink-package new contest/planks --template batch");
  succeed("joink-package new stretch --template subtasks");
  CHECK_THAT(succeed("joink-judge verify stretch"), has("30/100") && has("20/100"));
  succeed("joink-package new contest/pages --template interactive");

  // Small tests and few submissions keep this quick.
  fs::copy(source_path("testdata/fixtures/small-set/generators/plan.yaml"),
           files.path("contest/rotate/generators/plan.yaml"), fs::copy_options::overwrite_existing);
  fs::remove_all(files.path("contest/planks/submissions/time_limit_exceeded"));
  fs::remove_all(files.path("contest/rotate/submissions"));
  const std::string solution = "rotate/submissions/accepted/turn_and_fall.cpp";
  files.write("contest/" + solution, read_file(source_path("testdata/" + solution)));
  succeed("joink-package build contest");
  succeed("joink-judge verify contest");
  succeed(
      "joink-judge verify stretch contest/planks contest/pages --strict --time-limit 60 "
      "--submission accepted");

  for (const std::string format : {"kattis", "bapctools", "domjudge", "polygon"}) {
    CHECK_THAT(succeed(fmt::format("joink-package export contest --format {0} --out {0}", format)),
               has("/pages.zip: ") && has("/planks.zip: ") && has("/rotate.zip: 3 tests"));
    CHECK_THAT(succeed("joink-judge verify " + format),
               has("Two Planks") && has("The Hidden Page") && has("Rotate"));
  }
  CHECK_THAT(succeed("unzip -p domjudge/planks.zip problem.html"),
             has("<math") && has("<table") && has("data:image/png"));
  CHECK_THAT(succeed("unzip -p domjudge/pages.zip problem.html"), has("Sample interaction"));
  CHECK_THAT(succeed("unzip -l bapctools/pages.zip"), has("sample/1.in.download"));
  CHECK_THAT(succeed("unzip -l kattis/planks.zip"), has("problem_statement/bridge.png"));
  CHECK_THAT(succeed("unzip -l polygon/pages.zip"),
             has("files/interactor.cpp") && has("english/interaction.tex"));
}

}  // namespace joink::testing
