#include "judge/runner/census.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string>

#include "judge/process/descriptor.hpp"

namespace joink::judge {
namespace {

// Empty if the process has gone in the meantime.
std::string read_entry(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  const ssize_t count = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

std::vector<std::string> numbered_entries(const std::string& folder) {
  std::vector<std::string> paths;
  DIR* const listing = opendir(folder.c_str());
  if (listing == nullptr) return paths;
  while (const dirent* const entry = readdir(listing)) {
    if (std::atoi(entry->d_name) > 0) paths.push_back(folder + "/" + entry->d_name);
  }
  closedir(listing);
  return paths;
}

// The fields are those of proc_pid_stat(5). The second is a name, which can hold any character.
std::optional<Process> parse_stat(const std::string& text) {
  const std::size_t name_end = text.rfind(')');
  if (name_end == std::string::npos) return std::nullopt;
  Process process{.pid = std::atoi(text.c_str())};
  std::array<double, 4> ticks{};
  auto& [user, system, children_user, children_system] = ticks;
  const int found = std::sscanf(
      &text[name_end], ") %*c %d %*s %*s %*s %*s %*s %*s %*s %*s %*s %lf %lf %lf %lf %*s %*s %d",
      &process.parent, &user, &system, &children_user, &children_system, &process.threads);
  if (found != 6) return std::nullopt;
  const Seconds tick(1.0 / static_cast<double>(sysconf(_SC_CLK_TCK)));
  process.own_cpu = (user + system) * tick;
  process.children_cpu = (children_user + children_system) * tick;
  return process;
}

std::int64_t status_bytes(const std::string& status, const char* label) {
  const std::size_t at = status.find(label);
  return at == std::string::npos ? 0 : std::atoll(&status[at + std::strlen(label)]) * 1024;
}

std::int64_t resident_bytes_at(const std::string& folder) {
  const std::string status = read_entry(folder + "/status");
  return status_bytes(status, "\nVmRSS:") + status_bytes(status, "\nVmPTE:");
}

}  // namespace

std::vector<Process> descendants() {
  std::vector<Process> others;
  for (const std::string& folder : numbered_entries("/proc")) {
    if (const auto process = parse_stat(read_entry(folder + "/stat"))) others.push_back(*process);
  }
  std::vector<Process> family = {{.pid = getpid()}};
  for (std::size_t i = 0; i < family.size(); ++i) {
    for (const Process& process : others) {
      if (process.parent == family[i].pid) family.push_back(process);
    }
  }
  family.erase(family.begin());
  return family;
}

std::int64_t resident_bytes(pid_t pid) {
  const std::string folder = "/proc/" + std::to_string(pid);
  if (const std::int64_t bytes = resident_bytes_at(folder); bytes > 0) return bytes;
  // When the main thread has exited, only the other threads show the memory.
  for (const std::string& thread : numbered_entries(folder + "/task")) {
    if (const std::int64_t bytes = resident_bytes_at(thread); bytes > 0) return bytes;
  }
  return 0;
}

}  // namespace joink::judge
