#include "judge/verify/duplicates.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::judge {
namespace {

// An interactor may take what it tells the submission from the answer.
std::string input_fingerprint(const Package& package, const Test& test) {
  std::string facts = fmt::format("{} {} {}", hash(Data::of_file(package.file(test, ".in"))),
                                  test.arguments->submission, test.arguments->output_validator);
  for (const auto& [name, file] : read_extra_files(package, test)) facts += name + hash(file);
  const std::filesystem::path answer = package.file(test, ".ans");
  if (!package.metadata.has_one_output() && is_regular_file(answer)) {
    facts += hash(Data::of_file(answer));
  }
  return facts;
}

}  // namespace

Check check_duplicates(const Package& package, const Selection& selection, Warnings& warnings) {
  Check check{.id = "duplicates", .claim = "no test repeats another"};
  std::map<std::string, const Test*> seen;
  std::vector<std::string> in_other_groups;
  for (const Test& test : package.tests) {
    cli::throw_if_interrupted();
    if (selection.has_test(test)) ++check.subjects;
    if (test.description.starts_with(repeat_mark)) continue;
    const std::filesystem::path path = package.file(test, ".in");
    if (is_symlink(path) || !is_regular_file(path) || file_size(path) > max_test_file_bytes) {
      continue;
    }
    const Test& first = *seen.try_emplace(input_fingerprint(package, test), &test).first->second;
    if (&first == &test || (!selection.has_test(test) && !selection.has_test(first))) continue;
    if (package.metadata.scored && first.group != test.group && first.group != "sample") {
      in_other_groups.push_back(test.name);
    } else {
      check.surprises.push_back({test.name, "it has the input of " + first.name});
    }
  }
  if (!in_other_groups.empty()) {
    warnings.push_back(
        fmt::format("the input of a test in another group is repeated by {}, such as {}",
                    count_of(std::ssize(in_other_groups), "test"), in_other_groups.front()));
  }
  return check;
}

}  // namespace joink::judge
