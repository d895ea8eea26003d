// Exports one package: checks that it is built, verifies it, and writes its zip.
#pragma once

#include <filesystem>
#include <string>

#include "common/cli/progress.hpp"
#include "packager/export/targets.hpp"

namespace joink::packager {

struct ExportRequest {
  const judge::Host& host;
  const recipe::ProblemTemplate& built_in;
  Target target;
  cli::OnProgress on_progress;
};

// These are the lines for standard error and for standard output. The second is empty if the
// package is not built or does not verify.
struct ExportReport {
  std::string messages;
  std::string result;
};

// Throws Error for what the target cannot take. Any earlier file at `zip` then stays as it was.
ExportReport export_package(const ExportRequest& request, const std::filesystem::path& root,
                            const std::filesystem::path& zip);

}  // namespace joink::packager
