#include "judge/package/model/package.hpp"

#include <algorithm>

namespace joink::judge {
namespace {

std::string relative_path(const Test& test, const char* extension) {
  const auto own = test.paths.find(extension);
  return own != test.paths.end() ? own->second : "data/" + test.name + extension;
}

}  // namespace

std::vector<const Group*> Group::flattened() const {
  std::vector<const Group*> all = {this};
  for (const Group& inner : groups) std::ranges::copy(inner.flattened(), std::back_inserter(all));
  return all;
}

std::filesystem::path Package::file(const Test& test, const char* extension) const {
  return folder.path(relative_path(test, extension));
}

Location Package::place(const Test& test, const char* extension) const {
  return folder.place(relative_path(test, extension));
}

Sources Package::program(const std::string& relative) const {
  Sources sources{.path = folder.path(relative)};
  if (std::error_code absent; !exists(sources.path, absent)) return sources;
  // Even an example submission is the jury's work, and so is trusted with its links.
  sources = load({.path = sources.path, .role = Role::Jury});
  sources.role = Role::Submission;
  if (is_directory(sources.path)) {
    std::erase_if(sources.files, [](const auto& file) { return !is_allowed_path(file.first); });
  }
  if (metadata.constants.empty()) return sources;
  for (auto& [name, source] : sources.files) source.bytes = with_constants(source.bytes, metadata);
  return sources;
}

}  // namespace joink::judge
