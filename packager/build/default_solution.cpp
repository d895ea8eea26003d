#include "packager/build/default_solution.hpp"

#include <algorithm>
#include <array>

#include "judge/package/icpc/programs.hpp"
#include "judge/verify/example_submissions.hpp"

namespace joink::packager {
namespace {

bool is_model(const Yaml& expectations, const std::string& path) {
  return std::ranges::any_of(expectations.entries(), [&](const Yaml& entry) {
    const Yaml* const model = entry.find("model_solution");
    return model != nullptr && model->boolean() &&
           judge::Glob(entry.key(), entry.where()).matches(path.substr(path.find('/') + 1));
  });
}

}  // namespace

std::string default_solution(const judge::Package& package) {
  const judge::PackageFolder& folder = package.folder;
  judge::Warnings for_verify;
  const std::vector<std::string> paths =
      judge::program_paths(folder, "submissions/accepted", for_verify);
  if (paths.empty()) return "";
  const Yaml expectations = Yaml::parse(folder.small_file(judge::expectations_file).value_or(""),
                                        folder.place(judge::expectations_file).file);
  return std::ranges::min(paths, {}, [&](const std::string& path) {
    const std::array<std::filesystem::path, 4> preferred = {".cpp", ".cc", ".c", ".py"};
    const auto* const rank = std::ranges::find(preferred, std::filesystem::path(path).extension());
    return std::pair(!is_model(expectations, path), rank - preferred.begin());
  });
}

}  // namespace joink::packager
