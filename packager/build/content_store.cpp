#include "packager/build/content_store.hpp"

#include <fcntl.h>

#include <algorithm>
#include <ranges>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::packager {
namespace fs = std::filesystem;

std::string hash_of_link(const fs::path& target) { return judge::hash("link " + target.string()); }

std::optional<std::string> hash_of_entry(const fs::path& path) {
  cli::throw_if_interrupted();
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return std::nullopt;
  if (fs::is_symlink(status)) return hash_of_link(fs::read_symlink(path));
  return fs::is_regular_file(status) ? judge::hash(judge::Data::of_file(path)) : "";
}

ContentStore::ContentStore(const fs::path& root, const recipe::BuildRecord& earlier,
                           fs::path stage_parent, const judge::Settings& settings)
    : earlier_(earlier), stage_parent_(std::move(stage_parent)), cache_(settings.cache) {
  std::vector<std::string> paths;
  std::ranges::copy(std::views::keys(earlier.files), std::back_inserter(paths));
  judge::for_each_index(settings.jobs, paths.size(), [&](std::size_t index) {
    const std::string& path = paths[index];
    const std::optional<std::string> hash = hash_of_entry(root / path);
    if (!hash) return;
    const std::scoped_lock lock(mutex_);
    found_[path] = *hash;
    if (earlier.made(path, *hash)) files_[*hash] = root / path;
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
  if (files_.contains(hash)) return {hash, files_.at(hash)};
  if (!stage_) stage_.emplace(stage_parent_);
  const fs::path path = stage_->path() / std::to_string(++staged_files_);
  lock.unlock();
  const judge::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file) throw_system_error("cannot write in " + escape(stage_parent_.string()));
  data.write_to(file);
  lock.lock();
  files_[hash] = path;
  return {hash, path};
}

std::optional<Contents> ContentStore::recall(const std::string& step) {
  std::unique_lock lock(mutex_);
  const auto& known = steps_.contains(step) ? steps_ : earlier_.steps;
  if (const auto entry = known.find(step); entry != known.end()) {
    if (std::optional<Contents> contents = contents_of(entry->second)) {
      steps_.insert(*entry);
      return contents;
    }
  }
  lock.unlock();
  std::optional<judge::FileSet> saved = cache_.find(step);
  if (!saved) return std::nullopt;
  judge::DataFiles files;
  for (auto& [extension, file] : *saved) files[extension] = judge::Data(std::move(file.bytes));
  return remember(step, files);
}

Contents ContentStore::remember(const std::string& step, const judge::DataFiles& files) {
  Contents contents;
  recipe::BuildRecord::Hashes hashes;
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
    if (earlier_.steps.contains(step)) continue;
    judge::FileSet files;
    for (const auto& [extension, hash] : hashes) {
      const judge::Data data = judge::Data::of_file(files_.at(hash));
      if (data.size() <= judge::Data::large_size) files[extension] = {data.bytes()};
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
  fs::copy_file(content.file, path);
}

std::optional<Contents> ContentStore::contents_of(const recipe::BuildRecord::Hashes& hashes) const {
  Contents contents;
  for (const auto& [extension, hash] : hashes) {
    if (!files_.contains(hash)) return std::nullopt;
    contents[extension] = {hash, files_.at(hash)};
  }
  return contents;
}

}  // namespace joink::packager
