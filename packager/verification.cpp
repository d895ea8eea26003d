#include "packager/verification.hpp"

#include "judge/package/load.hpp"
#include "judge/report/report.hpp"
#include "judge/verify/verify.hpp"

namespace joink::packager {

judge::Findings verify_package(const judge::Host& host, judge::Package package,
                               const cli::OnProgress& on_progress) {
  judge::Findings report = judge::verify(host, std::move(package), {.on_progress = on_progress});
  if (report.has_judge_error()) {
    throw Error("cannot verify the problem set:\n" + judge::text_report(report, {}));
  }
  return report;
}

judge::Findings verify_problem_set(const std::filesystem::path& root,
                                   const judge::Settings& settings) {
  cli::Progress progress;
  judge::Package package = judge::load_package(root);
  package.metadata.answers_are_outputs = true;
  return verify_package(judge::Host(settings), std::move(package), progress.as_callback());
}

}  // namespace joink::packager
