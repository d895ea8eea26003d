#include "packager/statement/converter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr judge::RunLimits converter_limits{
    .time = judge::Seconds(20), .memory_mib = 1024, .output_mib = 128, .overrun = 1};

std::string conversion_key(const fs::path& tool, const Conversion& conversion) {
  return judge::digest_of(tool.string(), last_write_time(tool).time_since_epoch().count(),
                          conversion.arguments, conversion.input, conversion.files);
}

}  // namespace

// The sandbox allows a stack as large as the memory. Pandoc reserves many times that, which fails
// where the user has capped the address space. The host's fonts and TeX have parts outside /usr.
judge::Program converter_program(const fs::path& tool, const std::string& script) {
  judge::Program program{.command = {.words = {"/bin/sh", "-c", "ulimit -s 8192; " + script, tool}},
                         .view = {.exposed = {tool}}};
  for (const char* folder :
       {"/etc/fonts", "/var/cache/fontconfig", "/etc/texmf", "/var/lib/texmf"}) {
    if (fs::exists(folder)) program.view.exposed.emplace_back(folder);
  }
  return program;
}

Converted convert(const judge::Host& host, const Statement& statement, const Converter& converter,
                  const Conversion& conversion) {
  const std::optional<fs::path> found = judge::find_program(converter.program);
  if (!found) {
    statement.refuse("", fmt::format("converting it needs {}; install the package {}",
                                     converter.program, converter.package));
  }
  const fs::path tool = canonical(*found);
  const std::string key = conversion_key(tool, conversion);
  if (auto cached = host.cache().find(key)) {
    return {std::move((*cached)["output"].bytes), std::move((*cached)["log"].bytes)};
  }

  const judge::Program program = converter_program(tool, R"(exec "$0" "$@")");
  judge::Worker worker(host, program);
  const judge::RunResult run = worker.run({.arguments = conversion.arguments,
                                           .input = judge::Data(conversion.input),
                                           .files = conversion.files,
                                           .limits = converter_limits});
  if (!run.exited_with(0)) {
    const std::string said = fmt::format("{}", fmt::join(split_words(run.err.head(500)), " "));
    statement.refuse("", fmt::format("{} cannot convert it: {}", converter.program,
                                     said.empty() ? describe_termination(run) : escape(said)));
  }
  Converted converted{run.out.bytes(),
                      worker.left_file(converter_log).value_or(judge::Data()).bytes()};
  host.cache().store(key, {{"output", {converted.output}}, {"log", {converted.log}}});
  return converted;
}

}  // namespace joink::packager
