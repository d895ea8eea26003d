#include "judge/process/machine_memory.hpp"

#include "common/testing/testing.hpp"
#include "judge/options/run_options.hpp"

namespace joink::judge {
namespace {

TEST_CASE("the least limit of our control group and those above it bounds the memory") {
  const testing::Scratch root;
  CHECK(machine_memory_mib(root.path()) > 100);
  root.write("proc/self/cgroup", "4:memory:/job\n0::/job/step\n");
  root.write("sys/fs/cgroup/job/step/memory.max", "max\n");
  root.write("sys/fs/cgroup/job/memory.max", "52428800\n");
  CHECK(machine_memory_mib(root.path()) == 50);
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "41943040\n");
  CHECK(machine_memory_mib(root.path()) == 40);
}

TEST_CASE("the default number of jobs fits the memory, and a chosen one stands") {
  const std::string most = std::to_string(machine_memory_mib());
  CHECK(read_settings({.options = {{"memory-limit", {most}}}}).jobs == 1);
  CHECK(read_settings().jobs_within({.memory_mib = machine_memory_mib()}) == 1);
  const Settings chosen = read_settings({.options = {{"memory-limit", {most}}, {"jobs", {"5"}}}});
  CHECK(chosen.jobs_within(chosen.applied_to({})) == 5);
  CHECK(Settings{.jobs = 64, .memory_for_jobs_mib = 7000}.jobs_within({.memory_mib = 2048}) == 3);
}

}  // namespace
}  // namespace joink::judge
