#include "judge/program/run/worker.hpp"

#include "common/testing/testing.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/program/compile/compile.hpp"

namespace joink::judge {
namespace {

Program shell_script(const Host& host, const std::string& body) {
  return compile(host, {.files = {{"s", {"#!/bin/sh\n" + body, true}}}, .entry = "s"}).program;
}

TEST_CASE("a large file reaches a program whole, and the program cannot change it") {
  const std::size_t size = GENERATE(3 * Data::block_size, Data::large_size + 1);
  const auto permissions = GENERATE(std::filesystem::perms(0666), std::filesystem::perms(0600));
  const testing::Scratch files;
  std::string bytes;
  while (bytes.size() < size) bytes += std::to_string(bytes.size()) + std::string(999, ' ');
  std::filesystem::permissions(files.write("large.in", bytes), permissions);
  const Data input = Data::of_file(files.path("large.in"));
  const Host host({});
  const Program program = shell_script(
      host, "cat /dev/stdin copy; chmod +w /dev/stdin; echo changed | tee copy > /proc/$$/fd/0");
  Worker worker(host, program);

  const RunResult run =
      worker.run({.input = input, .data_files = {{"copy", input}}, .limits = {.output_mib = 40}});
  CHECK(run.out == Data(bytes + bytes));
  CHECK(hash(run.out) == hash(bytes + bytes));
  CHECK((files.read("large.in") == bytes));
}

TEST_CASE("a file that was lent to one run is gone in the next") {
  const testing::Scratch files;
  std::filesystem::permissions(files.write("large.in", std::string(Data::large_size + 1, 'x')),
                               std::filesystem::perms(0644));
  const Host host({});
  const Program program = shell_script(host, "head -c 1 /lent-0");
  Worker worker(host, program);
  CHECK(worker.run({.input = Data::of_file(files.path("large.in"))}).out == Data("x"));
  CHECK(worker.run({}).out == Data());
}

TEST_CASE("a CR LF becomes LF even where a block ends between the two") {
  const std::string start(Data::block_size - 1, 'x');
  CHECK(with_line_feeds(Data(start + "\r\n\1\377")) == Data(start + "\r\n\1\377"));
  CHECK(with_line_feeds(Data(start + "\r\na\rb\r\n")) == Data(start + "\na\rb\n"));
}

TEST_CASE("a program finds its own files afresh in each run, unless one is to be its output") {
  const Host host({});
  const std::string large(100'000, 'x');
  const Sources sources{.files = {{"run", {"#!/bin/sh\ncat a sub/large b; echo changed > a", true}},
                                  {"a", {"own"}},
                                  {"b", {"own"}},
                                  {"sub/large", {large}}},
                        .role = Role::Jury};
  const Program program = compile(host, sources).program;
  Worker worker(host, program);
  CHECK(worker.run({}).out == Data("own" + large + "own"));
  CHECK(worker.run({.data_files = {{"sub/large", Data("given")}}, .output_files = {"b"}}).out ==
        Data("owngiven"));
}

TEST_CASE("a build script may leave links, and may rely on the path of its folder") {
  const std::string build =
      GENERATE("ln -s real first; ln -s \"$PWD/first\" run; ln -s /etc/passwd outside",
               "printf '#!/bin/sh\\nexec %s/real' \"$PWD\" > run; chmod +x run");
  const Host host({});
  const Sources sources{
      .files = {{"build", {"#!/bin/sh\n" + build, true}}, {"real", {"#!/bin/sh\nexit 42", true}}},
      .role = Role::Jury};
  const Program program = compile(host, sources).program;
  CHECK(Worker(host, program).run({}).exited_with(42));
  CHECK_FALSE(program.files.contains("outside"));
}

}  // namespace
}  // namespace joink::judge
