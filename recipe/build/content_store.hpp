// Knows where the bytes with a given hash lie on the disk, and which bytes each step of a build
// gave. So a test that only changes its name is not made again, and none waits in memory.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "common/text/files.hpp"
#include "judge/program/cache/cache.hpp"
#include "recipe/build/context.hpp"
#include "recipe/build/host_watch.hpp"
#include "recipe/build_record.hpp"

namespace joink::recipe {

struct Content {
  std::string hash;
  std::filesystem::path file;
  std::string stamp;  // A file of the package had this when it was hashed. Our own have none.

  static Content of_file(const std::filesystem::path& path);

  judge::Data data() const { return judge::Data::of_file(file); }

  // Throws InputError if what has been read of it may not be what was hashed.
  void require_unchanged() const;
};

// The keys are extensions, such as ".in".
using Contents = std::map<std::string, Content>;

// A link is known by where it points.
std::string hash_of_link(const std::filesystem::path& target);

// Returns the hash of a file or a link, nothing if it is absent, and "" for anything else.
std::optional<std::string> hash_of_entry(const std::filesystem::path& path);

// Says whether the path is, or leads to, a file with this hash.
bool holds(const std::filesystem::path& path, const std::string& hash);

// Any thread may call its functions.
class ContentStore {
 public:
  // Reads the files that `earlier` lists. New bytes go into a temporary folder in `stage_parent`.
  ContentStore(const std::filesystem::path& root, const BuildRecord& earlier,
               std::filesystem::path stage_parent, const BuildContext& context);

  // Says whether the file was there at the start, with this hash. Only listed files are known.
  bool found(const std::string& path, const std::string& hash) const;

  // Says whether the file was there at the start, as the earlier build left it.
  bool is_intact(const std::string& path) const;

  Content keep(const judge::Data& data);

  // Returns what the step gave, if that is known and still at hand.
  std::optional<Contents> recall(const std::string& step, const StepPrograms& programs = {});
  Contents remember(const std::string& step, const judge::DataFiles& files);

  // Recalls the step, or else has `run` take it.
  Contents take(const std::string& step, const StepPrograms& programs,
                const std::function<judge::DataFiles()>& run);

  // Returns the steps that were recalled or remembered.
  const std::map<std::string, BuildRecord::Hashes>& steps() const { return steps_; }

  // After a failure, this puts the new steps into the user's cache, where `recall` finds them.
  void save_for_next_try() const;

  // Makes a file with the content at `path`, which must be free.
  void place(const Content& content, const std::filesystem::path& path) const;

 private:
  std::optional<Contents> contents_of(const BuildRecord::Hashes& hashes) const;

  const BuildRecord& earlier_;
  std::filesystem::path stage_parent_;
  judge::Cache cache_;
  HostWatch host_watch_;
  bool is_afresh_;
  std::map<std::string, std::string> found_;  // These are hashes, by path.

  std::mutex mutex_;
  std::optional<TemporaryFolder> stage_;
  std::size_t staged_files_ = 0;
  std::map<std::string, Content> files_;  // The keys are hashes.
  std::map<std::string, BuildRecord::Hashes> steps_;
};

}  // namespace joink::recipe
