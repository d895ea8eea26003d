#include "judge/program/program.hpp"

#include "judge/program/languages.hpp"

namespace joink::judge {

std::vector<std::string> CommandTemplate::fill(const std::string& folder,
                                               const RunLimits& limits) const {
  // A runtime collects garbage only as its heap fills, and needs room of its own beside the heap.
  const std::int64_t memory = limits.memory_mib;
  const std::int64_t heap = std::max(memory - 64 - memory / 16, memory / 2);
  std::map<std::string, std::string> all = values;
  all["folder"] = folder;
  all["memory_mib"] = std::to_string(memory);
  all["heap_mib"] = std::to_string(heap);
  all["stack_kib"] = std::to_string(std::min<std::int64_t>(heap, 1000) * 1024);  // Java's most.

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
