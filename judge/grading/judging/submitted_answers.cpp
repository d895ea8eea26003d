#include "judge/grading/judging/submitted_answers.hpp"

#include <algorithm>
#include <set>

#include "judge/package/files/zip.hpp"

namespace joink::judge {
namespace {

// The key is the end of a test's name, such as "big/3".
using TestsByEnding = std::multimap<std::string, std::size_t>;

// Returns "a/b/c", "b/c" and "c" for the first of these.
std::vector<std::string> endings_of(std::string path) {
  std::vector<std::string> endings = {path};
  while (path.find('/') != std::string::npos) endings.push_back(path.erase(0, path.find('/') + 1));
  return endings;
}

std::vector<std::size_t> tests_answered_by(std::filesystem::path file, const Package& package,
                                           const TestsByEnding& by_ending) {
  const std::set<std::filesystem::path> extensions = {".out", ".ans", ".txt"};
  if (extensions.contains(file.extension())) file.replace_extension();
  std::vector<std::size_t> tests;
  for (const std::string& ending : endings_of(file)) {
    const auto [first, end] = by_ending.equal_range(ending);
    for (auto match = first; match != end; ++match) tests.push_back(match->second);
    if (!tests.empty()) break;
  }
  const auto is_sample = [&](std::size_t test) {
    return package.tests[test].name.starts_with("sample/");
  };
  if (!std::ranges::all_of(tests, is_sample)) std::erase_if(tests, is_sample);
  return tests;
}

}  // namespace

Sources load_answer_files(Sources sources) {
  if (sources.path.extension() != ".zip" || is_directory(sources.path)) {
    return load(std::move(sources));
  }
  const TemporaryFolder unpacked;
  unzip(sources.path, unpacked.path(),
        {.entries = 2 * max_file_set_files, .bytes = max_file_set_bytes});
  return {.path = sources.path, .files = load({.path = unpacked.path()}).files};
}

SubmittedAnswers match_answers(const Package& package, const FileSet& files) {
  TestsByEnding by_ending;
  for (std::size_t test = 0; test < package.tests.size(); ++test) {
    for (std::string& ending : endings_of(package.tests[test].name)) {
      by_ending.emplace(std::move(ending), test);
    }
  }
  SubmittedAnswers answers;
  for (const auto& [name, file] : files) {
    const std::vector<std::size_t> tests = tests_answered_by(name, package, by_ending);
    if (tests.empty()) continue;
    const std::string& test = package.tests[tests.front()].name;
    if (tests.size() > 1) {
      throw InputError({name}, "it may answer " + test + " or " + package.tests[tests[1]].name +
                                   "; put it in a folder with the group's name");
    }
    if (!answers.emplace(tests.front(), Data(file.bytes)).second) {
      throw InputError({name}, "another file answers " + test + " too");
    }
  }
  return answers;
}

}  // namespace joink::judge
