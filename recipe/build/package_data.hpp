// Makes the data of any ICPC package with its own programs, on all cores: what generators.yaml
// describes, and the answers to inputs that were added by hand.
#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "judge/package/files/values.hpp"
#include "recipe/build/changes.hpp"
#include "recipe/build/context.hpp"

namespace joink::recipe {

// Nothing in the package changes. Files that have become the setter's are taken out of `earlier`.
// Throws an InputError that names the tests which cannot be made.
BuiltFiles make_package_data(const std::filesystem::path& root, BuildRecord& earlier,
                             ContentStore& store, const BuildContext& context,
                             judge::Warnings& warnings);

// No build has made this file from what the package holds now.
struct NotOnRecord {
  std::string path;
};

// Returns the same files without running a program, and so without validating them.
std::variant<BuiltFiles, NotOnRecord> recall_package_data(const std::filesystem::path& root,
                                                          BuildRecord& earlier,
                                                          ContentStore& store);

}  // namespace joink::recipe
