// The half of polygon_assets.hpp that adds the solutions.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "packager/export/polygon_assets.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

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
    assets.solutions.push_back({path, polygon_type(submission->language),
                                submission == main_solution ? "main" : tag_for(*submission)});
  }
}

std::string polygon_type(const std::string& language) {
  const std::map<std::string, std::string> types = {
      {"c", "c.gcc"},          {"cpp", "cpp.g++17"},   {"java", "java11"},
      {"kotlin", "kotlin16"},  {"pascal", "pas.fpc"},  {"pypy3", "python.pypy3"},
      {"python2", "python.2"}, {"python3", "python.3"}};
  const auto type = types.find(language);
  return type != types.end() ? type->second : "";
}

}  // namespace joink::packager
