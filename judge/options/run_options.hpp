// Every joink program that runs other programs takes its Settings through these options.
#pragma once

#include "common/cli/command_line.hpp"
#include "judge/program/host/settings.hpp"

namespace joink::judge {

// These are --jobs, --languages, --no-cache and --no-sandbox.
cli::Options host_options();

// These are the host's options, --language, --sanitize, the limits, and the input and output
// options.
cli::Options submission_options();

// Reads either set. With no options, it gives the defaults: all cores, and the user's cache.
Settings read_settings(const cli::Arguments& arguments = {});

}  // namespace joink::judge
