#include "judge/program/worker.hpp"

#include "common/testing/testing.hpp"
#include "judge/program/compile.hpp"
#include "judge/program/hash.hpp"

namespace joink::judge {
namespace {

Program shell_script(const Host& host, const std::string& body) {
  return compile(host, {.files = {{"s", {"#!/bin/sh\n" + body, true}}}, .entry = "s"}).program;
}

TEST_CASE("a large file reaches a program whole, and the program cannot change it") {
  const testing::Scratch files;
  std::string bytes;
  while (bytes.size() < 3 * Data::block_size) bytes += std::to_string(bytes.size()) + "\n";
  const Data input = Data::of_file(files.write("large.in", bytes));
  const Host host({});
  const Program program = shell_script(host, "echo changed > /dev/stdin; cat - copy");

  const RunResult run =
      Worker(host, program).run({.input = input, .data_files = {{"copy", input}}});
  CHECK(run.out == Data(bytes + bytes));
  CHECK(hash(run.out) == hash(bytes + bytes));
  CHECK(files.read("large.in") == bytes);
}

TEST_CASE("a CR LF becomes LF even where a block ends between the two") {
  const std::string start(Data::block_size - 1, 'x');
  CHECK(with_line_feeds(Data(start + "\r\na\rb\r\n")) == Data(start + "\na\rb\n"));
}

TEST_CASE("two workers can talk through pipes, and each gets a result of its own") {
  const Host host({});
  const Program asking = shell_script(host, "echo 21; read -r answer; exit \"$answer\"");
  const Program answering = shell_script(host, "read -r n; echo $((2 * n)); cat");
  Worker asker(host, asking);
  Worker answerer(host, answering);
  auto [first, second] = joined_pipes();
  asker.start({}, std::move(first));
  answerer.start({}, std::move(second));
  CHECK(asker.wait().exited_with(42));
  CHECK(verdict_of(answerer.wait()) == Verdict::Accepted);
}

}  // namespace
}  // namespace joink::judge
