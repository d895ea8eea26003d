// The seccomp filter. Namespaces and the lack of capabilities do the isolating; the filter closes
// what they leave open. It is loaded once for each sandbox, so the runner obeys it too.
#pragma once

#include <string>

namespace joink::judge {

// As the BPF program that `bwrap --seccomp` reads.
std::string system_call_filter();

}  // namespace joink::judge
