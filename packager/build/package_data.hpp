// Makes the data of any ICPC package with its own programs, on all cores: what generators.yaml
// describes, and the answers to inputs that were added by hand.
#pragma once

#include <filesystem>

#include "judge/package/files/values.hpp"
#include "packager/build/changes.hpp"
#include "packager/build/context.hpp"

namespace joink::packager {

// Nothing in the package changes. Files that have become the setter's are taken out of `earlier`.
// Throws an InputError that names the tests which cannot be made.
BuiltFiles make_package_data(const std::filesystem::path& root, recipe::BuildRecord& earlier,
                             ContentStore& store, const BuildContext& context,
                             judge::Warnings& warnings);

}  // namespace joink::packager
