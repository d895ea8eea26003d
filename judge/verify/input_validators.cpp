#include "judge/verify/input_validators.hpp"

#include <csignal>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/compile/compile.hpp"
#include "judge/grading/jury.hpp"
#include "judge/sandbox/assess.hpp"

namespace joink::judge {

InputValidators build_input_validators(const Host& host, const Package& package,
                                       Warnings& warnings) {
  InputValidators validators;
  for (const std::string folder : {"input_validators/", "input_format_validators/"}) {
    for (const auto& [name, is_folder] : package.folder.list(folder)) {
      if (name.ends_with(".h") || name.ends_with(".hpp")) continue;
      Sources sources = package.program(folder + name);
      sources.scripts = true;
      Build build = compile(host, sources, package.metadata.compile_limits);
      const Location where = package.folder.place(folder + name);
      if (build.verdict == Verdict::CompileError) {
        throw InputError(where, "cannot build this validator: " + escape_lines(build.message));
      }
      if (build.verdict == Verdict::Skipped) {
        warnings.push_back(to_string(where) + ": not run: " + build.message);
      } else {
        validators[name] = std::move(build.program);
      }
    }
  }
  return validators;
}

std::optional<std::string> InputChecker::objection(const Test& test, std::string_view input) {
  for (const auto& [name, program] : validators_) {
    Box& box = boxes_.try_emplace(name, host_.sandbox(), program.view, program.files).first->second;
    Job job{.input = input,
            .limits = default_validator_limits,
            .answers = {validator_accepts, validator_rejects}};
    job.command = program.command.fill(box.program_folder(), job.limits);
    for (const auto& words :
         {test.arguments->for_input_validator(name), test.arguments->submission}) {
      job.command.insert(job.command.end(), words.begin(), words.end());
    }
    const Finished run = box.run(job);
    const Assessment assessment = assess(run, job.limits);
    // A failed assertion is how many validators say no.
    if ((is_failure(assessment.verdict) && assessment.verdict != Verdict::RunTimeError) ||
        (run.ending.signal != 0 && run.ending.signal != SIGABRT)) {
      throw Error(fmt::format("the validator {} failed: {}", escape(name), assessment.reason));
    }
    if (run.ending.exit_status == validator_accepts) continue;
    const std::string said(trim(run.err + run.out).substr(0, TestResult::max_excerpt));
    const std::string ending =
        assessment.reason.empty() ? "exited with status 0, not 42" : assessment.reason;
    return fmt::format("{} rejects it: {}", name, said.empty() ? ending : said);
  }
  return std::nullopt;
}

}  // namespace joink::judge
