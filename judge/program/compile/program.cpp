#include "judge/program/compile/program.hpp"

#include <unistd.h>

#include "judge/program/host/languages.hpp"

namespace joink::judge {
namespace {

// The top of languages.yaml says what each of these sizes is for.
std::map<std::string, std::int64_t> memory_sizes(std::int64_t limit_mib) {
  constexpr std::int64_t largest_java_stack_mib = 1000;
  // The kernel refuses a heap that is larger than the machine.
  static const std::int64_t machine_mib =
      sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / mebibyte;
  const std::int64_t memory = std::min(limit_mib, machine_mib);
  const std::int64_t heap = std::max(memory - 64 - memory / 16, memory / 2);
  return {{"memory_mib", limit_mib},
          {"heap_mib", heap},
          {"full_heap_mib", std::max(memory - 40 - memory / 32, memory / 2)},
          {"young_mib", std::clamp<std::int64_t>(memory / 12, 1, 128)},
          {"nursery_mib", std::clamp<std::int64_t>(memory / 64, 1, 16)},
          {"stack_kib", std::min(heap, largest_java_stack_mib) * 1024}};
}

}  // namespace

std::vector<std::string> CommandTemplate::fill(const std::string& folder,
                                               const RunLimits& limits) const {
  std::map<std::string, std::string> all = values;
  all["folder"] = folder;
  for (const auto& [name, size] : memory_sizes(limits.memory_mib)) all[name] = std::to_string(size);

  std::vector<std::string> command;
  for (const std::string& word : words) {
    if (word == "{sources}") {
      command.insert(command.end(), sources.begin(), sources.end());
    } else {
      command.push_back(fill_in(word, all));
    }
  }
  return command;
}

}  // namespace joink::judge
