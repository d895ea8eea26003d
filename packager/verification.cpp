#include "packager/verification.hpp"

#include "common/cli/progress.hpp"
#include "judge/report/report.hpp"
#include "judge/verify/verify.hpp"

namespace joink::packager {

judge::Findings verify_problem_set(const std::filesystem::path& root,
                                   const judge::Settings& settings) {
  const judge::Host host(settings);
  cli::Progress progress;
  judge::Package package = judge::load_package(root);
  package.metadata.answers_are_outputs = true;
  judge::Findings report =
      judge::verify(host, std::move(package), {.on_progress = progress.as_callback()});
  if (report.has_judge_error()) {
    throw Error("cannot verify the problem set:\n" + judge::text_report(report, {}));
  }
  return report;
}

}  // namespace joink::packager
