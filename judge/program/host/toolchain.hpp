// Finds a language's tool on this host, and the least that a sandbox must show for it to work.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/program/host/libraries.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace joink::judge {

struct ToolSearch {
  std::string tool;                 // This is the compiler or interpreter.
  std::string runtime;              // The compiled program runs on this second program, if any.
  std::string package;              // This Debian package has the tool.
  std::vector<std::string> locate;  // This command prints the real tool behind a shim.
  std::vector<std::string> expose;  // The tool needs the host's paths that match these patterns.
  std::vector<std::string>
      modules;  // These patterns match its modules below an installation's prefix.

  auto operator<=>(const ToolSearch&) const = default;
};

struct Toolchain {
  // If the toolchain cannot be used, this says why, in words that follow the language's name.
  std::string problem;
  std::filesystem::path tool;  // This is the real program, behind any link or shim.
  std::filesystem::path runtime;
  View view;
  std::string identity;  // It changes when the tool is replaced.
  Libraries libraries;
};

Toolchain find_toolchain(const ToolSearch& search);

}  // namespace joink::judge
