// Finds a language's tool on this host, and the least that a sandbox must show for it to work.
#pragma once

#include <filesystem>
#include <string>

#include "judge/program/languages.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

struct Toolchain {
  std::string problem;         // Why it cannot be used; empty if it can.
  std::filesystem::path tool;  // The real program, behind any link or shim.
  View view;
  std::string identity;  // Changes when the tool is replaced.
};

Toolchain find_toolchain(const Language& language);

}  // namespace joink::judge
