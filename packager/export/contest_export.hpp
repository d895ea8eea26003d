// A contest's problems, and the files that an export has for the contest as a whole.
#pragma once

#include <string>
#include <vector>

#include "judge/package/contest_files.hpp"
#include "packager/export/export_package.hpp"

namespace joink::packager {

inline constexpr const char* samples_zip = "samples.zip";

struct ContestMember {
  std::string path;
  judge::ListedProblem listed;
};

// Returns those of the packages that the contest lists. If it has no list, all get a letter.
std::vector<ContestMember> members_of(const judge::ContestFiles& contest,
                                      const std::vector<std::string>& packages,
                                      judge::Warnings& warnings);

// `zips` are the exports of the `packages` of the folder `contest`. This writes beside them what
// the target imports for a contest, and the contestants' samples. It replaces no file of the
// user's.
ExportReport export_contest(const ExportRequest& request, const std::filesystem::path& contest,
                            const std::vector<std::string>& packages,
                            const std::vector<std::filesystem::path>& zips);

}  // namespace joink::packager
