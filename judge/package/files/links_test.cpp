#include "judge/package/files/links.hpp"

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;

class Repository : public testing::Scratch {
 public:
  Repository() {
    for (const char* file : {"private", "clone/notes", "clone/.ssh/key", "clone/day/common/a.h",
                             "clone/day/p/problem.yaml", "clone/day/p/.own/a"}) {
      write(file, "");
    }
  }

  OutsideLinks with_link_to(const std::string& target) const {
    fs::remove(path("clone/day/p/link"));
    fs::create_symlink(target, path("clone/day/p/link"));
    return check_links(path("clone/day/p"));
  }
};

TEST_CASE("a link may lead anywhere in the work tree, or else in the parent folder") {
  const Repository files;
  CHECK(files.with_link_to(".own/a").empty());
  CHECK(files.with_link_to("nowhere").empty());
  CHECK(files.with_link_to("..").contains("link"));
  CHECK(files.with_link_to("../common/a.h") ==
        OutsideLinks{{"link", fs::canonical(files.path("clone/day/common/a.h"))}});
  CHECK_THROWS_WITH(files.with_link_to("../../notes"), has("p/link: this link leads to"));
  files.write("clone/.git/config", "");
  CHECK(files.with_link_to("../../notes").size() == 1);
  CHECK_THROWS_WITH(files.with_link_to("../../../private"), has("git work tree"));
  CHECK_THROWS_WITH(files.with_link_to("../../.ssh/key"), has("which is hidden"));
  CHECK_THROWS_WITH(files.with_link_to("../../.git"), has("which is hidden"));
}

TEST_CASE("a link cannot get further by way of a folder that it may reach") {
  const Repository files;
  const std::string folder = GENERATE("../common", ".own");
  fs::create_symlink(files.path("private"), files.path("clone/day/p/" + folder + "/inner"));
  CHECK(files.with_link_to("problem.yaml").empty());
  CHECK_THROWS_WITH(files.with_link_to(folder), has("p/link/inner: this link leads to"));
}

TEST_CASE("every command refuses a link that leads too far, also a hidden one that it reads") {
  const testing::Problem problem;
  const testing::Scratch elsewhere;
  const std::string link = GENERATE("data/secret/2.in", ".timelimit");
  problem.add_test("secret/1", 1);
  problem.solution("class/a");
  fs::create_symlink(elsewhere.write("private", "7"), problem.path("problem/" + link));
  for (const char* command :
       {"joink-judge verify problem", "joink-judge run class --package problem",
        "joink-judge class class --package problem", "joink-stress find class/a --package problem",
        "joink-package build problem",
        "joink-package export problem --format kattis --out a.zip"}) {
    const testing::Finished refused = testing::run(split_words(command), problem.launch());
    INFO(command);
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, has(link + ": this link leads to"));
  }
}

}  // namespace
}  // namespace joink::judge
