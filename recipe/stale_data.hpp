// Tells whether a package's tests are still what its last build would make of the setter's files.
// It goes by the record of that build, and runs no program. A package that we did not build has no
// stale data, and nor has a zip.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace joink::recipe {

// Returns a sentence that names a file that is out of date, and the command that mends it. Throws
// InputError if the package cannot be built as it stands.
std::optional<std::string> complaint_of_stale_data(const std::filesystem::path& package);

// Throws that sentence. Whatever judges on a package's tests calls this first.
void require_fresh_data(const std::filesystem::path& package);

// Words the complaint for a file, which is given by its path in the package.
std::string stale_file_text(const std::filesystem::path& package, const std::string& file);

}  // namespace joink::recipe
