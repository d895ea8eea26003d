#include "common/testing/testing.hpp"

namespace joink::testing {
namespace {

void check_installation(const Scratch& files, const std::string& prefix) {
  // Without its sample, the installed problem set can be told from the one in the build.
  REQUIRE(std::filesystem::remove_all(files.path(prefix + "/share/joink/rotate/data/sample")) > 0);
  files.write("empty/my.c",
              read_file(source_path("testdata/rotate/submissions/accepted/bit_rows.c")));
  const Finished judged =
      run({files.path(prefix + "/bin/joink-judge"), "run", "my.c", "--json", "-"},
          {.folder = files.path("empty")});
  INFO(judged.err);
  CHECK(judged.status == 0);
  CHECK_THAT(judged.out, has(R"("score": 23)") && !has("sample/1"));
  CHECK_THAT(files.read(prefix + "/share/man/man1/joink-stress.1"), has("shrink\\-seconds"));
  CHECK_THAT(files.read(prefix + "/share/bash-completion/completions/joink-package"),
             has("domjudge"));
}

}  // namespace

TEST_CASE("an installation can be moved, and judges from an empty folder") {
  const Scratch files;
  REQUIRE(run({"cmake", "--install", build_path(""), "--prefix", files.path("first")}).status == 0);
  std::filesystem::rename(files.path("first"), files.path("moved here"));
  check_installation(files, "moved here");

  // Here doctor sees Ubuntu's setting, and finds a bwrap that fails.
  std::filesystem::create_symlink("/bin/false", files.path("bwrap"));
  std::vector<std::string> doctor =
      split_words("bwrap --dev-bind / / --tmpfs /proc/sys/kernel --ro-bind");
  doctor.insert(doctor.end(),
                {files.write("on", "1\n"), "/proc/sys/kernel/apparmor_restrict_unprivileged_userns",
                 "--setenv", "PATH", files.path(), files.path("moved here/bin/joink-judge"),
                 "doctor", "--language=c"});
  CHECK_THAT(run(doctor).out,
             has("/moved here/share/joink/bwrap.apparmor' /etc/apparmor.d/bwrap") &&
                 has("sudo apparmor_parser --replace"));
  CHECK_THAT(files.read("moved here/share/joink/bwrap.apparmor"), has("userns,"));
}

TEST_CASE("the Debian package names its dependencies, and holds a working installation") {
  if (run({"dpkg-query", "--show", "libfmt-dev", "dpkg-dev"}).status != 0) {
    skip("this is no Debian system");
    return;
  }
  const Scratch files;
  REQUIRE(run({"cpack", "--config", build_path("CPackConfig.cmake"), "-B", files.path(), "-D",
               "CPACK_DEBIAN_FILE_NAME=joink.deb"})
              .status == 0);
  CHECK_THAT(run({"dpkg-deb", "--field", files.path("joink.deb"), "Depends"}).out,
             has("bubblewrap") && has("g++") && has("libseccomp") && has("libzip"));
  REQUIRE(run({"dpkg-deb", "--extract", files.path("joink.deb"), files.path("root")}).status == 0);
  check_installation(files, "root/usr");
}

}  // namespace joink::testing
