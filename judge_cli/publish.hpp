// Writes findings in each of the forms that the command line asks for.
#pragma once

#include "common/cli/command_line.hpp"
#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

// These are --verbose, --show-output, --json, --junit and --html.
cli::Options report_options();

// Call this before long work. It throws if a report could not be written where it is to go.
void check_report_files(const Host& host, const cli::Arguments& arguments);

// This returns the text to write in place of the JSON report.
using AmendJson = std::function<std::string(const std::string& report)>;

// A report that cannot be written does not cost the user the others. An interrupt ends the program
// only once they are all written.
void publish(const Findings& findings, const cli::Arguments& arguments,
             const AmendJson& amend_json = {});
void publish(const Contest& contest, const cli::Arguments& arguments,
             const AmendJson& amend_json = {});

// Both return the exit status of `verify`.
int exit_status_of(const Findings& verification);
int exit_status_of(const Contest& contest);

}  // namespace joink::judge
