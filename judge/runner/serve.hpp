// This is the runner's side of protocol.hpp, with a sandbox and without one.
//
//   judge
//    `- bwrap                 makes the namespaces and the file system, once for many runs
//        `- runner            the first process inside; has capabilities there, and none outside
//            `- keeper        one for each run: the first process of a new PID and mount namespace
//                `- program   has no capabilities, and cannot signal, trace or outlive its keeper
//
// Without a sandbox, the runner is the judge's child and its own keeper.
#pragma once

#include <string>

namespace joink::judge {

// Both return when the judge has gone.
void serve_isolated();
void serve_exposed(const std::string& temporary_folder);

}  // namespace joink::judge
