#include "packager/export_command.hpp"

#include <algorithm>
#include <atomic>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/output_file.hpp"
#include "judge/options/run_options.hpp"
#include "packager/export/contest_export.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// One package that is named by itself goes to the file `out`, unless that is written as a folder.
bool names_one_zip(const std::string& out, const std::vector<std::string>& operands,
                   const std::vector<std::string>& packages) {
  if (out.ends_with('/') || fs::is_directory(out)) return false;
  if (!out.ends_with(".zip")) {
    return packages.size() == 1 && fs::equivalent(operands.front(), packages.front());
  }
  if (packages.size() == 1) return true;
  throw cli::UsageError(fmt::format(
      "a zip holds one problem, and there are {}; give --out a folder", packages.size()));
}

// Each zip is named as its package is, and a second of one name gets a number.
std::vector<fs::path> zips_in(const fs::path& folder, const std::vector<std::string>& packages) {
  fs::create_directories(folder);
  std::vector<fs::path> zips;
  for (const std::string& package : packages) {
    const std::string name = file_name_of(package);
    fs::path zip = folder / (name + ".zip");
    for (int number = 2; std::ranges::count(zips, zip) > 0 || zip.filename() == samples_zip;
         ++number) {
      zip = folder / fmt::format("{}{}.zip", name, number);
    }
    zips.push_back(zip);
  }
  return zips;
}

void require_apart(const std::vector<fs::path>& zips, const std::vector<std::string>& packages) {
  for (const fs::path& zip : zips) {
    const auto is_it = [&](const std::string& package) {
      return exists(zip) && fs::equivalent(zip, package);
    };
    if (std::ranges::any_of(packages, is_it)) {
      throw InputError({zip}, "the export would replace a package that it reads");
    }
  }
}

int print_report(const ExportReport& report) {
  print_message(report.messages);
  print(report.result);
  flush_output();
  return report.result.empty() ? cli::exit_finding : cli::exit_yes;
}

int export_one(const ExportRequest& request, const std::string& package, const fs::path& zip,
               cli::Progress& progress) {
  const ExportReport report = export_package(request, package, zip);
  progress.clear();
  return print_report(report);
}

// The reports come in the order of the packages, each under its name.
int export_several(const ExportRequest& request, const std::vector<std::string>& packages,
                   const std::vector<fs::path>& zips, cli::Progress& progress) {
  std::vector<ExportReport> reports(packages.size());
  std::atomic<int> status = cli::exit_yes;
  judge::for_each_index(request.host.settings().jobs, packages.size(), [&](std::size_t i) {
    try {
      reports[i] = export_package(request, packages[i], zips[i]);
    } catch (const cli::Interrupted&) {
      throw;
    } catch (const std::exception& fault) {
      reports[i].messages =
          fmt::format("nothing was exported: {}\n", escape_lines(trim(fault.what())));
      status = cli::exit_trouble;
    }
  });
  progress.clear();
  for (std::size_t i = 0; i < packages.size(); ++i) {
    if (!reports[i].messages.empty()) print_message(escape(packages[i]) + ":\n");
    status = std::max(status.load(), print_report(reports[i]));
  }
  const auto written =
      std::ranges::count_if(reports, [](const ExportReport& one) { return !one.result.empty(); });
  print_message(
      fmt::format("{} of {} exported\n", written, count_of(std::ssize(packages), "problem")));
  return status;
}

int run_export(const cli::Arguments& arguments, const recipe::ProblemTemplate& problem) {
  const std::optional<Target> target = arguments.choice("format", target_names);
  const std::optional<std::string> out = arguments.text("out");
  if (!target) throw cli::UsageError("export needs --format " + list_choices(target_names.list()));
  if (!out) throw cli::UsageError("export needs --out, with the zip or the folder to write");
  if (out == "-") throw cli::UsageError("--out takes a file; the report has standard output");
  judge::Warnings warnings;
  const std::vector<std::string> packages = judge::find_packages(arguments.operands, warnings);
  print_warnings(warnings);
  const bool is_one_zip = names_one_zip(*out, arguments.operands, packages);
  const std::vector<fs::path> zips =
      is_one_zip ? std::vector<fs::path>{*out} : zips_in(*out, packages);
  const std::string& folder = arguments.operands.front();
  const bool is_contest =
      !is_one_zip && arguments.operands.size() == 1 && packages.front() != folder;
  if (is_contest) require_apart({fs::path(*out) / samples_zip}, packages);
  require_apart(zips, packages);

  cli::catch_interrupts();
  const judge::Host host(judge::read_settings(arguments));
  for (const fs::path& zip : zips) judge::check_output_file(host, arguments, "out", zip);
  cli::Progress progress;
  const ExportRequest request{host, problem, *target, progress.as_callback()};
  const int status = packages.size() > 1 ? export_several(request, packages, zips, progress)
                                         : export_one(request, packages[0], zips[0], progress);
  if (is_contest && status == cli::exit_yes) {
    print_report(export_contest(request, folder, packages, zips));
  }
  return status;
}

}  // namespace

cli::Command export_command(const recipe::ProblemTemplate& problem) {
  const cli::Options own = {
      {.name = "format", .choices = target_names.list(), .help = "The contest system."},
      {.name = "out",
       .value = "FILE.zip|DIR",
       .help = "The zip to write, or a folder that gets one zip for each problem."},
  };
  return {
      .name = "export",
      .operands = "PACKAGE...",
      .description =
          "Verifies packages, and writes each as a zip for a contest system. A package may be in "
          "any "
          "format that the judge reads, and a folder of packages stands for all of them, and also "
          "gets the files of its contest. The same "
          "package gives the same bytes. Notes say what the target cannot hold; no test is ever "
          "dropped, and what would be judged differently is refused.\n"
          "Exit status: 0 if all were written, 1 if one is not built or does not verify, 2 for a "
          "refusal or other trouble.",
      .options = own + judge::host_options(),
      .examples = {{"joink-package export rotate --format domjudge --out rotate.zip",
                    "Ready for DOMjudge's importer."},
                   {"joink-package export contest --format kattis --out upload",
                    "A zip for each problem of the contest."}},
      .run = [problem](const cli::Arguments& arguments) { return run_export(arguments, problem); }};
}

}  // namespace joink::packager
