#include "packager/exported_problem.hpp"

#include <algorithm>
#include <set>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "problem/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

using judge::Verdict;

void gather_metadata(ExportedProblem& exported) {
  const Yaml metadata = Yaml::load(exported.root / "problem.yaml");
  for (const Yaml& entry : metadata.entries()) {
    const std::string key = entry.key() == "credits" ? "author" : entry.key();
    const std::set<std::string> carried = {"uuid", "source", "author", "license", "rights_owner"};
    const std::set<std::string> rewritten = {"problem_format_version", "type", "name", "limits"};
    if (carried.contains(key) && entry.kind() == Yaml::Kind::Scalar) {
      exported.credits[key] = entry.text();
    } else if (!rewritten.contains(key)) {
      exported.notes.push_back(quote(entry.key()) + " of problem.yaml is not exported");
    }
  }
  if (metadata.find("limits") == nullptr) return;
  for (const Yaml& limit : metadata.at("limits").entries()) {
    if (limit.key() == "time_limit" || limit.key() == "memory" || limit.key() == "output") continue;
    exported.notes.push_back("the limit " + quote(limit.key()) +
                             " of problem.yaml is not exported");
  }
}

// A test's own settings would change how it is judged, and most targets have no place for them.
void refuse_own_settings(const judge::Package& package, const judge::Test& test) {
  const fs::path settings = package.file(test, ".yaml");
  if (fs::exists(package.file(test, ".files"))) {
    throw InputError({package.file(test, ".files")},
                     "a test with files of its own cannot be exported");
  }
  if (!fs::exists(settings)) return;
  const Yaml root = Yaml::load(settings);
  for (const Yaml& entry : root.entries()) {
    if (entry.key() != "description") {
      entry.fail("a test with its own " + quote(entry.key()) + " cannot be exported");
    }
  }
}

void gather_tests(const judge::Package& package, ExportedProblem& exported) {
  for (const problem::TestGroup& group : exported.parts.groups) {
    exported.groups.push_back({group, {}});
  }
  std::set<std::string> taken;
  for (const judge::Test& test : package.tests) {
    const fs::path input = package.file(test, ".in");
    const auto group = std::ranges::find_if(exported.groups, [&](const ExportedGroup& candidate) {
      return test.name.starts_with(candidate.folder() + "/");
    });
    if (group == exported.groups.end()) {
      throw InputError({input}, "this test is in the folder of no group of the plan");
    }
    refuse_own_settings(package, test);
    std::string name = test.name.substr(group->folder().size() + 1);
    std::ranges::replace(name, '/', '-');
    if (!taken.insert(group->name + "/" + name).second) {
      throw InputError({input}, "two tests would both be exported as " + quote(name));
    }
    group->tests.push_back(
        {name, read_file(input), read_file(package.file(test, ".ans")), test.description});
  }
}

// Contest systems report running out of memory or output as a run-time error.
Verdict coarse(Verdict verdict) {
  return verdict == Verdict::MemoryLimit || verdict == Verdict::OutputLimit ? Verdict::RunTimeError
                                                                            : verdict;
}

// A source file that includes local headers becomes a folder with them.
FileContents files_of_submission(const fs::path& path) {
  if (fs::is_directory(path)) return problem::read_files_under(path.parent_path(), path.filename());
  const judge::FileSet sources = judge::load({.path = path}).files;
  const std::string folder = sources.size() == 1 ? "" : path.stem().string() + "/";
  FileContents files;
  for (const auto& [name, file] : sources) files[folder + name] = file.bytes;
  return files;
}

void gather_submission(const judge::SubmissionResult& result, std::set<std::string>& taken,
                       ExportedProblem& exported) {
  const bool untried = result.tests.empty();
  if (untried && (result.language.empty() || !result.name.starts_with("accepted/"))) {
    exported.notes.push_back(escape(result.name) +
                             " is left out: it could not be run here, so its verdict is not known");
    return;
  }
  ExportedSubmission submission{.verdict = untried ? Verdict::Accepted : coarse(result.verdict),
                                .scores = result.total && result.total->score > 0};
  submission.one_verdict = std::ranges::none_of(result.tests, [&](const judge::TestResult& test) {
    return is_failure(test.verdict) && coarse(test.verdict) != submission.verdict;
  });
  const fs::path path = exported.root / "submissions" / result.name;
  if (!taken.insert(path.filename()).second) {
    throw InputError(
        {path}, "another submission has this name, and the two might be exported to one folder");
  }
  submission.files = files_of_submission(path);
  exported.submissions.push_back(std::move(submission));
}

void note_other_files(ExportedProblem& exported) {
  const std::set<std::string> known = {"problem.yaml",    "data",        "generators",
                                       "statement",       "submissions", "input_validators",
                                       "output_validator"};
  std::set<std::string> others;
  for (const auto& entry : fs::directory_iterator(exported.root)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with('.') && !known.contains(name)) others.insert(name);
  }
  for (const std::string& name : problem::files_under(exported.root, "statement")) {
    if (name != problem::statement_file) others.insert(name);
  }
  if (fs::exists(exported.root / "submissions/submissions.yaml")) {
    others.insert("submissions/submissions.yaml");
  }
  for (const std::string& name : others) {
    exported.notes.push_back(escape(name) + " is not exported");
  }
}

}  // namespace

ExportedProblem gather_problem(const fs::path& root, const judge::Findings& verification,
                               const problem::ExportParts& parts) {
  ExportedProblem exported{.root = root,
                           .parts = parts,
                           .name = verification.package.metadata.name,
                           .limits = verification.limits,
                           .statement = read_file(root / problem::statement_file)};
  gather_metadata(exported);
  gather_tests(verification.package, exported);
  std::set<std::string> taken;
  for (const judge::SubmissionResult& result : verification.results) {
    gather_submission(result, taken, exported);
  }
  note_other_files(exported);
  return exported;
}

}  // namespace joink::packager
