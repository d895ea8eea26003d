#include "packager/export/icpc_programs.hpp"

#include <fmt/ranges.h>

#include "common/text/escape.hpp"

namespace joink::packager {
namespace {

constexpr const char* build_script_start = "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n";

bool can_be_wrapped(const ExportedProgram& program) {
  return program.is_c_or_cpp() || (program.is_python() && judge::is_allowed_path(program.entry));
}

// Returns the line of a `build` script that makes the executable `role` from the program.
std::string build_command_for(const ExportedProgram& program, const std::string& role) {
  if (program.is_python()) {
    return fmt::format(
        "cat > {0} <<'END'\n#!/bin/sh\nexec python3 \"$(dirname \"$0\")/{1}\" \"$@\"\nEND\nchmod "
        "+x {0}\n",
        role, program.entry);
  }
  std::string command =
      program.language == "c" ? "gcc -std=gnu17" : "g++ -std=gnu++" + program.standard;
  command += " -O2 -DONLINE_JUDGE -o " + role;
  for (const std::string& source : program.sources) command += " " + shell_word("./" + source);
  return command + " -lm\n";
}

// Each program is built under the name that the adapter's script looks for.
judge::FileSet wrapped(const std::map<std::string, const ExportedProgram*>& by_role,
                       const char* adapter) {
  judge::FileSet files = {{"build", {build_script_start}}, {"run", {adapter_file(adapter)}}};
  for (const auto& [role, program] : by_role) {
    if (!can_be_wrapped(*program)) {
      throw InputError(program->where,
                       "it needs an adapter, and those take only C, C++ and "
                       "Python 3, without a build or run script");
    }
    files.insert(program->files.begin(), program->files.end());
    files["build"].bytes += build_command_for(*program, role);
  }
  return files;
}

// problemtools looks for a `run` script only beside a `build` script.
judge::FileSet with_both_scripts(judge::FileSet files) {
  if (files.contains("run")) files.try_emplace("build", judge::File{"#!/bin/sh\n"});
  return files;
}

}  // namespace

std::string add_program(const std::string& parent, const ExportedProgram& program, Archive& files) {
  const std::filesystem::path file = program.name;
  if (!program.is_folder || file.extension() == ".ctd" || file.extension() == ".viva") {
    const std::string& only = program.is_folder ? program.name : program.files.begin()->first;
    files.add_files(parent + "/", {{only, program.files.at(only)}});
    return only;
  }
  std::string name = program.files.contains(program.name) ? file.stem().string() : program.name;
  while (files.has(fmt::format("{}/{}", parent, name))) name += "_";
  files.add_files(parent + "/" + name + "/", with_both_scripts(program.files));
  return name;
}

ValidatorNames add_input_validators(const std::vector<ExportedProgram>& validators,
                                    Export& result) {
  ValidatorNames names;
  for (ExportedProgram validator : validators) {
    if (validator.is_testlib && !can_be_wrapped(validator)) {
      result.notes.push_back(
          left_out(validator.where.file, "only C, C++ and Python 3 can be adapted"));
      continue;
    }
    if (validator.is_testlib) {
      validator.files = wrapped({{"input-validator", &validator}}, "testlib_validator.sh");
      validator.is_folder = result.has_adapters = true;
    }
    const std::filesystem::path name = add_program("input_validators", validator, result.files);
    if (name.extension() != ".ctd" && name.extension() != ".viva") {
      names[name.stem()] = validator.name;
    }
  }
  return names;
}

void add_output_validators(const ExportedProblem& exported, const std::string& folder,
                           bool needs_scores, Export& result) {
  const std::vector<ExportedProgram> programs = output_programs(exported);
  if (exported.package.interactor && programs.size() == 2) {
    result.files.add_files(folder + "/", wrapped({{"testlib-interactor", &programs.front()},
                                                  {"testlib-checker", &programs.back()}},
                                                 "testlib_checker.sh"));
    result.has_adapters = true;
    return;
  }
  const char* const role =
      exported.package.metadata.interactive ? "testlib-interactor" : "testlib-checker";
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const ExportedProgram& program = programs[i];
    result.files.add_files(i == 0 ? folder + "/" : fmt::format("{}{}/", folder, i + 1),
                           program.is_testlib ? wrapped({{role, &program}}, "testlib_checker.sh")
                           : needs_scores
                               ? wrapped({{"output-validator", &program}}, "legacy_scores.sh")
                               : with_both_scripts(program.files));
    result.has_adapters |= program.is_testlib || needs_scores;
  }
}

std::string worth_flag(judge::ScoreSource source, double points) {
  using enum judge::ScoreSource;
  const char* const kind = source == Share                          ? "share_of"
                           : source == Fixed || source == Forbidden ? "all_of"
                                                                    : "up_to";
  return fmt::format("{}={}", kind, points);
}

}  // namespace joink::packager
