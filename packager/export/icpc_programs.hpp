// Puts the jury's programs into an ICPC package. One that speaks another protocol keeps its
// sources, and gets a `build` script and a `run` script that translates.
#pragma once

#include <string>

#include "packager/export/exported_program.hpp"
#include "packager/export/targets.hpp"

namespace joink::packager {

// The key is the name of a validator in the export, and the value its name in the package.
using ValidatorNames = std::map<std::string, std::string>;

// Checktestdata and VIVA take no arguments, and the result leaves them out.
ValidatorNames add_input_validators(const std::vector<ExportedProgram>& validators, Export& result);

// `folder` has no final slash, and further validators get it with a number. With `needs_scores`,
// each writes score.txt for every accepted output, and its first flag must be a worth_flag.
void add_output_validators(const ExportedProblem& exported, const std::string& folder,
                           bool needs_scores, Export& result);

// Tells an adapter what a test is worth, and how its validator's score relates to that.
std::string worth_flag(judge::ScoreSource source, double points);

// Adds a program as it is, and returns its name in `parent`.
std::string add_program(const std::string& parent, const ExportedProgram& program, Archive& files);

}  // namespace joink::packager
