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

std::string recipe_hash(const fs::path& root, const recipe::BuildRecord& record,
                        const recipe::ProblemTemplate& problem) {
  std::vector<fs::path> sources = problem.installed_sources;
  sources.insert(sources.end(),
                 {root / problem.tests_source, root / problem.statement_source, "/proc/self/exe"});
  std::string hashes;
  for (const std::string& name : state_of(root, record).added_by_hand) {
    sources.push_back(root / name);
    hashes += judge::hash(name);
  }
  for (const fs::path& source : sources) {
    hashes += fs::is_regular_file(source) ? judge::hash(judge::Data::of_file(source)) : "-";
  }
  return judge::hash(hashes);
}

BuiltFiles make_built_in_files(const fs::path& root, const recipe::BuildRecord& earlier,
                               const recipe::ProblemTemplate& problem, ContentStore& store,
                               int jobs) {
  recipe::BuildState state = state_of(root, earlier);
  state.jobs = jobs;
  std::mutex mutex;
  BuiltFiles built;
  problem.build(state, [&](const std::string& path, std::string bytes) {
    Content content = store.keep(judge::Data(std::move(bytes)));
    const std::scoped_lock lock(mutex);
    built[path] = {std::move(content)};
  });
  return built;
}

}  // namespace joink::packager
