// Structures are taken apart by name here, so that one that gains a member no longer compiles
// until someone has decided whether the member belongs in the key.
#include "judge/grading/judging/result_keys.hpp"

#include <sys/resource.h>
#include <sys/utsname.h>

#include <fstream>

#include "common/cli/installation.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace {

std::string processor_model() {
  std::ifstream description("/proc/cpuinfo");
  std::string line;
  while (std::getline(description, line) && !line.starts_with("model name")) continue;
  return line;
}

// No run can pass the limits that the user has set with ulimit.
std::vector<std::pair<rlim_t, rlim_t>> users_limits() {
  std::vector<std::pair<rlim_t, rlim_t>> limits;
  for (const int resource : {RLIMIT_AS, RLIMIT_CPU, RLIMIT_DATA, RLIMIT_FSIZE, RLIMIT_NOFILE,
                             RLIMIT_NPROC, RLIMIT_STACK}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limits.emplace_back(limit.rlim_cur, limit.rlim_max);
  }
  return limits;
}

std::string digest_of_limits(const RunLimits& limits) {
  const auto& [time, memory_mib, output_mib, files_are_output, overrun, patience] = limits;
  return digest_of(time, memory_mib, output_mib, files_are_output, overrun, patience);
}

}  // namespace

std::string digest_of_host() {
  static const std::string digest = [] {
    utsname system{};
    uname(&system);
    return digest_of(std::string(std::data(system.nodename)), processor_model(), users_limits(),
                     hash(Data::of_file(judge_program())), hash(Data::of_file(runner_program())));
  }();
  return digest;
}

// The host's files count through the stamp of the libraries, and through what the compiler made.
// The last two fields matter only in a search.
std::string digest_of_program(const Program& program) {
  const auto& [files, command, view, toolchain_identity, libraries, host_files, own_files,
               out_of_memory, statuses, is_ready_made, is_sanitized, fault_marks, warming,
               jurys_name] = program;
  const std::vector<std::string> exposed(view.exposed.begin(), view.exposed.end());
  return digest_of(files, command.words, command.values, command.sources, exposed,
                   toolchain_identity, libraries, own_files, out_of_memory, statuses, is_ready_made,
                   is_sanitized, fault_marks);
}

std::string digest_of_validators(const CompiledValidators& validators, const Metadata& metadata) {
  std::vector<std::string> programs;
  for (const auto& [name, protocol, program] : validators) {
    programs.push_back(digest_of(name, protocol, digest_of_program(program)));
  }
  const Policies& policies = metadata.policies;
  return digest_of(programs, policies.deadlock_verdict, policies.rejection_may_have_score,
                   policies.compares_by_lines, policies.tests_may_have_crlf, metadata.scored,
                   metadata.interactive, metadata.passes, metadata.validator_flags,
                   metadata.answers_are_outputs.has_value(),
                   metadata.answers_are_outputs.value_or(false),
                   digest_of_limits(metadata.validator_limits));
}

std::string digest_of_conditions(const RunLimits& limits, const FileIo& io) {
  const auto& [input_files, output_files, input_argument, output_argument] = io;
  return digest_of(digest_of_limits(limits), input_files, output_files, input_argument,
                   output_argument);
}

std::string digest_of_test(const Host& host, const Package& package, const Test& test,
                           std::initializer_list<const char*> extensions) {
  std::vector<std::string> files;
  for (const char* extension : extensions) {
    files.push_back(host.file_digests().of(package.file(test, extension)));
  }
  const auto& [submission, output_validator, input_validators, answer_validators,
               output_validator_place, output_validator_name, input_file, output_file] =
      *test.arguments;
  return digest_of(files, read_extra_files(package, test), submission, output_validator,
                   input_validators, answer_validators, output_validator_name, input_file,
                   output_file);
}

}  // namespace joink::judge
