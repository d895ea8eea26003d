#include "packager/create.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "packager/build.hpp"
#include "packager/verification.hpp"
#include "recipe/package_files.hpp"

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

void write_starting_files(FileContents files, const fs::path& root) {
  files["problem.yaml"] = with_new_uuid(files.at("problem.yaml"));
  files[".gitattributes"] =
      "# Tests are exact bytes, so git must not change their line ends.\n* -text\n";
  write_files(files, root);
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
  if (!left_out.empty()) {
    notes.push_back(
        fmt::format("left out {} that the new tests do not judge as their folder says: {}",
                    count_of(std::ssize(left_out), "submission"), fmt::join(left_out, ", ")));
  }
  if (recipe::files_under(root, "submissions/accepted").empty()) {
    throw Error(
        "none of our solutions passes with these limits; start with lower ones, and raise them in "
        "the plan");
  }
}

}  // namespace

std::vector<std::string> create(const fs::path& root,
                                const std::function<recipe::StartingFiles()>& starting_files,
                                const recipe::ProblemTemplate& problem,
                                const judge::Settings& settings) {
  if (fs::exists(root) && !(fs::is_directory(root) && fs::is_empty(root))) {
    throw Error(escape(root.string()) + " already exists; name a new or an empty folder");
  }
  const fs::path target = (fs::weakly_canonical(fs::absolute(root)) / "").parent_path();
  fs::create_directories(target.parent_path());
  const bool existed = fs::exists(target);
  const TemporaryFolder stage(existed ? target : target.parent_path());
  const fs::path draft = stage.path() / target.filename();

  recipe::StartingFiles start;
  try {
    start = starting_files();
    write_starting_files(start.files, draft);
    cli::Progress progress;
    judge::Warnings warnings;
    build(draft, problem, recipe::context_for(settings, progress), warnings);
  } catch (const InputError& error) {
    // The file that it points to is about to go.
    throw Error("the template cannot be built with these choices: " + error.cause());
  }
  if (start.may_not_verify) drop_untrue_submissions(draft, settings, start.notes);

  if (existed) {
    // The folder may be somebody's working directory, so it stays.
    for (const auto& entry : std::vector(fs::directory_iterator(draft), {})) {
      fs::rename(entry, target / entry.path().filename());
    }
  } else {
    fs::rename(draft, target);
  }
  return start.notes;
}

}  // namespace joink::packager
