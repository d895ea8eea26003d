#include <set>

#include "common/testing/exportable.hpp"
#include "common/testing/small_set.hpp"

namespace joink::testing {
namespace {

// Leaves FORMAT.zip, and its files in FORMAT/.
Finished export_as(const SmallSet& set, const std::string& format) {
  Finished result =
      set.command(fmt::format("joink-package export set --format {0} --out {0}.zip", format));
  INFO(result.err);
  REQUIRE(result.status == 0);
  REQUIRE(set.command(fmt::format("unzip -qo {0}.zip -d {0}", format)).status == 0);
  return result;
}

// `protocol` is what the two programs must speak without being told.
void check_agreement(const SmallSet& set, const std::string& validator, const std::string& checker,
                     const std::string& protocol) {
  REQUIRE(set.command("g++ -std=c++17 -o validate " + validator).status == 0);
  REQUIRE(set.command("g++ -std=c++17 -o check " + checker).status == 0);
  const auto agree = [&](const std::string& name, const std::string& arguments,
                         const std::string& input) {
    const Launch launch{.input = input, .folder = set.files.path()};
    const Finished theirs = run(split_words(fmt::format("./{} {}", name, arguments)), launch);
    const Finished ours = run(
        split_words(fmt::format("joink-{} --protocol {} {}", name, protocol, arguments)), launch);
    CHECK(theirs.status == ours.status);
    CHECK(theirs.err == ours.err);
    return ours.status;
  };
  std::set<int> statuses;
  for (const auto& entry :
       std::filesystem::directory_iterator(source_path("testdata/rotate/data/invalid_input"))) {
    statuses.insert(agree("validate", "", read_file(entry)));
  }
  for (const std::string group : {"small", "large"}) {
    statuses.insert(agree("validate", "--testset tests --group " + group,
                          set.read("data/secret/large/long.in")));
  }
  CHECK(statuses.size() == 2);

  statuses.clear();
  for (const std::string answer : {"Case #1: Red\n", "Case #1: Both\n"}) {
    set.files.write("answer", answer);
    for (const std::string output : {"case #1: RED", "Case #1: Blue\n", "Case #1 Red\n", ""}) {
      statuses.insert(agree("check",
                            protocol == "icpc" ? "set/data/sample/one.in answer ./"
                                               : "set/data/sample/one.in - answer",
                            output));
    }
  }
  CHECK(statuses == (protocol == "icpc" ? std::set{3, 42, 43} : std::set{0, 1, 2, 3}));
}

}  // namespace

TEST_CASE("the three ICPC exports verify, and their validator and checker agree with ours") {
  if (lacks("pandoc")) return;
  const SmallSet set;
  for (const std::string format : {"kattis", "bapctools", "domjudge"}) {
    const Finished exported = export_as(set, format);
    if (format != "kattis") CHECK_THAT(exported.err, has("no scores"));
    const Finished verified = set.command("joink-judge verify --json - " + format + ".zip");
    INFO(verified.out << verified.err);
    CHECK(verified.status == 0);
    if (format == "kattis") CHECK_THAT(verified.out, has(R"("score": 23)"));
    CHECK(set.command("diff -r set/input_validators " + format + "/input_validators").status == 0);
    CHECK(set.files.read(format + (format == "bapctools" ? "/output_validator/check.cpp"
                                                         : "/output_validators/check/check.cpp")) ==
          set.read("output_validator/check.cpp"));
  }
  check_agreement(set, "kattis/input_validators/validate/validate.cpp",
                  "kattis/output_validators/check/check.cpp", "icpc");

  CHECK_THAT(set.files.read("kattis/submissions/partially_accepted/k_in_five_bits.c"), has("main"));
  CHECK_THAT(set.files.read("kattis/problem_statement/problem.en.tex"),
             has(R"(\problemname{Rotate \& \textless{}Roll\textgreater{} 100\%})") &&
                 has(R"(\begin{tabular})"));
  CHECK_THAT(set.files.read("domjudge/problem.html"),
             has("<h1>Rotate &amp; &lt;Roll&gt; 100%</h1>") && has(R"(<td class="R">)"));
  CHECK_THAT(set.files.read("domjudge/problem.html"), has("N is from 3 to 50") && !has("Group"));
  CHECK(set.files.read("domjudge/domjudge-problem.ini") == "timelimit = 10\n");
}

TEST_CASE("the Polygon export speaks testlib, and has the same bytes each time") {
  if (lacks("pandoc")) return;
  const SmallSet set;
  export_as(set, "polygon");
  check_agreement(set, "polygon/files/validator.cpp", "polygon/files/check.cpp", "testlib");
  CHECK(set.files.read("polygon/tests/03") == set.read("data/secret/large/long.in"));
  CHECK_THAT(set.files.read("polygon/groups.txt"), has("large: tests 3 to 3, 12 points"));
  CHECK_THAT(set.files.read("polygon/problem.xml"), has(R"(short-name="rotate-roll-100")"));
  CHECK_THAT(set.files.read("polygon/statement-sections/english/output.tex"), has("For each case"));

  CHECK(set.command("env TZ=Asia/Tokyo joink-package export set --format polygon --out again.zip")
            .status == 0);
  CHECK(set.command("cmp polygon.zip again.zip").status == 0);
}

TEST_CASE("nothing is exported from a set that is stale or does not verify") {
  if (lacks("pandoc")) return;
  const SmallSet set;
  const std::string command = "joink-package export set --format domjudge --out out.zip";
  set.edit("generators/plan.yaml", "count: 5", "count: 6");
  CHECK_THAT(set.command(command).err, has("run 'joink-package build set'"));
  REQUIRE(set.build().status == 0);

  set.write("submissions/accepted/not.c", set.read("submissions/wrong_answer/no_horizontal.c"));
  const Finished unverified = set.command(command);
  CHECK(unverified.status == 1);
  CHECK_THAT(unverified.err, has("accepted/not.c"));
  CHECK_FALSE(std::filesystem::exists(set.files.path("out.zip")));
}

TEST_CASE("a fault in the statement is named at its line in the source") {
  if (lacks("pandoc")) return;
  const SmallSet set;
  for (const auto& [text, refusal] :
       {std::pair{"![a board](board.png)", "the statement's folder has no"},
        {"```boards\ninput\n..\n```", "a boards block needs"}}) {
    set.write("generators/statement.md",
              std::string("{{example}}\n\nPlain words.\n\n") + text + "\n");
    REQUIRE(set.build().status == 0);
    CHECK_THAT(set.command("joink-package export set --format kattis --out set.zip").err,
               has(std::string("statement.md:5: ") + refusal));
  }
}

TEST_CASE("a submission takes its headers along, and what is no program stays behind") {
  if (lacks("pandoc")) return;
  const SmallSet set;
  set.write("submissions/accepted/whole.h", set.read("submissions/accepted/turn_and_fall.cpp"));
  set.write("submissions/accepted/split.cpp", "#include \"whole.h\"\n");
  set.write("submissions/accepted/notes.txt", "Try bitboards.\n");
  std::filesystem::create_directory(set.files.path("set/submissions/accepted/empty"));
  const Finished exported =
      set.command("joink-package export set --format bapctools --out set.zip");
  CHECK(exported.status == 0);
  CHECK_THAT(exported.err, has("notes.txt is left out") && has("empty is left out"));
  CHECK_THAT(set.command("unzip -l set.zip").out,
             has("accepted/split/\n") && has("accepted/split/whole.h") &&
                 has("accepted/split/split.cpp") && !has("notes.txt"));
}

}  // namespace joink::testing
