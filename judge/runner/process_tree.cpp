#include "judge/runner/process_tree.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>

#include "judge/process/descriptor.hpp"
#include "judge/process/pipe.hpp"

namespace joink::judge {
namespace {

// Returns 0 if the text does not start with a number.
std::int64_t number_at(const char* text) { return std::strtoll(text, nullptr, 10); }

// Returns nothing if the process has gone in the meantime.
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
    if (number_at(entry->d_name) > 0) paths.push_back(folder + "/" + entry->d_name);
  }
  closedir(listing);
  return paths;
}

// The fields are numbered as in proc_pid_stat(5). The second is a name, which can hold anything.
std::optional<Process> parse_stat(const std::string& text) {
  std::size_t at = text.rfind(')');
  std::array<std::int64_t, 21> field{};
  for (std::size_t i = 3; i < field.size(); ++i) {
    at = text.find(' ', at);
    if (at == std::string::npos) return std::nullopt;
    field.at(i) = number_at(&text[++at]);
  }
  const Seconds tick(1.0 / static_cast<double>(sysconf(_SC_CLK_TCK)));
  return Process{.pid = static_cast<pid_t>(number_at(text.c_str())),
                 .parent = static_cast<pid_t>(field[4]),
                 .own_cpu = (field[14] + field[15]) * tick,
                 .children_cpu = (field[16] + field[17]) * tick,
                 .threads = static_cast<int>(field[20])};
}

Thread read_thread(pid_t process, const std::string& folder) {
  const std::string stat = read_entry(folder + "/stat");
  const std::size_t name_end = stat.rfind(") ");
  const char state = name_end == std::string::npos ? 'X' : stat[name_end + 2];
  // The first two numbers are the nanoseconds on a CPU and in the queue.
  const std::string times = read_entry(folder + "/schedstat");
  char* rest = nullptr;
  const std::int64_t on_cpu = std::strtoll(times.c_str(), &rest, 10);
  return {.process = process,
          .folder = folder,
          .runnable = state == 'R' || state == 'D',
          .scheduled = std::chrono::nanoseconds(on_cpu + number_at(rest))};
}

std::int64_t labelled_number(const std::string& text, std::string_view label) {
  const std::size_t at = text.find(label);
  return at == std::string::npos ? 0 : number_at(&text[at + label.size()]);
}

std::int64_t status_bytes(const std::string& status, std::string_view label) {
  return labelled_number(status, label) * 1024;
}

std::int64_t unshown_bytes(const std::string& status) {
  return status_bytes(status, "\nVmPTE:") + status_bytes(status, "\nVmSwap:");
}

// Adds the process's pipes to the set, and counts its other descriptors that are neither files nor
// sockets. Returns nothing for a thread that has exited.
std::optional<std::int64_t> count_descriptors(const std::string& folder,
                                              std::set<std::pair<dev_t, ino_t>>& pipes) {
  const std::int64_t room = labelled_number(read_entry(folder + "/status"), "\nFDSize:");
  if (room == 0) return std::nullopt;
  // A process can hide its descriptors, and must gain nothing by it.
  if (faccessat(AT_FDCWD, (folder + "/fd").c_str(), R_OK, AT_EACCESS) != 0) return room;
  std::int64_t others = 0;
  for (const std::string& link : numbered_entries(folder + "/fd")) {
    struct stat file = {};
    if (stat(link.c_str(), &file) != 0) continue;
    if (S_ISFIFO(file.st_mode)) pipes.emplace(file.st_dev, file.st_ino);
    if ((file.st_mode & S_IFMT) == 0) ++others;  // An epoll instance, say, has no type.
  }
  return others;
}

ResidentBytes resident_bytes_at(const std::string& folder) {
  const std::string status = read_entry(folder + "/status");
  const std::int64_t now = status_bytes(status, "\nVmRSS:") + unshown_bytes(status);
  return {.now = now, .peak = std::max(now, status_bytes(status, "\nVmHWM:"))};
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

std::vector<Thread> threads_of(const std::vector<Process>& processes) {
  std::vector<Thread> threads;
  for (const Process& process : processes) {
    for (const auto& folder : numbered_entries("/proc/" + std::to_string(process.pid) + "/task")) {
      threads.push_back(read_thread(process.pid, folder));
    }
  }
  return threads;
}

// The file gives the number of the system call, and then its arguments in hexadecimal.
Wait wait_of(const Thread& thread) {
  const std::string text = read_entry(thread.folder + "/syscall");
  char* rest = nullptr;
  const long call = std::strtol(text.c_str(), &rest, 10);
  if (rest == text.c_str()) return Wait::Other;
  if (call == SYS_nanosleep || call == SYS_clock_nanosleep) return Wait::Timer;
  const long file = std::strtol(rest, nullptr, 16);
  const bool reads = (call == SYS_read || call == SYS_readv) && file == STDIN_FILENO;
  const bool writes = (call == SYS_write || call == SYS_writev) && file == STDOUT_FILENO;
  return reads || writes ? Wait::Stream : Wait::Other;
}

std::int64_t bytes_written() { return labelled_number(read_entry("/proc/self/io"), "wchar:"); }

// The file reads like "0.52 0.58 0.59 3/467 12345", where 3 threads are runnable.
int other_runnable_threads() {
  const std::string load = read_entry("/proc/loadavg");
  const std::size_t blank = load.rfind(' ', load.find('/'));
  return blank == std::string::npos ? 0 : static_cast<int>(number_at(&load[blank])) - 1;
}

ResidentBytes resident_bytes(pid_t pid) {
  const std::string folder = "/proc/" + std::to_string(pid);
  if (const ResidentBytes bytes = resident_bytes_at(folder); bytes.now > 0) return bytes;
  // When the main thread has exited, only the other threads show the memory.
  for (const std::string& thread : numbered_entries(folder + "/task")) {
    if (const ResidentBytes bytes = resident_bytes_at(thread); bytes.now > 0) return bytes;
  }
  return {};
}

std::int64_t proportional_bytes(pid_t pid) {
  const std::string folder = "/proc/" + std::to_string(pid);
  const std::int64_t share = status_bytes(read_entry(folder + "/smaps_rollup"), "\nPss:");
  // A process can hide that file, and must gain nothing by it.
  if (share == 0) return resident_bytes(pid).now;
  return share + unshown_bytes(read_entry(folder + "/status"));
}

std::int64_t buffer_bytes(const std::vector<Process>& processes) {
  std::set<std::pair<dev_t, ino_t>> pipes;
  std::int64_t others = 0;
  for (const Process& process : processes) {
    const std::string folder = "/proc/" + std::to_string(process.pid);
    std::optional<std::int64_t> count = count_descriptors(folder, pipes);
    if (!count) {
      for (const std::string& thread : numbered_entries(folder + "/task")) {
        if (!count) count = count_descriptors(thread, pipes);
      }
    }
    others += count.value_or(0);
  }
  // A socket may take one more message when its buffer is all but full, and counts even after it is
  // closed, for as long as what it sent is unread. The standard streams are the judge's.
  constexpr std::int64_t usual_socket_buffer = 208 * 1024;
  constexpr std::int64_t standard_streams = 3;
  const std::int64_t sockets =
      labelled_number(read_entry("/proc/self/net/sockstat"), "sockets: used");
  const std::int64_t socket_buffer =
      sockets == 0 ? 0
                   : std::max(number_at(read_entry("/proc/sys/net/core/wmem_default").c_str()),
                              usual_socket_buffer);
  return 2 * sockets * socket_buffer +
         (others + std::max<std::int64_t>(std::ssize(pipes) - standard_streams, 0)) *
             static_cast<std::int64_t>(pipe_capacity);
}

}  // namespace joink::judge
