#include "packager/build.hpp"

#include <algorithm>

#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/model/metadata.hpp"
#include "judge/process/threads.hpp"
#include "packager/build/built_in_problem.hpp"
#include "packager/build/commit.hpp"
#include "packager/build/package_data.hpp"
#include "recipe/data_rules.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Holds a package's record, and all that a build has made for it so far.
class Draft {
 public:
  Draft(const fs::path& root, const recipe::ProblemTemplate& problem, const BuildContext& context,
        const fs::path& stage_parent)
      : root_(root),
        problem_(problem),
        context_(context),
        store_(root, earlier_, stage_parent, context.settings) {}

  // Returns false if there is plainly nothing to do.
  bool make(judge::Warnings& warnings) {
    if (!is_built_in_) {
      built_ = make_package_data(root_, earlier_, store_, context_, warnings);
      return true;
    }
    const fs::path metadata = root_ / "problem.yaml";
    if (exists(metadata)) {
      judge::parse_metadata(read_file(metadata, Yaml::max_bytes), metadata, warnings);
    }
    const auto is_intact = [&](const auto& entry) { return store_.is_intact(entry.first); };
    if (earlier_.recipe == recipe_hash(root_, earlier_, problem_) &&
        std::ranges::all_of(earlier_.files, is_intact)) {
      return false;
    }
    built_ = make_built_in_files(root_, earlier_, problem_, store_, context_.settings.jobs);
    return true;
  }

  Changes changes() const {
    return find_changes(root_, earlier_, store_, built_,
                        is_built_in_ ? problem_.tests_source + " or " + problem_.statement_source
                                     : recipe::generators_yaml);
  }

  // Should the build be killed, the record that it saves first knows the old files and the new.
  void publish(const Changes& changes) {
    recipe::BuildRecord later{.steps = store_.steps()};
    recipe::BuildRecord both{.files = earlier_.files, .steps = earlier_.steps};
    for (const auto& [name, file] : built_) {
      later.files[name] = {file.hash()};
      both.files[name].insert(file.hash());
    }
    if (!changes.empty()) {
      both.save(root_);
      commit(root_, changes, built_, store_);
    }
    if (is_built_in_) later.recipe = recipe_hash(root_, later, problem_);
    if (!changes.empty() || later != loaded_) later.save(root_);
  }

  void save_for_next_try() const { store_.save_for_next_try(); }

 private:
  fs::path root_;
  const recipe::ProblemTemplate& problem_;
  const BuildContext& context_;
  bool is_built_in_ = is_built_in_set(root_, problem_);
  recipe::BuildRecord loaded_ = recipe::BuildRecord::load(root_);
  recipe::BuildRecord earlier_ = loaded_;
  ContentStore store_;
  BuiltFiles built_;
};

class WouldRunAProgram : public std::exception {};

}  // namespace

Changes build(const fs::path& root, const recipe::ProblemTemplate& problem,
              const BuildContext& context, judge::Warnings& warnings) {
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
  Changes changes;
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

Changes pending_changes(const fs::path& root, const recipe::ProblemTemplate& problem) try {
  const bool is_generated =
      fs::exists(root / recipe::generators_yaml) && !recipe::BuildRecord::load(root).steps.empty();
  if (!is_generated && !is_built_in_set(root, problem)) return {};
  const BuildContext context{.settings = {.jobs = judge::core_count()},
                             .host = []() -> const judge::Host& { throw WouldRunAProgram(); }};
  Draft draft(root, problem, context, temporary_root());
  judge::Warnings for_the_build;
  return draft.make(for_the_build) ? draft.changes() : Changes();
} catch (const WouldRunAProgram&) {
  return {.written = {"data/"}};
}

}  // namespace joink::packager
