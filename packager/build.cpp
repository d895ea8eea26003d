#include "packager/build.hpp"

#include <algorithm>

#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/model/metadata.hpp"
#include "judge/process/threads.hpp"
#include "packager/build/built_in_problem.hpp"
#include "packager/build/commit.hpp"
#include "recipe/build/package_data.hpp"
#include "recipe/data_rules.hpp"
#include "recipe/stale_data.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Holds a package's record, and all that a build has made for it so far.
class Draft {
 public:
  Draft(const fs::path& root, const recipe::ProblemTemplate& problem,
        const recipe::BuildContext& context, const fs::path& stage_parent)
      : root_(root),
        problem_(problem),
        context_(context),
        store_(root, earlier_, stage_parent, context) {}

  // Returns false if there is plainly nothing to do.
  bool make(judge::Warnings& warnings) {
    if (!is_built_in_) {
      built_ = recipe::make_package_data(root_, earlier_, store_, context_, warnings);
      return true;
    }
    const fs::path metadata = root_ / "problem.yaml";
    if (exists(metadata)) {
      judge::parse_metadata(read_file(metadata, Yaml::max_bytes), metadata, warnings);
    }
    recipe::BuildRecord present = earlier_;
    sources_.emplace(root_, earlier_, problem_).enter_in(present);
    const auto is_intact = [&](const auto& entry) { return store_.is_intact(entry.first); };
    if (!context_.is_afresh && present == earlier_ &&
        std::ranges::all_of(earlier_.files, is_intact)) {
      return false;
    }
    built_ = make_built_in_files(root_, earlier_, problem_, store_, context_.settings.jobs);
    sources_->require_unchanged();
    return true;
  }

  recipe::Changes changes() const {
    return recipe::find_changes(root_, earlier_, store_, built_,
                                is_built_in_
                                    ? problem_.tests_source + " or " + problem_.statement_source
                                    : recipe::generators_yaml);
  }

  // Should the build be killed, the record that it saves first knows the old files and the new.
  void publish(const recipe::Changes& changes) {
    recipe::BuildRecord later{.steps = store_.steps()};
    recipe::BuildRecord both{
        .sources = earlier_.sources, .files = earlier_.files, .steps = earlier_.steps};
    for (const auto& [name, file] : built_) {
      later.files[name] = {file.hash()};
      both.files[name].insert(file.hash());
    }
    if (!changes.empty()) {
      both.save(root_);
      commit(root_, changes, built_, store_);
    }
    if (sources_) sources_->enter_in(later);
    if (!changes.empty() || later != loaded_) later.save(root_);
  }

  void save_for_next_try() const { store_.save_for_next_try(); }

 private:
  fs::path root_;
  const recipe::ProblemTemplate& problem_;
  const recipe::BuildContext& context_;
  bool is_built_in_ = is_built_in_set(root_, problem_);
  recipe::BuildRecord loaded_ = recipe::BuildRecord::load(root_);
  recipe::BuildRecord earlier_ = loaded_;
  recipe::ContentStore store_;
  std::optional<BuiltInSources> sources_;
  recipe::BuiltFiles built_;
};

}  // namespace

recipe::Changes build(const fs::path& root, const recipe::ProblemTemplate& problem,
                      const recipe::BuildContext& context, judge::Warnings& warnings) {
  if (fs::is_regular_file(root)) throw InputError({root}, "a zip cannot be built; unpack it first");
  if (fs::exists(root / "problem.xml") && !fs::exists(root / "problem.yaml")) {
    judge::warn(Location{root},
                "a Polygon package needs no build, since its tests are made whenever it is judged "
                "or exported",
                warnings);
    return {};
  }
  const FolderLock lock(root);
  clear_leftovers(root);
  Draft draft(root, problem, context, root);
  recipe::Changes changes;
  try {
    if (!draft.make(warnings)) return {};
    changes = draft.changes();
  } catch (const Error&) {
    draft.save_for_next_try();
    throw;
  }
  draft.publish(changes);
  return changes;
}

// A set of the built-in problem can be made again without running a program, so that is exact even
// where the record is not: for its statement, or after an upgrade of joink.
std::optional<std::string> complaint_of_pending_build(const fs::path& root,
                                                      const recipe::ProblemTemplate& problem) {
  if (!is_built_in_set(root, problem)) return recipe::complaint_of_stale_data(root);
  const recipe::BuildContext context{.settings = {.jobs = judge::core_count()}};
  Draft draft(root, problem, context, temporary_root());
  judge::Warnings for_the_build;
  const recipe::Changes changes = draft.make(for_the_build) ? draft.changes() : recipe::Changes();
  if (changes.empty()) return std::nullopt;
  return recipe::stale_file_text(
      root, (changes.written.empty() ? changes.removed : changes.written).front());
}

}  // namespace joink::packager
