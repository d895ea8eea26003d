// Builds the seccomp filter. Namespaces and the lack of capabilities do the isolating; the filter
// closes what they leave open. It is loaded once for each sandbox, so the runner obeys it too.
#pragma once

#include <string>

namespace joink::judge {

// Returns the BPF program that `bwrap --seccomp` reads. Without `isolated` it forbids nothing, and
// only makes the pipe on standard output behave more like a file.
std::string system_call_filter(bool isolated);

}  // namespace joink::judge
