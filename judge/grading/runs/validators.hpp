// Compiles a problem's validators, and finds out which protocol each really speaks.
#pragma once

#include <string>
#include <vector>

#include "judge/package/model/package.hpp"
#include "judge/program/compile/compile.hpp"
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

// Says whether a program of these files is written with testlib.
bool uses_testlib(const FileSet& files);

// Says whether the sources name both of the ICPC protocol's exit statuses.
bool names_icpc_statuses(const FileSet& files);

// A validator that is written with an unchanged testlib.h is taken for what it is, whatever
// protocol the package's format prescribes.
Protocol output_protocol(Protocol stated, const FileSet& files);

// The list starts with the interactor, if there is one, and is empty where the default output
// validator applies. Throws Error if a validator cannot be built, since nothing can be judged
// without it.
CompiledValidators compile_output_validators(const Host& host, const Package& package);

// Compiles any program of the jury's but a solution.
Build build_jury_program(const Host& host, const Metadata& metadata, Sources sources);

// Throws InputError if the build has failed. `kind` is a word such as "validator".
Program program_of(Build build, const Validator& built, const std::string& kind);

}  // namespace joink::judge
