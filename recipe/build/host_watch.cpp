#include "recipe/build/host_watch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/process/child.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/host/libraries.hpp"

namespace joink::recipe {
namespace {

constexpr const char* list_of_files = "/";

}  // namespace

// It holds no results, so a build under --no-cache writes it too.
HostWatch::HostWatch(const judge::Settings& settings)
    : cache_(settings.cache ? settings.cache : settings.cache_to_clear) {
  judge::FileDigests files;
  choices_ = judge::digest_of(settings.pypy);
  for (const std::filesystem::path& file : settings.language_files) choices_ += files.of(file);
}

// Another build may have written the entry meanwhile.
HostWatch::~HostWatch() {
  for (auto& [key, entry] : entries_) {
    if (entry.noted.empty()) continue;
    entry.noted.merge(cache_.find(key).value_or(judge::FileSet()));
    cache_.store(key, entry.noted);
  }
}

bool HostWatch::is_outdated(const StepPrograms& programs, const std::string& outcome) {
  const std::scoped_lock lock(mutex_);
  const Entry& entry = entry_of(programs);
  const auto known = entry.earlier.find(outcome);
  return known != entry.earlier.end() && known->second.bytes != entry.present_stamp;
}

void HostWatch::watch(const StepPrograms& programs) {
  std::unique_lock lock(mutex_);
  Entry& entry = entry_of(programs);
  if (entry.noted.contains(list_of_files)) return;
  lock.unlock();
  const std::string list = fmt::format("{}", fmt::join(programs.host_files(), "\n"));
  lock.lock();
  if (entry.noted.try_emplace(list_of_files, judge::File{list}).second) {
    entry.present_stamp = stamp_of(split_lines(list));
  }
}

void HostWatch::note(const StepPrograms& programs, const std::string& outcome) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entry_of(programs);
  entry.noted[outcome].bytes = entry.present_stamp;
}

HostWatch::Entry& HostWatch::entry_of(const StepPrograms& programs) {
  const std::string key = judge::digest_of("host watch 1", programs.digest);
  const auto [place, is_new] = entries_.try_emplace(key);
  Entry& entry = place->second;
  if (!is_new) return entry;
  entry.earlier = cache_.find(key).value_or(judge::FileSet());
  entry.present_stamp = stamp_of(split_lines(entry.earlier[list_of_files].bytes));
  return entry;
}

std::string HostWatch::stamp_of(std::vector<std::string> host_files) const {
  for (std::string& file : host_files) {
    if (file.empty() || file.find('/') != std::string::npos) continue;
    file = judge::find_program(file).value_or("");
  }
  return judge::digest_of(choices_, judge::stamp_of(host_files));
}

}  // namespace joink::recipe
