#include "judge/program/host/host.hpp"

#include "common/cli/arguments.hpp"
#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

void require_known(const Languages& languages, const std::string& chosen) {
  if (chosen.empty() || languages.named(chosen) != nullptr) return;
  std::vector<std::string> ids;
  for (const auto& [id, language] : languages.all()) ids.push_back(escape(id));
  throw cli::UsageError("--language: expected " + list_choices(ids) + ", found " + quote(chosen));
}

std::vector<fs::path> secrets_of(const Settings& settings) {
  std::vector<fs::path> secrets = settings.secrets;
  secrets.insert(secrets.end(),
                 {share_folder(), home_folder().value_or(""),
                  settings.cache.value_or(settings.cache_to_clear.value_or("")), fs::path(".")});
  return secrets;
}

}  // namespace

Cache cache_for(const Settings& settings) {
  return settings.cache ? Cache(settings.cache) : Cache::forgetting(settings.cache_to_clear);
}

Host::Host(Settings settings)
    : settings_(std::move(settings)),
      sandbox_(settings_.sandbox, secrets_of(settings_)),
      cache_(cache_for(settings_)) {
  languages_.add_built_in(Yaml::load(share_folder() / "languages.yaml"));
  if (settings_.pypy) languages_.run_python_on_pypy();
  jury_languages_ = languages_;
  for (const fs::path& path : settings_.language_files) {
    const Yaml file = Yaml::load(path);
    languages_.add(file);
    jury_languages_.add_toolchains(file);
  }
  languages_.drop_jury_only();
  require_known(languages_, settings_.language);
  probe(sandbox_);
}

const Toolchain& Host::toolchain(const Language& language) const {
  const std::scoped_lock lock(mutex_);
  const ToolSearch& search = language.search;
  if (!toolchains_.contains(search)) toolchains_[search] = find_toolchain(search);
  return toolchains_[search];
}

const Libraries& Host::all_libraries() const {
  const std::scoped_lock lock(mutex_);
  if (all_libraries_) return *all_libraries_;
  std::set<std::string> patterns;
  for (const auto& [id, language] : languages_.all()) {
    patterns.insert(language.search.modules.begin(), language.search.modules.end());
  }
  return all_libraries_.emplace(Libraries({patterns.begin(), patterns.end()}, "/usr", {}));
}

}  // namespace joink::judge
