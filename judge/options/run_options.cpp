#include "judge/options/run_options.hpp"

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/process/machine_memory.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/run/file_io.hpp"

namespace joink::judge {
namespace fs = std::filesystem;
namespace {

std::vector<std::string> file_names(const cli::Arguments& arguments, const std::string& option) {
  std::vector<std::string> names = arguments.all(option);
  for (const std::string& name : names) {
    if (is_scratch_path(name)) continue;
    throw cli::UsageError(
        "--" + option + ": expected a file's path below the working folder, found " + quote(name));
  }
  return names;
}

std::vector<fs::path> language_files(const cli::Arguments& arguments) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  const auto config = config_folder();
  if (config && fs::exists(*config / "languages.yaml", unreadable)) {
    files.push_back(*config / "languages.yaml");
  }
  for (const std::string& file : arguments.all("languages")) files.emplace_back(file);
  return files;
}

// Returns the folders that hold the submissions and the package.
std::vector<fs::path> named_folders(const cli::Arguments& arguments) {
  std::vector<std::string> paths = arguments.all("package");
  paths.insert(paths.end(), arguments.operands.begin(), arguments.operands.end());
  std::vector<fs::path> folders;
  for (const fs::path path : paths) {
    std::error_code missing;
    folders.push_back(fs::is_directory(path, missing) ? path : ("." / path).parent_path());
  }
  return folders;
}

}  // namespace

cli::Options host_options() {
  return {
      {.name = "jobs",
       .value = "J",
       .help = "Run this many programs at once (default: all cores, as far as the memory goes)."},
      {.name = "languages",
       .value = "FILE",
       .repeatable = true,
       .help = "Add or change languages, from a YAML file."},
      {.name = "pypy", .help = "Run Python 3 with PyPy, as Kattis, BAPCtools and DOMjudge do."},
      {.name = "no-cache",
       .help = "Compile and run everything afresh, and forget the earlier results."},
      {.name = "no-sandbox", .help = "Keep the limits, but not the isolation. For trusted code."},
  };
}

cli::Options submission_options() {
  const cli::Options own = {
      {.name = "time-limit", .value = "SECONDS", .help = "CPU time for each test."},
      {.name = "memory-limit", .value = "MIB", .help = "Resident memory for each test."},
      {.name = "output-limit", .value = "MIB", .help = "Output for each test."},
      {.name = "language", .value = "ID", .help = "Use this language, whatever the extension."},
      {.name = "whole-folders",
       .help = "Take each folder that is named as one program of several files."},
      {.name = "input-file",
       .value = "NAME",
       .repeatable = true,
       .help = "Also give the input as a file of this name."},
      {.name = "input-argument", .help = "Also name a file with the input as the first argument."},
      {.name = "output-file",
       .value = "NAME",
       .repeatable = true,
       .help = "Where a submission writes this file, judge it instead of standard output."},
      {.name = "output-argument", .help = "Also name a file for the output as the next argument."},
      {.name = "sanitize",
       .help = "Build submissions with run-time checks, and widen the limits to allow for them."},
  };
  return own + host_options();
}

Settings read_settings(const cli::Arguments& arguments) {
  const auto seconds = arguments.number("time-limit", 0.001, max_limit_seconds);
  Settings settings{
      .jobs = static_cast<int>(arguments.integer("jobs", 1, 1024).value_or(core_count())),
      .sandbox = !arguments.has("no-sandbox"),
      .cache = arguments.has("no-cache") ? std::nullopt : cache_folder(),
      .cache_to_clear = arguments.has("no-cache") ? cache_folder() : std::nullopt,
      .language_files = language_files(arguments),
      .language = arguments.text("language").value_or(""),
      .whole_folders = arguments.has("whole-folders"),
      .sanitize = arguments.has("sanitize"),
      .pypy = arguments.has("pypy"),
      .io = {.input_files = file_names(arguments, "input-file"),
             .output_files = file_names(arguments, "output-file"),
             .input_argument = arguments.has("input-argument"),
             .output_argument = arguments.has("output-argument")},
      .time_limit = seconds ? std::optional<Seconds>(*seconds) : std::nullopt,
      .memory_mib = arguments.integer("memory-limit", 1, max_memory_mib),
      .output_mib = arguments.integer("output-limit", 1, max_output_mib),
      .secrets = named_folders(arguments)};
  if (!arguments.has("jobs")) {
    // Compilers and the jury's programs have the default limit, whatever submissions have.
    settings.memory_for_jobs_mib = machine_memory_mib();
    settings.jobs = settings.jobs_within(default_compile_limits);
    settings.jobs = settings.jobs_within(settings.applied_to({}));
  }
  return settings;
}

}  // namespace joink::judge
