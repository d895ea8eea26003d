// Verifies several packages side by side, which share the host's jobs between them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/verify/verify.hpp"

namespace joink::judge {

using PackageLoader = std::function<Package(const std::string& path, const cli::OnProgress&)>;

// The problems keep the order of `paths`. A package that cannot be verified gets a fault, and the
// others go on. An interrupt is not thrown: each problem keeps what it had finished.
Contest verify_contest(const Host& host, const std::vector<std::string>& paths,
                       const PackageLoader& load, const VerifyOptions& options);

}  // namespace joink::judge
