#include "judge/program/compile/program.hpp"

#include <unistd.h>

#include <algorithm>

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

void CommandTemplate::add_flags(const std::vector<std::string>& flags) {
  if (words.empty()) return;
  const auto files = std::find_if(words.begin() + 1, words.end(), [](const std::string& word) {
    return word.find("{sources}") != std::string::npos || word.find("{entry}") != std::string::npos;
  });
  words.insert(files, flags.begin(), flags.end());
}

// The pairs go to the last `env`, so that they reach the program alone.
void CommandTemplate::add_environment(const std::vector<std::string>& pairs) {
  if (pairs.empty()) return;
  const std::string env = "/usr/bin/env";
  if (words.front() != env) words.insert(words.begin(), env);
  words.insert(std::find(words.rbegin(), words.rend(), env).base(), pairs.begin(), pairs.end());
}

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
