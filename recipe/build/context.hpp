// What the builds of one command share.
#pragma once

#include "common/cli/progress.hpp"
#include "judge/jury/jury_program.hpp"
#include "judge/program/host/host.hpp"

namespace joink::recipe {

struct BuildContext {
  judge::Settings settings;
  judge::LazyHost host;
  bool is_afresh = false;  // No step of an earlier build counts.
  cli::OnProgress on_progress = [](auto...) {};
};

// `progress` must outlive the context.
BuildContext context_for(const judge::Settings& settings, cli::Progress& progress);

}  // namespace joink::recipe
