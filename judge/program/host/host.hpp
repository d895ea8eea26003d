// Holds what this machine offers for running other people's programs: a sandbox that is known to
// work, languages with their toolchains, and the cache. Make one, and share it between threads.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "judge/process/threads.hpp"
#include "judge/program/cache/cache.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/host/languages.hpp"
#include "judge/program/host/precompiled_header.hpp"
#include "judge/program/host/settings.hpp"
#include "judge/program/host/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

// Under --no-cache, this one forgets each entry that it is asked for.
Cache cache_for(const Settings& settings);

class Host {
 public:
  // Throws NoSandbox if the settings ask for a sandbox and none can be made.
  explicit Host(Settings settings);

  const Settings& settings() const { return settings_; }
  const Sandbox& sandbox() const { return sandbox_; }
  const Languages& languages() const { return languages_; }
  const Languages& jury_languages() const { return jury_languages_; }
  const Cache& cache() const { return cache_; }
  FileDigests& file_digests() const { return file_digests_; }
  PrecompiledHeaders& precompiled_headers() const { return precompiled_headers_; }

  // Jobs hold this shared while they work, so that a run whose time matters can have it alone.
  MachineLock& machine_lock() const { return machine_lock_; }

  // A toolchain is looked for once, when it is first needed.
  const Toolchain& toolchain(const Language& language) const;

  // A script or a ready executable may use the modules of any language.
  const Libraries& all_libraries() const;

 private:
  Settings settings_;
  Languages languages_;
  Languages jury_languages_;
  Sandbox sandbox_;
  Cache cache_;
  mutable FileDigests file_digests_;
  mutable PrecompiledHeaders precompiled_headers_{sandbox_, cache_};
  mutable MachineLock machine_lock_;
  mutable std::mutex mutex_;
  mutable std::optional<Libraries> all_libraries_;
  mutable std::map<ToolSearch, Toolchain> toolchains_;
};

}  // namespace joink::judge
