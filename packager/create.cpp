#include "packager/create.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/installation.hpp"
#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "packager/build.hpp"
#include "packager/layout.hpp"
#include "packager/verification.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Contest systems tell problems apart by it, so no two problem sets may share one.
std::string with_new_uuid(std::string problem) {
  const std::string old = Yaml::parse(problem, "problem.yaml").at("uuid").text();
  std::random_device device;
  const std::string hex =
      fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
  return problem.replace(problem.find(old), old.size(),
                         fmt::format("{}-{}-4{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4),
                                     hex.substr(13, 3), hex.substr(17, 3), hex.substr(20)));
}

void note_left_out(const std::vector<std::string>& names, const std::string& reason,
                   std::vector<std::string>& notes) {
  if (names.empty()) return;
  notes.push_back(fmt::format("left out {} {}: {}", count_of(std::ssize(names), "submission"),
                              reason, fmt::join(names, ", ")));
}

FileContents starting_files(const Variant& variant, std::vector<std::string>& notes) {
  const fs::path ours = default_package();
  FileContents files = read_files_under(ours, "data/invalid_input");
  // These two depend on the limits, so the build makes them.
  files.erase(too_large_input);
  files.erase(too_long_input);
  files[".gitattributes"] =
      "# Tests are exact bytes, so git must not change their line ends.\n* -text\n";
  files["problem.yaml"] = with_new_uuid(read_file(ours / "problem.yaml"));
  files[statement_source] = read_file(ours / statement_source);
  const std::string plan_path(plan_in_package);
  files[plan_path] = plan_for(variant, read_file(ours / plan_path));
  const Plan plan = read_plan(Yaml::parse(files[plan_path], plan_path));

  std::vector<std::string> adapted;
  std::vector<std::string> left_out;
  for (const auto& [name, source] : read_files_under(ours, "submissions")) {
    const std::optional<std::string> fitting = adapt_submission(name, source, plan);
    if (fitting) files[name] = *fitting;
    if (fitting != source) (fitting ? adapted : left_out).push_back(fs::path(name).filename());
  }
  if (!adapted.empty()) {
    notes.push_back(fmt::format("adapted to the turn: {}", fmt::join(adapted, ", ")));
  }
  note_left_out(left_out, "written for the original turn or limits", notes);
  return files;
}

void drop_untrue_submissions(const fs::path& root, const judge::Settings& settings,
                             std::vector<std::string>& notes) {
  std::vector<std::string> left_out;
  for (const judge::Surprise& surprise : verify_problem_set(root, settings).surprises()) {
    if (std::ranges::find(left_out, surprise.subject) != left_out.end()) continue;
    if (!fs::is_regular_file(root / "submissions" / surprise.subject)) {
      throw Error("the new problem set does not verify: " +
                  escape(surprise.subject + ": " + surprise.message));
    }
    fs::remove(root / "submissions" / surprise.subject);
    left_out.push_back(surprise.subject);
  }
  note_left_out(left_out, "that the new tests do not judge as their folder says", notes);
  if (files_under(root, "submissions/accepted").empty()) {
    throw Error(
        "none of our solutions passes with these limits; start with lower ones, and raise them in "
        "the plan");
  }
}

}  // namespace

std::vector<std::string> create(const fs::path& root, const Variant& variant,
                                const judge::Settings& settings) {
  if (fs::exists(root) && !(fs::is_directory(root) && fs::is_empty(root))) {
    throw Error(escape(root.string()) + " already exists; name a new or an empty folder");
  }
  const fs::path target = (fs::weakly_canonical(fs::absolute(root)) / "").parent_path();
  fs::create_directories(target.parent_path());
  const bool existed = fs::exists(target);
  const TemporaryFolder stage(existed ? target : target.parent_path());
  const fs::path draft = stage.path() / target.filename();

  std::vector<std::string> notes;
  try {
    write_files(starting_files(variant, notes), draft);
    build(draft);
  } catch (const InputError& error) {
    // The plan that it points to is about to go.
    throw Error("our plan does not suit these choices: " + error.cause());
  }
  if (variant.seed || variant.changes_the_problem()) {
    drop_untrue_submissions(draft, settings, notes);
  }

  if (existed) {
    // The folder may be somebody's working directory, so it stays.
    for (const auto& entry : std::vector(fs::directory_iterator(draft), {})) {
      fs::rename(entry, target / entry.path().filename());
    }
  } else {
    fs::rename(draft, target);
  }
  return notes;
}

}  // namespace joink::packager
