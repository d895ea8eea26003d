// Prepares what every program of a runner inherits, so that ordinary programs find what they
// expect of a Linux system and nothing of the user's.
#pragma once

#include <string>

namespace joink::judge {

// `scratch` is the path of the folder in which programs start.
void prepare_environment(const std::string& scratch);

// Writes the files in the sandbox's /etc that give names to its user, its group and its host.
void write_name_files();

// Without a sandbox there is no bubblewrap to load the filter, so the runner does that itself.
void load_filter();

}  // namespace joink::judge
