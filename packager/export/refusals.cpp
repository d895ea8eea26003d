#include "packager/export/refusals.hpp"

#include <fmt/format.h>

#include "judge/package/load.hpp"
#include "packager/export/targets.hpp"

namespace joink::packager {

judge::Warnings export_refusals(const judge::Host& host, const std::filesystem::path& root,
                                const recipe::ProblemTemplate& built_in) try {
  const judge::Package package = judge::open_package(root);
  const ExportedProblem exported = gather_problem(host, package, built_in);
  std::map<std::string, std::vector<std::string>> targets_by_refusal;
  for (const Target target : target_names.values()) {
    // CMS is for olympiads, whose problems have scores.
    if (target == Target::Cms && !package.metadata.scored) continue;
    try {
      make_export(exported, target);
    } catch (const Error& refusal) {
      targets_by_refusal[refusal.what()].push_back(target_names[target]);
    }
  }
  judge::Warnings warnings;
  for (const auto& [refusal, targets] : targets_by_refusal) {
    warnings.push_back(fmt::format("an export for {} would refuse {}", list_choices(targets),
                                   refusal.substr(0, refusal.find('\n'))));
  }
  return warnings;
} catch (const Error& refusal) {
  return {std::string("an export would refuse ") + refusal.what()};
}

}  // namespace joink::packager
