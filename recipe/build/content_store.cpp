#include "recipe/build/content_store.hpp"

#include <fcntl.h>

#include <algorithm>
#include <ranges>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::recipe {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void refuse_edit(const fs::path& file) {
  throw InputError({file}, "it changed during the build, so nothing was written; build again");
}

void write_new_file(const fs::path& path, const judge::Data& data) {
  const judge::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) throw_system_error("cannot write in " + escape(path.parent_path().string()));
  data.write_to(file);
}

}  // namespace

Content Content::of_file(const fs::path& path) {
  std::string stamp = judge::change_stamp(path);
  return {judge::hash(judge::Data::of_file(path)), path, std::move(stamp)};
}

void Content::require_unchanged() const {
  if (!stamp.empty() && stamp != judge::change_stamp(file)) refuse_edit(file);
}

std::string hash_of_link(const fs::path& target) { return judge::hash("link " + target.string()); }

std::optional<std::string> hash_of_entry(const fs::path& path) {
  cli::throw_if_interrupted();
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return std::nullopt;
  if (fs::is_symlink(status)) return hash_of_link(fs::read_symlink(path));
  return fs::is_regular_file(status) ? judge::hash(judge::Data::of_file(path)) : "";
}

bool holds(const fs::path& path, const std::string& hash) {
  std::error_code broken_link;
  return fs::is_regular_file(path, broken_link) && judge::hash(judge::Data::of_file(path)) == hash;
}

ContentStore::ContentStore(const fs::path& root, const BuildRecord& earlier, fs::path stage_parent,
                           const BuildContext& context)
    : earlier_(earlier),
      stage_parent_(std::move(stage_parent)),
      cache_(judge::cache_for(context.settings)),
      host_watch_(context.settings),
      is_afresh_(context.is_afresh) {
  std::vector<std::string> paths;
  std::ranges::copy(std::views::keys(earlier.files), std::back_inserter(paths));
  judge::for_each_index(context.settings.jobs, paths.size(), [&](std::size_t index) {
    const std::string& path = paths[index];
    const std::string stamp = judge::change_stamp(root / path);
    const std::optional<std::string> hash = hash_of_entry(root / path);
    if (!hash) return;
    const std::scoped_lock lock(mutex_);
    found_[path] = *hash;
    if (earlier.made(path, *hash)) files_[*hash] = {*hash, root / path, stamp};
  });
}

bool ContentStore::found(const std::string& path, const std::string& hash) const {
  return found_.contains(path) && found_.at(path) == hash;
}

bool ContentStore::is_intact(const std::string& path) const {
  return found_.contains(path) && earlier_.made(path, found_.at(path));
}

Content ContentStore::keep(const judge::Data& data) {
  const std::string hash = judge::hash(data);
  std::unique_lock lock(mutex_);
  if (files_.contains(hash)) return files_.at(hash);
  if (!stage_) stage_.emplace(stage_parent_);
  const fs::path path = stage_->path() / std::to_string(++staged_files_);
  lock.unlock();
  write_new_file(path, data);
  lock.lock();
  return files_[hash] = {hash, path};
}

std::optional<Contents> ContentStore::recall(const std::string& step,
                                             const StepPrograms& programs) {
  const auto is_current = [&](const BuildRecord::Hashes& hashes) {
    return !host_watch_.is_outdated(programs, judge::digest_of(step, hashes));
  };
  std::unique_lock lock(mutex_);
  if (steps_.contains(step)) return contents_of(steps_.at(step));
  const auto earlier = earlier_.steps.find(step);
  if (!is_afresh_ && earlier != earlier_.steps.end() && is_current(earlier->second)) {
    if (std::optional<Contents> contents = contents_of(earlier->second)) {
      steps_.insert(*earlier);
      return contents;
    }
  }
  lock.unlock();
  std::optional<judge::FileSet> saved = cache_.find(step);
  if (!saved) return std::nullopt;
  judge::DataFiles files;
  BuildRecord::Hashes hashes;
  for (auto& [extension, file] : *saved) {
    hashes[extension] = judge::hash(file.bytes);
    files[extension] = judge::Data(std::move(file.bytes));
  }
  return is_current(hashes) ? std::optional(remember(step, files)) : std::nullopt;
}

Contents ContentStore::take(const std::string& step, const StepPrograms& programs,
                            const std::function<judge::DataFiles()>& run) {
  if (std::optional<Contents> known = recall(step, programs)) return std::move(*known);
  host_watch_.watch(programs);
  Contents contents = remember(step, run());
  const std::scoped_lock lock(mutex_);
  host_watch_.note(programs, judge::digest_of(step, steps_.at(step)));
  return contents;
}

Contents ContentStore::remember(const std::string& step, const judge::DataFiles& files) {
  Contents contents;
  BuildRecord::Hashes hashes;
  for (const auto& [extension, data] : files) {
    contents[extension] = keep(data);
    hashes[extension] = contents[extension].hash;
  }
  // Two tests may take the same step at once. Both get what the first one gave.
  const std::scoped_lock lock(mutex_);
  return *contents_of(steps_.emplace(step, std::move(hashes)).first->second);
}

void ContentStore::save_for_next_try() const {
  for (const auto& [step, hashes] : steps_) {
    if (earlier_.steps.contains(step) && earlier_.steps.at(step) == hashes) continue;
    judge::FileSet files;
    for (const auto& [extension, hash] : hashes) {
      const Content& content = files_.at(hash);
      if (std::error_code gone; fs::file_size(content.file, gone) > judge::Data::large_size) break;
      std::string bytes = content.data().bytes();
      if (judge::hash(bytes) == hash) files[extension] = {std::move(bytes)};
    }
    if (files.size() == hashes.size()) cache_.store(step, files);
  }
}

// No two files of a package become one, since an edit of either would then change both.
void ContentStore::place(const Content& content, const fs::path& path) const {
  if (stage_ && content.file.parent_path() == stage_->path() &&
      fs::hard_link_count(content.file) == 1) {
    std::error_code no_links;
    fs::create_hard_link(content.file, path, no_links);
    if (!no_links) return;
  }
  write_new_file(path, content.data());
  if (hash_of_entry(path) != content.hash) refuse_edit(content.file);
}

std::optional<Contents> ContentStore::contents_of(const BuildRecord::Hashes& hashes) const {
  Contents contents;
  for (const auto& [extension, hash] : hashes) {
    if (!files_.contains(hash)) return std::nullopt;
    contents[extension] = files_.at(hash);
  }
  return contents;
}

}  // namespace joink::recipe
