#include "judge/program/host.hpp"

#include "common/cli/arguments.hpp"
#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "judge/sandbox/box.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

Languages load_languages(const Settings& settings) {
  Languages languages;
  languages.add(Yaml::load(share_folder() / "languages.yaml"));
  for (const fs::path& file : settings.language_files) languages.add(Yaml::load(file));
  if (settings.language.empty() || languages.named(settings.language) != nullptr) return languages;
  std::vector<std::string> ids;
  for (const auto& [id, language] : languages.all()) ids.push_back(escape(id));
  throw cli::UsageError("--language: expected " + list_choices(ids) + ", found " +
                        quote(settings.language));
}

std::vector<fs::path> secrets_of(const Settings& settings) {
  std::vector<fs::path> secrets = settings.secrets;
  secrets.insert(secrets.end(), {share_folder(), home_folder().value_or(""),
                                 settings.cache.value_or(""), fs::path(".")});
  return secrets;
}

}  // namespace

Host::Host(Settings settings)
    : settings_(std::move(settings)),
      languages_(load_languages(settings_)),
      sandbox_(settings_.sandbox, secrets_of(settings_)),
      cache_(settings_.cache) {
  probe(sandbox_);
}

const Toolchain& Host::toolchain(const Language& language) const {
  const std::scoped_lock lock(mutex_);
  if (!toolchains_.contains(language.id)) toolchains_[language.id] = find_toolchain(language);
  return toolchains_[language.id];
}

}  // namespace joink::judge
