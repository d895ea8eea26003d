// What the builds of one command share.
#pragma once

#include <functional>

#include "common/cli/progress.hpp"
#include "judge/program/host/host.hpp"

namespace joink::packager {

struct BuildContext {
  judge::Settings settings;
  // A build with nothing to do never calls this, and so need not wait for a sandbox to be tried.
  std::function<const judge::Host&()> host;
  cli::OnProgress on_progress = [](auto...) {};
};

// `progress` must outlive the context.
BuildContext context_for(const judge::Settings& settings, cli::Progress& progress);

}  // namespace joink::packager
