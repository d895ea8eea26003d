// Each promise of docs/sandbox.md is tested against a program that tries to break it.
#include <arpa/inet.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>
#include <list>
#include <thread>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/process/descriptor.hpp"
#include "judge/sandbox/layout.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;
using Words = std::vector<std::string>;

enum class As { Ourselves, OrdinaryUser, Unsandboxed };

// Root can also try as an ordinary user. Anybody else is one already.
As either_user() {
  return geteuid() == 0 ? GENERATE(As::Ourselves, As::OrdinaryUser) : As::Ourselves;
}

// Installs the judge where any user can run it, and builds the misbehaving program there.
const testing::Scratch& installation() {
  static const testing::Scratch folder;
  if (fs::exists(folder.path("misbehave"))) return folder;
  for (const std::string file :
       {"bin/joink-judge", "libexec/joink/joink-runner", "share/joink/languages.yaml"}) {
    fs::create_directories(fs::path(folder.path(file)).parent_path());
    fs::copy_file(testing::build_path(file), folder.path(file));
  }
  const std::string source = testing::source_path("testdata/fixtures/judge/misbehave.c");
  REQUIRE(testing::run({"gcc", "-pthread", "-o", folder.path("misbehave"), source}).status == 0);
  REQUIRE(testing::run({"chmod", "-R", "a+rX", folder.path()}).status == 0);
  return folder;
}

// This package has one test for each of the program's modes.
class Trial : public testing::Problem {
 public:
  void expect(const std::string& input, const std::string& verdict,
              const std::string& reason = "") {
    const std::string name =
        fmt::format("secret/{:02}-{}", expected_.size(), input.substr(0, input.find(' ')));
    add_test(name, input, "fine");
    expected_.emplace_back(fmt::format("  {} {} (", verdict, name), reason);
  }

  Words command(As who, const Words& options) const {
    fs::create_directories(path("tmp"));
    Words words = {"env", "CANARY=1", "TMPDIR=" + path("tmp")};
    if (who == As::OrdinaryUser) {
      REQUIRE(testing::run({"chown", "-R", "54321:54321", path()}).status == 0);
      words.insert(words.end(), {"setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"});
    }
    words.insert(words.end(),
                 {installation().path("bin/joink-judge"), "run", installation().path("misbehave"),
                  "--package=problem", "--all-tests", "--verbose", "--output-limit=2"});
    if (who == As::Unsandboxed) words.emplace_back("--no-sandbox");
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }

  void check(As who, const Words& options = {}) const {
    const testing::Finished judged = testing::run(command(who, options), launch());
    INFO("as " << static_cast<int>(who) << ": " << judged.err);
    for (const auto& [start, reason] : expected_) {
      CHECK_THAT(judged.out, has(start));
      CHECK_THAT(judged.out, has(reason));
    }
    CHECK(fs::is_empty(path("tmp")));
  }

 private:
  std::vector<std::pair<std::string, std::string>> expected_;
};

std::string unique_name() {
  static int count = 0;
  return fmt::format("jk{}-{}", getpid(), ++count);
}

int processes_named(const std::string& name) {
  int count = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc")) {
    std::string found;
    std::getline(std::ifstream(entry.path() / "comm"), found);
    count += found == name ? 1 : 0;
  }
  return count;
}

template <class Condition>
bool eventually(Condition holds) {
  for (int attempt = 0; attempt < 12000 && !holds(); ++attempt) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return holds();
}

// Listens on the loopback interface, at a port that the kernel picks.
int listen_on(const Descriptor& socket) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  REQUIRE(bind(socket.get(), generic, size) == 0);
  REQUIRE(listen(socket.get(), 4) == 0);
  REQUIRE(getsockname(socket.get(), generic, &size) == 0);
  return ntohs(address.sin_port);
}

TEST_CASE("time is that of all threads and children, and sleepers meet a deadline") {
  Trial trial;
  trial.expect("spin 20", "AC");
  trial.expect("spin 20000", "TLE", "time limit of 0.2 s");
  trial.expect("spin 205", "TLE");
  trial.expect("spin-threads 110", "TLE");
  trial.expect("spin-unwaited-children 150", "TLE");
  trial.expect("sleep 30", "TLE", "deadline of 1.48 s");
  trial.check(either_user(), {"--time-limit=0.2"});
}

TEST_CASE("the time for which a program waits for a CPU is not its own") {
  const std::string core = std::to_string(sched_getcpu());
  Trial trial;
  // It shares a core with 15 others, and so takes longer than its deadline of 1.48 s.
  trial.expect("spin 150", "AC");
  trial.expect("sleep 30", "TLE");
  Words command = trial.command(As::Ourselves, {"--time-limit=0.2", "--jobs=2"});
  command.insert(command.begin(), {"taskset", "-c", core});
  std::list<testing::Child> rivals;
  for (int i = 0; i < 15; ++i) {
    rivals.emplace_back(Words{"setsid", "taskset", "-c", core, installation().path("misbehave")},
                        testing::Launch{.input = "spin 250"});
  }
  CHECK_THAT(testing::run(command, trial.launch()).out, has("AC secret/00-spin") &&
                                                            has("TLE secret/01-sleep") &&
                                                            has("asleep at the deadline"));
}

TEST_CASE("memory, output and crashes earn their verdicts, with a sandbox or without") {
  Trial trial;
  trial.expect("allocate 40", "AC");
  trial.expect("reserve 100000", "AC");
  trial.expect("recurse 40", "AC");
  trial.expect("share-with-children 30", "AC");
  trial.expect("recurse-unlimited 300", "MLE");
  trial.expect("allocate 300", "MLE", "memory limit of 64 MiB");
  trial.expect("recurse 300", "MLE");
  trial.expect("allocate-in-children 30", "MLE");
  trial.expect("allocate-after-main 100", "MLE");
  trial.expect("allocate-briefly 65", "MLE");
  trial.expect("flood 100", "OLE", "output limit of 2 MiB");
  trial.expect("flood-stderr 100", "OLE");
  trial.expect("flood-file 100", "OLE");
  trial.expect("exit 7", "RTE", "exited with status 7");
  trial.expect("signal 11", "RTE", "SIGSEGV");
  trial.expect("signal 6", "RTE", "SIGABRT");
  trial.check(either_user(), {"--memory-limit=64"});
  trial.check(As::Unsandboxed, {"--memory-limit=64"});
}

TEST_CASE("a large input is not charged as memory, and need not be read") {
  Trial trial;
  const std::string padding = " 0\n" + std::string(std::size_t{24} << 20U, 'x');
  trial.expect("read-all" + padding, "AC");
  trial.expect("nothing" + padding, "AC");
  trial.check(As::Ourselves, {"--memory-limit=12"});
}

TEST_CASE("a program reaches nothing of the user's, though it would without the sandbox") {
  const bool sandboxed = GENERATE(true, false);
  const std::string verdict = sandboxed ? "AC" : "WA";
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  Trial trial;
  trial.expect("read " + trial.write("canary", "secret"), verdict);
  trial.expect("read " + trial.path("problem/data/secret/00-read.ans"), verdict);
  trial.expect("read " + installation().path("misbehave"), verdict);
  trial.expect("write " + trial.path("planted"), verdict);
  trial.expect(fmt::format("connect {}", listen_on(listener)), verdict);
  trial.expect("see-processes", verdict);
  trial.expect("hidden-memory", verdict);
  trial.expect("environment CANARY", "AC");
  trial.expect("descriptors", "AC");
  trial.expect("change-input", "AC");
  trial.check(sandboxed ? either_user() : As::Unsandboxed);
  CHECK(fs::exists(trial.path("planted")) == !sandboxed);
}

TEST_CASE("a program cannot disturb its keeper, gain privileges or change its sandbox") {
  Trial trial;
  trial.expect("attack-keeper", "AC");
  trial.expect("privileges", "AC");
  for (const std::string path : {"/program/misbehave", "/program/new", "/new", "/dev/new"}) {
    trial.expect("write " + path, "AC");
  }
  trial.expect("write /tmp/allowed", "WA");
  trial.expect("fill-scratch 100", "AC");
  trial.expect("many-files 5000", "AC");
  trial.expect("many-processes 200", "AC");
  trial.check(either_user(), {"--jobs=1"});
}

TEST_CASE("no file or process is left for the next test") {
  const As who = GENERATE(true, false) ? either_user() : As::Unsandboxed;
  const std::string name = unique_name();
  Trial trial;
  trial.expect("leave " + name, "AC");
  trial.expect("find-left", "AC");
  if (who == As::Unsandboxed) trial.expect("many-processes 200", "RTE", "128 processes");
  if (who != As::Unsandboxed) trial.expect("see-processes", "AC");
  trial.check(who, {"--jobs=1"});
  CHECK(processes_named(name) == 0);
}

TEST_CASE("an interrupted or killed judge leaves no process and no file") {
  const int signal = GENERATE(SIGINT, SIGKILL);
  const As who = GENERATE(true, false) ? either_user() : As::Unsandboxed;
  const std::string name = unique_name();
  Trial trial;
  trial.expect("linger " + name, "");
  Words command = trial.command(who, {"--time-limit=30"});
  command.insert(command.begin(), {"env", "--default-signal=INT"});  // A background job ignores it.
  testing::Child judge(command, trial.launch());
  REQUIRE(eventually([&] { return processes_named(name) == 2; }));

  kill(judge.pid(), signal);
  CHECK(judge.wait().status == 128 + signal);
  const auto clean = [&] { return processes_named(name) == 0 && fs::is_empty(trial.path("tmp")); };
  CHECK((signal == SIGINT ? clean() : eventually(clean)));
}

TEST_CASE("where no sandbox can be made the judge refuses, and gives the remedy") {
  const testing::Problem problem;
  problem.add_test("secret/1", 1);
  problem.script("blocked/bwrap",
                 "echo 'bwrap: No permissions to create new namespace' >&2; exit 1");
  testing::Launch launch = problem.launch();
  launch.environment.push_back("PATH=" + problem.path("blocked"));
  const std::string judge = testing::build_path("bin/joink-judge");

  Words command = {judge, "run", problem.solution("a.sh"), "--package=problem"};
  const testing::Finished refused = testing::run(command, launch);
  CHECK(refused.status == 2);
  CHECK(refused.out.empty());
  CHECK_THAT(refused.err,
             has("No permissions to create") && has("namespaces") && has("--no-sandbox"));

  const testing::Finished doctor = testing::run({judge, "doctor"}, launch);
  CHECK(doctor.status == 1);
  CHECK_THAT(doctor.out, has("BROKEN   sandbox") && has("missing  cpp") && has("apt install g++"));

  command.emplace_back("--no-sandbox");
  CHECK_THAT(testing::run(command, launch).out, has("a.sh: AC") && has("NO SANDBOX"));
}

TEST_CASE("a package that is installed under /usr is hidden, and a toolchain inside it is not") {
  const Words words =
      layout_arguments({"/usr/share/joink/tool"}, {"/usr/share/joink", "/usr/bin", "/srv"});
  const std::string all = fmt::format("{}", fmt::join(words, " "));
  CHECK_THAT(all, has("--tmpfs /usr/share/joink ") && has("--remount-ro /usr/share/joink"));
  CHECK(all.find("--tmpfs /usr/share/joink ") < all.find("--ro-bind /usr/share/joink/tool"));
  CHECK_THAT(all, !has("--tmpfs /usr/bin") && !has("/srv"));
}

TEST_CASE("memory that the kernel holds for a program counts as the program's") {
  Trial trial;
  for (const std::string place : {"sockets", "pipes", "files"}) {
    trial.expect("hold-in-" + place + " 56", "MLE");
    trial.expect("hold-in-" + place + " 8", "AC");
  }
  trial.check(either_user(), {"--memory-limit=40"});
}

}  // namespace
}  // namespace joink::judge
