#include "packager/export/polygon_assets.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/grading/scoring/test_scoring.hpp"
#include "packager/export/testlib_adapter.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr const char* not_adaptable =
    "Polygon takes one source that speaks testlib, and only C, C++ and Python 3 without a build or "
    "run script can be made into that";

// The interactor has judged everything, but Polygon runs a checker all the same.
constexpr const char* accepting_checker = "int main() { return 0; }\n";

class PolygonJury {
 public:
  PolygonJury(const ExportedProblem& exported, Export& result)
      : exported_(exported), result_(result) {}

  PolygonAssets add(const std::vector<PolygonGroup>& groups) && {
    const recipe::ExportParts& parts = exported_.parts;
    std::vector<ExportedProgram> validators = input_programs(exported_);
    if (parts.testlib_checker.empty()) {
      add_output_programs();
    } else {
      assets_.checker = add_cpp("check", parts.testlib_checker);
      assets_.validators.push_back(add_cpp("validator", parts.testlib_validator));
      std::erase_if(validators,
                    [&](const ExportedProgram& one) { return one.name == parts.validator_name; });
    }
    for (const ExportedProgram& validator : validators) add_validator(validator, groups);
    return std::move(assets_);
  }

 private:
  void add_output_programs() {
    std::vector<ExportedProgram> programs = output_programs(exported_);
    if (programs.empty()) {
      programs.push_back(default_validator());
    }
    if (package_.metadata.interactive) {
      assets_.interactor =
          add_output_program("interactor", programs.front(), TestlibRole::Interactor);
      programs.erase(programs.begin());
    }
    assets_.checker = programs.empty()
                          ? add_cpp("check", accepting_checker)
                          : add_output_program("check", programs.front(), TestlibRole::Checker);
  }

  PolygonSource add_output_program(const std::string& stem, const ExportedProgram& program,
                                   TestlibRole role) {
    const Words flags = common_output_flags(package_, "Polygon");
    const bool has_scores = gives_scores(package_, program);
    assets_.has_percent_points |=
        has_scores && (program.mentions("score_multiplier") ||
                       std::ranges::count(scoring_of_tests(package_), judge::ScoreSource::Share,
                                          &judge::TestScoring::kind) > 0);
    if (program.is_testlib && !flags.empty()) {
      throw InputError(program.where, "Polygon passes no flags to a checker");
    }
    if (program.is_testlib && can_stand(program)) return add_unchanged(stem, program);
    if (program.is_testlib || !can_adapt(program)) throw InputError(program.where, not_adaptable);
    const TestlibScore score = !has_scores                  ? TestlibScore::None
                               : assets_.has_percent_points ? TestlibScore::Percent
                                                            : TestlibScore::Points;
    return add_adapted(stem, program, {role, score, {{"", flags}}});
  }

  // Polygon tells a validator only the test's group, so the adapter holds each group's flags.
  void add_validator(const ExportedProgram& program, const std::vector<PolygonGroup>& groups) {
    Adaptation adaptation{.role = TestlibRole::Validator};
    bool has_flags = false;
    for (const PolygonGroup& group : groups) {
      for (const PolygonTest& test : group.tests) {
        const Words flags = test.test->arguments->for_input_validator(program.name);
        has_flags |= !flags.empty() && !package_.metadata.policies.validator_is_told_group;
        if (adaptation.flags.try_emplace(group.name, flags).first->second == flags) continue;
        result_.notes.push_back(left_out(
            program.where.file, "its flags differ within the group of " + escape(test.test->name)));
        return;
      }
    }
    const std::size_t count = assets_.validators.size();
    const std::string stem = count == 0 ? "validator" : fmt::format("validator{}", count + 1);
    if (program.is_testlib && !has_flags && can_stand(program)) {
      assets_.validators.push_back(add_unchanged(stem, program));
    } else if (can_adapt(program)) {
      assets_.validators.push_back(add_adapted(stem, program, adaptation));
    } else {
      result_.notes.push_back(left_out(program.where.file, not_adaptable));
    }
  }

  static bool can_stand(const ExportedProgram& program) {
    return !program.entry.empty() && !polygon_type(program.language).empty() &&
           (program.sources.size() == 1 || program.is_python());
  }

  static bool can_adapt(const ExportedProgram& program) {
    return program.is_c_or_cpp() || program.is_python();
  }

  PolygonSource add_cpp(const std::string& stem, const std::string& text) {
    result_.files.add_text("files/" + stem + ".cpp", text);
    return {"files/" + stem + ".cpp", polygon_type("cpp")};
  }

  PolygonSource add_adapted(const std::string& stem, const ExportedProgram& program,
                            const Adaptation& adaptation) {
    result_.has_adapters = true;
    const std::string text = as_testlib_source(program, adaptation);
    if (!program.is_python()) return add_cpp(stem, text);
    result_.files.add_text("files/" + stem + ".py", text);
    return {"files/" + stem + ".py", polygon_type("python3")};
  }

  // Its other files become resources, which all of the jury's programs share.
  PolygonSource add_unchanged(const std::string& stem, const ExportedProgram& program) {
    const std::string name = program.language == "java"
                                 ? program.entry
                                 : stem + std::filesystem::path(program.entry).extension().string();
    for (const auto& [own_name, file] : program.files) {
      const bool is_entry = own_name == program.entry;
      if (!is_entry && !result_.files.has("files/" + own_name)) {
        assets_.resources.push_back({"files/" + own_name, "h.g++"});
      }
      result_.files.add_files("files/", {{is_entry ? name : own_name, file}});
    }
    return {"files/" + name, polygon_type(program.language, program.standard)};
  }

  const ExportedProblem& exported_;
  const judge::Package& package_ = exported_.package;
  Export& result_;
  PolygonAssets assets_;
};

std::string tag_for(const ExportedSubmission& submission) {
  if (submission.failures.empty()) return "accepted";
  if (submission.failures.size() > 1 || submission.first_failure == judge::Verdict::RunTimeError) {
    return "rejected";
  }
  return submission.first_failure == judge::Verdict::TimeLimit ? "time-limit-exceeded"
                                                               : "wrong-answer";
}

// The main solution makes the answers, so a fast one is best.
int fitness_as_main(const ExportedSubmission* submission) {
  if (!submission->failures.empty()) return 0;
  return submission->is_main ? 3 : submission->language == "cpp" ? 2 : 1;
}

void add_included_files(const judge::Package& package, PolygonAssets& assets, Archive& files) {
  for (const auto& [code, included] : package.included) {
    const std::string type = polygon_type(code);
    const std::string types =
        code == "default" ? "*" : type.substr(0, type.find_first_of(".1")) + "*";
    if (code != "default" && type.empty()) continue;
    files.add_files("files/", included);
    for (const auto& [name, file] : included) {
      assets.resources.push_back({"files/" + name, type.empty() ? "h.g++" : type, types});
    }
  }
}

}  // namespace

PolygonAssets add_polygon_jury(const ExportedProblem& exported,
                               const std::vector<PolygonGroup>& groups, Export& result) {
  return PolygonJury(exported, result).add(groups);
}

void add_polygon_solutions(const ExportedProblem& exported, PolygonAssets& assets, Export& result) {
  add_included_files(exported.package, assets, result.files);
  std::vector<const ExportedSubmission*> kept;
  for (const ExportedSubmission& submission : exported.submissions) {
    const char* const obstacle = submission.files.size() != 1
                                     ? "Polygon takes a solution as one file"
                                 : polygon_type(submission.language).empty()
                                     ? "only C, C++, Java, Kotlin, Pascal and Python are exported"
                                 : submission.has_partly_scored_test
                                     ? "Polygon has no tag for a test with part of its points"
                                     : nullptr;
    if (obstacle != nullptr) result.notes.push_back(left_out(submission.path, obstacle));
    if (obstacle == nullptr) kept.push_back(&submission);
  }
  const auto fittest = std::ranges::max_element(kept, {}, fitness_as_main);
  const ExportedSubmission* const main_solution =
      fittest != kept.end() && fitness_as_main(*fittest) > 0 ? *fittest : nullptr;
  if (main_solution == nullptr) {
    result.notes.emplace_back("there is no accepted solution to be Polygon's main one");
  }

  // Polygon refuses two names that differ only in their extensions. Java has the first choice,
  // since its class must have the name of its file.
  std::ranges::stable_partition(
      kept, [](const ExportedSubmission* one) { return one->language == "java"; });
  std::set<std::string> stems;
  for (const ExportedSubmission* submission : kept) {
    const auto& [name, file] = *submission->files.begin();
    std::string stem = fs::path(name).stem();
    for (int number = 2; !stems.insert(to_lower(stem)).second; ++number) {
      stem = fmt::format("{}_{}", fs::path(name).stem().string(), number);
    }
    const std::string path = "solutions/" + stem + fs::path(name).extension().string();
    result.files.add_text(path, file.bytes);
    assets.solutions.push_back({path, polygon_type(submission->language, submission->standard),
                                submission == main_solution ? "main" : tag_for(*submission)});
  }
}

std::string polygon_type(const std::string& language, const std::string& standard) {
  if (standard == "23") return "cpp.gcc14-64-msys2-g++23";
  if (!standard.empty() && standard < "20") return "cpp.g++" + standard;
  const std::map<std::string, std::string> types = {
      {"c", "c.gcc"},          {"cpp", "cpp.gcc13-64-winlibs-g++20"},
      {"java", "java11"},      {"kotlin", "kotlin16"},
      {"pascal", "pas.fpc"},   {"pypy3", "python.pypy3"},
      {"python2", "python.2"}, {"python3", "python.3"}};
  const auto type = types.find(language);
  return type != types.end() ? type->second : "";
}

}  // namespace joink::packager
