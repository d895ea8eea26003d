// Compiles the programs that a problem's jury wrote, such as its validators.
#pragma once

#include <string>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/program/compile/program.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

// By the ICPC convention, a validator says yes or no with these exit statuses.
inline constexpr int validator_accepts = 42;
inline constexpr int validator_rejects = 43;

struct CompiledValidator {
  std::string name;
  Protocol protocol = Protocol::Icpc;  // For an output validator, this is never `Any`.
  Program program;
};

using CompiledValidators = std::vector<CompiledValidator>;

// Returns the protocol that an output validator of these files really speaks.
Protocol output_protocol(Protocol stated, const FileSet& files);

// Both functions take a validator that is written with an unchanged testlib.h for what it is,
// whatever protocol the package's format prescribes.
//
// The list starts with the interactor, if there is one, and is empty where the default output
// validator applies. Throws Error if a validator cannot be built, since nothing can be judged
// without it.
CompiledValidators compile_output_validators(const Host& host, const Package& package);

// A validator in a language that this host lacks is left out, with a warning.
CompiledValidators compile_input_validators(const Host& host, const Package& package,
                                            Warnings& warnings);

// Compiles any other program of the jury's, such as a grader. Throws Error if it cannot be built.
Program compile_jury_program(const Host& host, const Metadata& metadata, const Validator& program);

}  // namespace joink::judge
