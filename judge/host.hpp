// What this machine offers for running other people's programs: a sandbox that is known to work,
// languages with their toolchains, and the cache. Make one, and share it between threads.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "judge/compile/cache.hpp"
#include "judge/compile/languages.hpp"
#include "judge/compile/toolchain.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/settings.hpp"

namespace joink::judge {

class Host {
 public:
  // Throws NoSandbox if the settings ask for a sandbox and none can be made.
  explicit Host(Settings settings);

  const Settings& settings() const { return settings_; }
  const Sandbox& sandbox() const { return sandbox_; }
  const Languages& languages() const { return languages_; }
  const Cache& cache() const { return cache_; }

  // Looked for once, when first needed.
  const Toolchain& toolchain(const Language& language) const;

 private:
  Settings settings_;
  Languages languages_;
  Sandbox sandbox_;
  Cache cache_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Toolchain> toolchains_;
};

}  // namespace joink::judge
