#include "judge/grading/jury.hpp"

#include "common/text/escape.hpp"
#include "judge/program/compile.hpp"

namespace joink::judge {
namespace {

// Without `warnings`, a validator that this host cannot build is an error too.
CompiledValidators compile_validators(const Host& host, const Package& package,
                                      const std::vector<Validator>& validators,
                                      Warnings* warnings) {
  CompiledValidators compiled;
  for (const auto& [name, where, sources, protocol] : validators) {
    Build build = compile(host, sources, package.metadata.compile_limits);
    if (build.verdict == Verdict::Accepted) {
      compiled.push_back({name, protocol, std::move(build.program)});
    } else if (build.verdict == Verdict::Skipped && warnings != nullptr) {
      warnings->push_back(to_string(where) + ": not run: " + build.message);
    } else {
      throw InputError(where, "cannot build this validator: " + escape_lines(build.message));
    }
  }
  return compiled;
}

}  // namespace

CompiledValidators compile_output_validators(const Host& host, const Package& package) {
  return compile_validators(host, package, package.output_validators, nullptr);
}

CompiledValidators compile_input_validators(const Host& host, const Package& package,
                                            Warnings& warnings) {
  return compile_validators(host, package, package.input_validators, &warnings);
}

}  // namespace joink::judge
