#include "judge/package/missing_data.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::judge {
namespace {

std::optional<std::string> generating_command(const PackageFolder& folder) {
  // A zip must be unpacked first, and the command is then for the folder that it gives.
  const bool is_folder = std::filesystem::is_directory(folder.name());
  const auto command_in = [&](const std::string& inner, const std::string& command) {
    return fmt::format("cd {} && {}",
                       shell_word(is_folder ? folder.place(inner).file : "./" + inner), command);
  };
  if (exists(folder.path("generators/generators.yaml"))) {
    return "joink-package build " + shell_word(is_folder ? folder.name() : ".");
  }
  for (const std::string inner : {"data", "generators", ""}) {
    for (const auto& [name, is_inner_folder] : folder.list(inner)) {
      const bool generates = name.find("gen") != std::string::npos || name == "doall.sh";
      if (generates && name.ends_with(".sh")) return command_in(inner, "bash " + shell_word(name));
      if (name == "Makefile" && !inner.empty()) return command_in(inner, "make");
    }
  }
  return std::nullopt;
}

std::string with_advice(const std::string& lack, const PackageFolder& folder) {
  const std::optional<std::string> command = generating_command(folder);
  if (!command) return lack;
  return lack + "; the data seems not to be generated yet, and this should make it: " + *command;
}

}  // namespace

void require_test_data(Package& package) {
  const PackageFolder& folder = package.folder;
  const bool is_plain = package.metadata.policies.is_tests_alone;
  if (package.tests.empty()) {
    if (is_plain) throw InputError({folder.name()}, "it has no tests, such as 1.in with 1.out");
    throw InputError(folder.place("data"),
                     with_advice("there are no tests in sample/ or secret/", folder));
  }
  const bool needs_answers = package.metadata.has_one_output();
  std::vector<const Test*> unanswered;
  for (const Test& test : package.tests) {
    if (!exists(symlink_status(package.file(test, ".in")))) {
      throw InputError(package.place(test, ".in"), with_advice("this test is missing", folder));
    }
    if (exists(package.file(test, ".ans"))) continue;
    if (needs_answers && is_plain) {
      throw InputError(package.place(test, ".in"),
                       "this input has no expected output; add one, as 1.out is to 1.in and "
                       "output1.txt to input1.txt, or move the input away");
    }
    if (needs_answers && exists(package.file(test, ".out"))) {
      throw InputError(package.place(test, ".in"),
                       "it has no .ans file; rename the .out files to .ans, or name the folder of "
                       "tests itself as the package");
    }
    if (needs_answers) {
      throw InputError(package.place(test, ".in"), with_advice("it has no .ans file", folder));
    }
    unanswered.push_back(&test);
  }
  if (!unanswered.empty() && !is_plain && !package.metadata.policies.makes_missing_tests) {
    warn(package.place(*unanswered.front(), ".in"),
         fmt::format("it has no .ans file, so the validator gets an empty one ({} of {} tests)",
                     unanswered.size(), package.tests.size()),
         package.warnings);
  }
  if (const auto lack = lack_of_secret_tests(package)) {
    warn(folder.place("data"), *lack, package.warnings);
  }
}

std::optional<std::string> lack_of_secret_tests(const Package& package) {
  const auto is_secret = [](const Test& test) { return test.name.starts_with("secret/"); };
  if (package.is_excerpt || package.metadata.policies.is_tests_alone ||
      package.metadata.policies.samples_may_be_in_groups ||
      std::ranges::any_of(package.tests, is_secret)) {
    return std::nullopt;
  }
  return with_advice("there are no secret tests", package.folder);
}

}  // namespace joink::judge
