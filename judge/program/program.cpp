#include "judge/program/program.hpp"

#include <unistd.h>

#include "judge/program/languages.hpp"

namespace joink::judge {
namespace {

constexpr std::int64_t largest_java_stack_mib = 1000;

// A runtime collects garbage only as its heap fills, and needs room of its own beside the heap. The
// kernel refuses a heap that is larger than the machine.
std::int64_t heap_mib(std::int64_t memory_mib) {
  const std::int64_t usable =
      std::min(memory_mib, sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / mebibyte);
  return std::max(usable - 64 - usable / 16, usable / 2);
}

}  // namespace

std::vector<std::string> CommandTemplate::fill(const std::string& folder,
                                               const RunLimits& limits) const {
  const std::int64_t heap = heap_mib(limits.memory_mib);
  std::map<std::string, std::string> all = values;
  all["folder"] = folder;
  all["memory_mib"] = std::to_string(limits.memory_mib);
  all["heap_mib"] = std::to_string(heap);
  all["stack_kib"] = std::to_string(std::min(heap, largest_java_stack_mib) * 1024);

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
