#include "packager/preview_command.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/options/find_packages.hpp"
#include "judge/options/output_file.hpp"
#include "judge/options/run_options.hpp"
#include "judge/package/load.hpp"
#include "packager/export/contest_export.hpp"
#include "packager/export/problem_sheet.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// English wins unless more of the problems are in another language.
std::string commonest_language(const std::vector<judge::Package>& packages) {
  std::map<std::string, std::size_t> counts = {{"en", 0}};
  for (const judge::Package& package : packages) {
    for (const Statement& statement : find_statements(package)) ++counts[statement.language];
  }
  const auto rank = [](const auto& one) { return std::pair{one.second, one.first == "en"}; };
  return std::ranges::max_element(counts, {}, rank)->first;
}

Statement statement_in(const std::string& language, const ExportedProblem& problem,
                       judge::Warnings& warnings) {
  const std::vector<Statement>& all = problem.statements;
  const auto own = std::ranges::find(all, language, &Statement::language);
  if (own != all.end()) return *own;
  judge::warn(Location{problem.package.folder.name()}, "it has no statement in " + quote(language),
              warnings);
  return all.empty() ? Statement{.language = language, .title = problem.name} : all.front();
}

// No program runs, so a time limit that would have to be derived is not shown.
Sheet preview_sheet(ExportedProblem problem, const judge::ListedProblem& listed,
                    const std::string& language, judge::Warnings& warnings) {
  if (problem.package.metadata.has_time_limit || listed.time_limit) {
    set_time_limit(problem, problem.package.metadata.has_time_limit
                                ? problem.limits.time
                                : judge::Seconds(*listed.time_limit));
  } else {
    judge::warn(Location{problem.package.folder.name()}, "it states no time limit to show",
                warnings);
  }
  Sheet sheet = sheet_of(problem, statement_in(language, problem, warnings));
  if (sheet.statement.text.find("command{\\timelimit") == std::string::npos) {
    sheet.statement.text = replace_all(sheet.statement.text, "\\timelimit", "{?}");
  }
  sheet.label = listed.label;
  sheet.rgb = listed.rgb;
  if (sheet.samples.empty()) {
    judge::warn(Location{problem.package.folder.name()}, "it has no sample to show", warnings);
  }
  return sheet;
}

// A package that is named by itself still has its letter in the contest around it.
std::vector<ContestMember> members_to_show(const std::string& operand, Booklet& booklet,
                                           judge::Warnings& warnings) {
  const std::vector<std::string> paths = judge::find_packages({operand}, warnings);
  const fs::path whole = fs::canonical(operand);
  booklet.has_cover = paths.front() != operand;
  const judge::ContestFiles contest =
      judge::read_contest_files(booklet.has_cover ? fs::path(operand) : whole.parent_path());
  booklet.name =
      contest.name.empty() && booklet.has_cover ? whole.filename().string() : contest.name;
  booklet.subtitle = contest.subtitle;
  booklet.author = contest.author;
  if (booklet.has_cover) return members_of(contest, paths, warnings);
  const judge::ListedProblem* const listed = contest.find(whole);
  return {{operand, listed != nullptr ? *listed : judge::ListedProblem()}};
}

int run_preview(const cli::Arguments& arguments, const recipe::ProblemTemplate& built_in) {
  const fs::path out = arguments.text("out").value_or("");
  if (out.extension() != ".pdf" && out.extension() != ".html") {
    throw cli::UsageError("preview needs --out, with a file whose name ends in .pdf or .html");
  }
  cli::catch_interrupts();
  const judge::Host host(judge::read_settings(arguments));
  judge::check_output_file(host, arguments, "out", out);

  Booklet booklet;
  judge::Warnings warnings;
  const std::string& operand = arguments.operands.front();
  const std::vector<ContestMember> members = members_to_show(operand, booklet, warnings);
  if (members.empty()) throw InputError({operand}, "none of the contest's problems is here");
  std::vector<judge::Package> packages;
  packages.reserve(members.size());
  for (const ContestMember& member : members) packages.push_back(judge::open_package(member.path));
  const std::string language = arguments.text("lang").value_or(commonest_language(packages));
  for (std::size_t i = 0; i < members.size(); ++i) {
    booklet.sheets.push_back(preview_sheet(gather_problem(host, packages[i], built_in),
                                           members[i].listed, language, warnings));
  }
  replace_file(
      out, (out.extension() == ".pdf" ? booklet_as_pdf : booklet_as_html)(host, booklet, warnings));
  print_warnings(warnings);
  print(fmt::format("{}: {}\n", escape(out.string()), count_of(std::ssize(members), "problem")));
  return cli::exit_yes;
}

}  // namespace

cli::Command preview_command(const recipe::ProblemTemplate& problem) {
  const cli::Options own = {
      {.name = "out", .value = "FILE.pdf|FILE.html", .help = "The file to write. A PDF needs TeX."},
      {.name = "lang",
       .value = "CODE",
       .help = "The statements' language, such as 'sv' (default: the commonest)."}};
  return {
      .name = "preview",
      .operands = "PACKAGE|CONTEST",
      .description =
          "Shows a problem as contestants will see it, with its limits, samples and subtasks. A "
          "folder of packages becomes a booklet with a cover, in the order of its problems.yaml. "
          "Nothing is built or verified, so this works at any time.",
      .options = own + judge::host_options(),
      .examples = {{"joink-package preview planks --out planks.html", "One problem, without TeX."},
                   {"joink-package preview contest --out contest.pdf", "The booklet to print."}},
      .run = [problem](const cli::Arguments& arguments) {
        return run_preview(arguments, problem);
      }};
}

}  // namespace joink::packager
