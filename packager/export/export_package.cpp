#include "packager/export/export_package.hpp"

#include <fstream>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/jury/missing_tests.hpp"
#include "judge/package/load.hpp"
#include "judge/report/report.hpp"
#include "judge/verify/data_checks.hpp"
#include "packager/build.hpp"
#include "packager/verification.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// An adapter compiles someone else's code in new surroundings, so it is tried on the export's
// tests.
void try_adapters(const ExportRequest& request, const fs::path& draft, const fs::path& root) {
  const auto refuse = [&](const std::string& cause) {
    throw InputError({root}, fmt::format("its validators do not work once adapted to {}: {}",
                                         target_names[request.target],
                                         replace_all(cause, escape(draft.string()) + "/", "")));
  };
  judge::Findings findings{.package = judge::load_package(draft)};
  try {
    check_data(request.host, findings.package, {}, request.on_progress, findings);
  } catch (const InputError& fault) {
    refuse(fault.what());
  }
  for (const judge::Surprise& surprise : findings.surprises()) {
    refuse(escape(surprise.subject) + ": " + escape_lines(surprise.message));
  }
}

// A link is followed, and a device or a pipe is written in place.
void write_export(const ExportRequest& request, const Export& result, const fs::path& root,
                  const recipe::PackageStamps& stamps, const fs::path& zip) {
  const bool is_special = exists(zip) && !is_regular_file(zip);
  const fs::path target = is_special ? zip : weakly_canonical(absolute(zip));
  const DraftFolder drafts(is_special ? temporary_root() : target.parent_path());
  const fs::path draft = drafts.path() / "draft.zip";
  result.files.write_zip(draft);
  if (const auto changed = stamps.changed_file()) {
    throw InputError({*changed},
                     "it changed during the export, so nothing was written; export again");
  }
  if (result.has_adapters) try_adapters(request, draft, root);
  if (!is_special) {
    if (exists(target)) permissions(draft, status(target).permissions());
    rename(draft, target);
  } else if (!(std::ofstream(zip) << std::ifstream(draft).rdbuf() << std::flush)) {
    throw_system_error("cannot write " + escape(zip.string()));
  }
}

std::string lines_of(const char* label, const std::vector<std::string>& sentences) {
  std::string lines;
  for (const std::string& sentence : sentences) lines += label + escape_lines(sentence) + "\n";
  return lines;
}

}  // namespace

ExportReport export_package(const ExportRequest& request, const fs::path& root,
                            const fs::path& zip) {
  const auto& [host, built_in, target, on_progress] = request;
  const recipe::PackageStamps stamps(root);
  if (const auto complaint = complaint_of_pending_build(root, built_in)) {
    return {"nothing was exported: " + *complaint + "\n"};
  }
  judge::Package package = judge::load_package(host, root, on_progress);
  if (is_set_of(built_in, package.folder)) package.metadata.answers_are_outputs = true;
  ExportedProblem exported = gather_problem(host, package, built_in);
  // This finds what the target refuses before the long work of verifying.
  make_export(exported, target);

  const judge::Findings findings = verify_package(host, package, on_progress);
  const std::string messages = lines_of("warning: ", findings.warnings);
  if (findings.standing() != judge::Standing::Sound) {
    return {messages + judge::text_report(findings, {}) +
            "nothing was exported: the problem set does not verify\n"};
  }
  add_findings(exported, findings);
  Export result = make_export(exported, target);
  if (result.finish) result.finish(result);
  write_export(request, result, root, stamps, zip);
  for (const auto& [link, source] : package.folder.outside_links()) {
    result.notes.push_back(link + " is taken from outside the package, from " + source.string());
  }
  if (!findings.sandboxed) {
    result.notes.emplace_back("it was verified without a sandbox (--no-sandbox)");
  }
  return {messages + lines_of("note: ", exported.notes) + lines_of("note: ", result.notes),
          fmt::format("{}: {} for {}\n", escape(zip.string()),
                      count_of(std::ssize(package.tests), "test"), target_names[target])};
}

}  // namespace joink::packager
