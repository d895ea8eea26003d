#include "packager/build/built_in_problem.hpp"

#include "judge/program/cache/hash.hpp"
#include "recipe/data_rules.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

recipe::BuildState state_of(const fs::path& root, const recipe::BuildRecord& record) {
  recipe::BuildState state{.root = root};
  for (const auto& [name, hashes] : record.files) state.built_earlier.insert(name);
  for (const char* folder : {"data/sample", "data/secret"}) {
    for (std::string& name : recipe::files_under(root, folder)) {
      if (!record.files.contains(name)) state.added_by_hand.push_back(std::move(name));
    }
  }
  return state;
}

}  // namespace

bool is_built_in_set(const fs::path& root, const recipe::ProblemTemplate& problem) {
  return fs::exists(root / problem.tests_source) && !fs::exists(root / recipe::generators_yaml);
}

BuiltInSources::BuiltInSources(const fs::path& root, const recipe::BuildRecord& earlier,
                               const recipe::ProblemTemplate& problem) {
  std::vector<std::string> names = state_of(root, earlier).added_by_hand;
  names.push_back(problem.tests_source);
  for (const std::string& name : names) of_tests_[name] = recipe::Content::of_file(root / name);
  std::vector<fs::path> others = problem.installed_sources;
  others.insert(others.end(), {root / problem.statement_source, "/proc/self/exe"});
  for (const fs::path& path : others) {
    others_.push_back(is_regular_file(path) ? recipe::Content::of_file(path) : recipe::Content());
  }
}

void BuiltInSources::enter_in(recipe::BuildRecord& record) const {
  record.sources.clear();
  for (const auto& [name, content] : of_tests_) {
    if (!record.files.contains(name)) record.sources[name] = content.hash;
  }
  std::string hashes;
  for (const recipe::Content& content : others_) hashes += content.hash + " ";
  record.recipe = judge::hash(hashes);
}

void BuiltInSources::require_unchanged() const {
  for (const auto& [name, content] : of_tests_) content.require_unchanged();
  for (const recipe::Content& content : others_) content.require_unchanged();
}

recipe::BuiltFiles make_built_in_files(const fs::path& root, const recipe::BuildRecord& earlier,
                                       const recipe::ProblemTemplate& problem,
                                       recipe::ContentStore& store, int jobs) {
  recipe::BuildState state = state_of(root, earlier);
  state.jobs = jobs;
  std::mutex mutex;
  recipe::BuiltFiles built;
  problem.build(state, [&](const std::string& path, std::string bytes) {
    recipe::Content content = store.keep(judge::Data(std::move(bytes)));
    const std::scoped_lock lock(mutex);
    built[path] = {std::move(content)};
  });
  return built;
}

}  // namespace joink::packager
