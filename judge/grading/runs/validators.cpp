#include "judge/grading/runs/validators.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

// A manager of CMS reads the input and prints its outcome, and so opens the two pipes by name.
constexpr const char* cms_manager_script =
    R"(exec "$@" /dev/fd/3 /dev/fd/4 3<&0 4>&1 < test.in > outcome)";

// A part of a longer name or number does not count.
bool mentions(std::string_view text, std::string_view word) {
  const auto is_apart = [&](std::size_t at) {
    return at >= text.size() || (!is_alphanumeric(text[at]) && text[at] != '_' && text[at] != '.');
  };
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    if ((at == 0 || is_apart(at - 1)) && is_apart(at + word.size())) return true;
  }
  return false;
}

bool imports_testlib(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#')) {
    return trim(line.substr(1)).starts_with("include") && mentions(line, "testlib.h");
  }
  return std::ranges::any_of(std::array{"import ", "from ", "uses "}, [&](std::string_view verb) {
    if (!line.starts_with(verb)) return false;
    const std::string_view rest = line.substr(verb.size());
    return mentions(rest.substr(0, rest.find_first_of(". ")), "testlib");
  });
}

bool is_unused_header(const std::filesystem::path& name, const FileSet& files) {
  const std::filesystem::path extension = name.extension();
  return (extension == ".h" || extension == ".hh" || extension == ".hpp") &&
         std::ranges::none_of(files | std::views::values, [&](const File& file) {
           return file.bytes.find(name.filename().native()) != std::string::npos;
         });
}

}  // namespace

// Whoever adapts testlib to the ICPC protocol has to name its two statuses, be it in a copy of the
// header, in the validator or in a script around it.
bool names_icpc_statuses(const FileSet& files) {
  return std::ranges::any_of(files | std::views::values, [](const File& file) {
    return mentions(file.bytes, std::to_string(validator_accepts)) &&
           mentions(file.bytes, std::to_string(validator_rejects));
  });
}

// A copy of the header may lie beside a validator that has no use for it. The mark is in the
// header's own text, and so in every executable that is built with it.
bool uses_testlib(const FileSet& files) {
  return std::ranges::any_of(files, [&](const auto& entry) {
    const std::string& text = entry.second.bytes;
    const std::filesystem::path name = entry.first;
    if (name.stem() == "testlib" || is_unused_header(name, files)) return false;
    return text.find("TESTLIB %s") != std::string::npos ||
           (text.find("testlib") != std::string::npos &&
            std::ranges::any_of(split_lines(text), imports_testlib));
  });
}

Protocol output_protocol(Protocol stated, const FileSet& files) {
  if (stated == Protocol::Testlib || stated == Protocol::Cms) return stated;
  return uses_testlib(files) && !names_icpc_statuses(files) ? Protocol::Testlib : Protocol::Icpc;
}

CompiledValidators compile_output_validators(const Host& host, const Package& package) {
  CompiledValidators compiled;
  const auto add = [&](const Validator& validator) {
    const Sources sources = load(validator.sources);
    Build build = build_jury_program(host, package.metadata, sources);
    compiled.push_back({validator.name, output_protocol(validator.protocol, sources.files),
                        program_of(std::move(build), validator, "validator")});
    if (validator.protocol == Protocol::Cms && package.metadata.interactive) {
      std::vector<std::string>& words = compiled.back().program.command.words;
      words.insert(words.begin(), {"/bin/sh", "-c", cms_manager_script, "sh"});
    }
  };
  if (package.interactor) {
    add(*package.interactor);
  } else if (package.metadata.interactive && package.output_validators.size() > 1) {
    throw InputError(package.output_validators[1].where,
                     "an interactive problem can have only one output validator");
  }
  for (const Validator& validator : package.output_validators) add(validator);
  return compiled;
}

// A package's limits on compiling are meant for submissions, so here they can only add room.
Build build_jury_program(const Host& host, const Metadata& metadata, Sources sources) {
  RunLimits limits = default_compile_limits;
  limits.time = std::max(limits.time, metadata.compile_limits.time);
  limits.memory_mib = std::max(limits.memory_mib, metadata.compile_limits.memory_mib);
  return compile(host, std::move(sources), limits);
}

Program program_of(Build build, const Validator& built, const std::string& kind) {
  if (build.verdict == Verdict::Accepted) return std::move(build.program);
  throw InputError(built.where, "cannot build this " + kind + ": " + escape_lines(build.message));
}

}  // namespace joink::judge
