// The options that say how outputs are judged, in place of what a package says. Every command that
// has them reads and applies them here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "common/cli/progress.hpp"
#include "judge/package/model/package.hpp"
#include "judge/package/model/test_case.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

struct Overrides {
  std::optional<double> tolerance;
  std::optional<std::string> checker;
  std::optional<Protocol> checker_protocol;  // Without a checker, this is the interactor's.
  std::optional<std::string> interactor;
};

// These are --tolerance, --checker, --checker-protocol and --interactor.
cli::Options override_options();
Overrides read_overrides(const cli::Arguments& arguments);

// A checker or an interactor whose protocol is not named is left with Protocol::Any.
void apply_overrides(const Overrides& overrides, Package& package);

// Settles each Protocol::Any by trying the program on the first few of the examples, which need
// right answers unless the problem is interactive. Without examples, the source decides. Throws
// InputError, which names --checker-protocol, if no protocol fits. A Jury that is to judge with the
// package must not have compiled its output validators yet.
void find_protocols(const Host& host, Package& package, const std::vector<TestCase>& examples);

// Returns the package that `run` and `class` judge with, which is ours unless --package names one.
// `programs` are as for open_package.
Package package_to_judge_with(const Host& host, const cli::Arguments& arguments,
                              const std::vector<std::string>& programs,
                              const cli::OnProgress& on_progress);

}  // namespace joink::judge
