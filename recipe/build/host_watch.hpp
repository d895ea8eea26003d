// Notices that a step was taken on this machine with a header, a module or a toolchain that has
// changed since. The record of a build travels with its package, so this knowledge lies in the
// user's cache. Of a step that was taken on another machine it knows nothing.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "judge/program/cache/cache.hpp"
#include "judge/program/host/settings.hpp"

namespace joink::recipe {

// These are the programs that take a step.
struct StepPrograms {
  std::string digest;
  std::function<std::vector<std::string>()> host_files;  // It compiles them.
};

// An outcome is a digest of a step and of what it gave. Any thread may call the functions.
class HostWatch {
 public:
  explicit HostWatch(const judge::Settings& settings);
  HostWatch(const HostWatch&) = delete;
  HostWatch& operator=(const HostWatch&) = delete;
  ~HostWatch();

  // This only looks at the times of files, and needs neither a compiler nor a sandbox.
  bool is_outdated(const StepPrograms& programs, const std::string& outcome);

  // Call the first before the programs run, and the second afterwards.
  void watch(const StepPrograms& programs);
  void note(const StepPrograms& programs, const std::string& outcome);

 private:
  // Both sets hold the stamp under which each outcome came about, and the list of the host's files.
  struct Entry {
    judge::FileSet earlier;
    judge::FileSet noted;
    std::string present_stamp;
  };

  Entry& entry_of(const StepPrograms& programs);
  std::string stamp_of(std::vector<std::string> host_files) const;

  judge::Cache cache_;
  std::string choices_;  // This is a digest of the user's choices of toolchains.
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;  // The keys are those of the cache.
};

}  // namespace joink::recipe
