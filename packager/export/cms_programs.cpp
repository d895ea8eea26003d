#include "packager/export/cms_programs.hpp"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "judge/package/model/cms_languages.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// The other kind of score is a share of the test's points.
bool may_give_points(const ExportedProgram& program) {
  return program.is_testlib ? program.mentions("quitp") || program.mentions("_points")
                            : program.mentions("score.txt");
}

// CMS wants a share of a test's points, and does not tell a checker which test it is. Returns the
// score that is the whole of every test, or nothing if the program's scores do not count.
std::optional<double> full_points(const judge::Package& package, const ExportedProgram& program) {
  using enum judge::ScoreSource;
  const bool gives_points = may_give_points(program);
  const double percent_or_share = program.is_testlib ? 100 : 1;
  std::set<double> wholes;
  for (const judge::TestScoring& test : scoring_of_tests(package)) {
    const bool is_unbounded = test.kind == Validator || test.kind == Optional;
    if (test.kind == Forbidden || (package.metadata.scored && test.points == 0 && !is_unbounded)) {
      continue;
    }
    if (is_unbounded && gives_points) {
      throw InputError(program.where, "CMS needs a bound on each test's score");
    }
    const double whole = test.kind == UpTo && gives_points ? test.points : percent_or_share;
    wholes.insert(test.kind == Fixed ? 0 : whole);
  }
  const bool is_scorer =
      gives_points || program.mentions("_pc(") || program.mentions("score_multiplier");
  if (!is_scorer || wholes.empty()) return std::nullopt;
  if (wholes.size() > 1 || (wholes.contains(0) && program.is_testlib)) {
    throw InputError(
        program.where,
        "it gives scores, which CMS takes only as a share that means the same on every test");
  }
  return wholes.contains(0) ? std::nullopt : std::optional(*wholes.begin());
}

// Puts the program into a folder of the build, and returns the commands that make `folder`.exe.
std::string add_cms_stage(const judge::Package& package, const ExportedProgram& program,
                          const std::string& folder, std::map<std::string, std::string> values,
                          judge::FileSet& files) {
  if (!program.is_c_or_cpp()) {
    throw InputError(program.where,
                     "CMS takes a static executable, and only C and C++ without a build "
                     "or run script can be made into that");
  }
  Words flags = common_output_flags(package, "CMS");
  std::ranges::transform(flags, flags.begin(), byte_literal);
  const std::optional<double> full = full_points(package, program);
  values.insert({{"is_testlib", fmt::to_string(program.is_testlib)},
                 {"has_shares", fmt::to_string(full.has_value())},
                 {"full_points", fmt::to_string(full.value_or(1))},
                 {"flags", fmt::to_string(fmt::join(flags, ", "))}});
  files[folder + ".cpp"] = {judge::fill_in(adapter_file("as_cms.cpp.in"), values)};
  for (const auto& [name, file] : program.files) files[fmt::format("{}/{}", folder, name)] = file;
  std::string sources;
  for (const std::string& source : program.sources) sources += " " + shell_word("./" + source);
  return fmt::format(
      "(cd {0} && {1} -O2 -DONLINE_JUDGE -c{2})\n"
      "g++ -std=gnu++17 -static -s -pthread -Wl,--wrap=main -o {0}.exe {0}.cpp {0}/*.o\n",
      folder, program.language == "c" ? "gcc -std=gnu17" : "g++ -std=gnu++" + program.standard,
      sources);
}

const judge::CmsLanguage* cms_language(const std::string& code) {
  const auto* const found = std::ranges::find(
      judge::cms_languages, code == "pypy3" ? "python3" : code, &judge::CmsLanguage::code);
  return found == judge::cms_languages.end() ? nullptr : found;
}

// CMS adds one source and any headers, and saves the submission under the task's name.
void add_cms_grader(const judge::Package& package, const std::string& code, const std::string& task,
                    Archive& files) {
  const Location where = package.folder.place(
      package.metadata.policies.finds_files_by_folder ? "include/" + code : "problem.xml");
  judge::FileSet included = package.included.at(code);
  const auto is_source = [](const auto& file) { return !file.first.ends_with(".h"); };
  const judge::CmsLanguage* const language = cms_language(code);
  const auto source = std::ranges::find_if(included, is_source);
  if (code == "default" && source == included.end() && package.included.size() > 1) return;
  if (language == nullptr || std::ranges::count_if(included, is_source) != 1) {
    throw InputError(
        where, "CMS takes one source as the grader of a language that it knows, and .h files");
  }
  const std::string grader = source->second.bytes;
  const std::string stem = package.metadata.interactive ? "stub" : "grader";
  if (code != "c" && code != "cpp" && grader.find(task) == std::string::npos) {
    throw InputError(where, "CMS saves a submission as " + quote(task + language->extension) +
                                ", and this grader must use it by that name");
  }
  if (code == "java" && source->first != stem + ".java") {
    throw InputError(where, "CMS starts a class that is called " + quote(stem));
  }
  included.erase(source);
  included[stem + language->extension] = {grader};
  files.add_files("sol/", included);
}

}  // namespace

judge::FileSet cms_judging_program(const ExportedProblem& exported, bool has_answer) {
  const judge::Package& package = exported.package;
  std::vector<ExportedProgram> programs = output_programs(exported);
  if (programs.empty()) programs.push_back(default_validator());
  const bool has_both = programs.size() == 2;
  judge::FileSet files;
  std::string script = "#!/bin/sh\nset -e\n";
  if (has_both) {
    script +=
        add_cms_stage(package, programs.back(), "next",
                      {{"is_manager", "false"}, {"has_answer", "false"}, {"incbin", ""}}, files);
  }
  script += add_cms_stage(package, programs.front(), "first",
                          {{"is_manager", fmt::to_string(package.metadata.interactive)},
                           {"has_answer", fmt::to_string(has_answer)},
                           {"incbin", has_both ? R"(.incbin \"next.exe\")" : ""}},
                          files);
  files["build"] = {script + "mv first.exe run\nrm -rf first* next*\n"};
  return files;
}

void add_cms_solutions(const ExportedProblem& exported, const std::string& task, Export& result) {
  const judge::Package& package = exported.package;
  // The loader of an interactive task lists this folder, which must therefore exist.
  result.files.add_text("sol/README", "Only solution.* is known to earn all points.\n");
  for (const auto& [code, files] : package.included) {
    add_cms_grader(package, code, task, result.files);
  }
  if (!package.included.empty()) {
    result.notes.emplace_back("CMS takes only the languages that have a grader");
  }
  for (const ExportedSubmission& submission : exported.submissions) {
    const judge::CmsLanguage* const language = cms_language(submission.language);
    if (language == nullptr || submission.files.size() != 1 ||
        (!package.included.empty() && !package.included.contains(language->code))) {
      result.notes.push_back(
          left_out(submission.path, "CMS takes one file, in one of the task's languages"));
      continue;
    }
    std::string stem = "sol/solution";
    if (!submission.failures.empty() || result.files.has(stem + language->extension)) {
      stem = "sol/" + replace_all(fs::path(submission.path).replace_extension(), "/", "-");
    }
    while (result.files.has(stem + language->extension)) stem += "_";
    result.files.add_text(stem + language->extension, submission.files.begin()->second.bytes);
  }
}

}  // namespace joink::packager
