#include "packager/build/package_programs.hpp"

#include <algorithm>

#include "judge/package/icpc/domjudge.hpp"
#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/icpc/programs.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

judge::RunLimits limits_of_build(const judge::RunLimits& contestants,
                                 const std::string& problem_yaml, const std::string& name) {
  judge::Seconds time(60);
  // The judge does not read this key, which is BAPCtools' own.
  if (problem_yaml.find("generator_time") != std::string::npos) {
    const Yaml file = Yaml::parse(problem_yaml, name);
    const Yaml* const limits = file.find("limits");
    if (const Yaml* value = limits != nullptr ? limits->find("generator_time") : nullptr) {
      time = judge::Seconds(judge::number_within(*value, 0.001, judge::max_limit_seconds));
    }
  }
  return {.time = std::max(time, contestants.time),
          .memory_mib = std::max<std::int64_t>(4096, contestants.memory_mib),
          .output_mib = judge::max_output_mib,
          .overrun = 1};
}

}  // namespace

judge::Package open_without_data(const fs::path& root, judge::Warnings& warnings) {
  if (!fs::exists(root / "problem.yaml") && !fs::exists(root / "domjudge-problem.ini")) {
    throw InputError({root}, "this is not a problem package: it has no problem.yaml");
  }
  judge::Package package{.folder = judge::PackageFolder(root)};
  const std::string text = package.folder.small_file("problem.yaml").value_or("");
  const std::string name = package.folder.place("problem.yaml").file;
  package.metadata = judge::parse_metadata(text, name, warnings);
  judge::read_domjudge_files(package.folder, package.metadata, warnings);
  judge::find_programs(package);
  std::ranges::copy(package.warnings, std::back_inserter(warnings));
  // These rules are for contestants, and do not bind the solution that makes the answers.
  package.metadata.languages.clear();
  package.metadata.code_kib.reset();
  package.metadata.limits = limits_of_build(package.metadata.limits, text, name);
  return package;
}

}  // namespace joink::packager
