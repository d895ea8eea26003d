#include "packager/export/contest_export.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/yaml.hpp"
#include "judge/package/load.hpp"
#include "packager/export/icpc_files.hpp"
#include "packager/export/problem_sheet.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

// Only a file that starts with this line is ours to replace.
constexpr std::string_view export_mark =
    "# 'joink-package export' wrote this file, and may replace it.\n";

void emit_listed_problem(YAML::Emitter& yaml, const judge::ListedProblem& listed,
                         const std::string& name) {
  yaml << YAML::BeginMap;
  emit_text(yaml, "id", listed.id);
  emit_text(yaml, "label", listed.label);
  emit_text(yaml, "name", name);
  emit_text(yaml, "rgb", listed.rgb.empty() ? "" : "#" + listed.rgb);
  emit_text(yaml, "color", listed.color);
  yaml << YAML::EndMap;
}

std::string cms_contest_yaml(std::string folder, const std::string& name, const Words& tasks) {
  return yaml_file([&](YAML::Emitter& yaml) {
    emit_text(yaml, "description", name.empty() ? folder : name);
    std::ranges::replace_if(folder, std::not_fn(is_alphanumeric), '_');
    emit_text(yaml, "name", folder);
    emit_words(yaml, "tasks", tasks);
    emit_words(yaml, "users", {});
    yaml << "token_mode" << "disabled";
  });
}

void write_yaml(const fs::path& file, const std::string& text, ExportReport& report) {
  if (exists(file) && !read_file(file).starts_with(export_mark)) {
    report.messages +=
        fmt::format("note: {} is kept, since no export wrote it\n", escape(file.string()));
    return;
  }
  replace_file(file, std::string(export_mark) + text);
  report.result += escape(file.string()) + ": for the contest\n";
}

}  // namespace

std::vector<ContestMember> members_of(const judge::ContestFiles& contest,
                                      const std::vector<std::string>& packages,
                                      judge::Warnings& warnings) {
  std::vector<ContestMember> members;
  for (const std::string& path : packages) {
    if (contest.problems.empty()) {
      members.push_back({path, {.label = judge::label_at(members.size())}});
    } else if (const judge::ListedProblem* listed = contest.find(path)) {
      members.push_back({path, *listed});
    } else {
      judge::warn(Location{path},
                  "the contest does not list it, so it gets no letter and is left out", warnings);
    }
  }
  return members;
}

ExportReport export_contest(const ExportRequest& request, const fs::path& contest,
                            const std::vector<std::string>& packages,
                            const std::vector<fs::path>& zips) {
  const fs::path out = zips.front().parent_path();
  const judge::ContestFiles files = judge::read_contest_files(contest);
  judge::Warnings warnings;
  std::deque<judge::Package> opened;  // The archive reads their attachments in the end.
  Archive samples;
  YAML::Emitter problems;
  Words tasks;
  problems << YAML::BeginSeq;
  for (auto [path, listed] : members_of(files, packages, warnings)) {
    listed.id = zips[std::ranges::find(packages, path) - packages.begin()].stem();
    const ExportedProblem problem = gather_problem(
        request.host, opened.emplace_back(judge::open_package(path)), request.built_in);
    tasks.push_back(listed.id);
    emit_listed_problem(problems, listed, problem.name);
    const bool is_plain = std::ranges::all_of(listed.label, is_alphanumeric);
    add_downloads(problem, (is_plain ? listed.label : listed.id) + "/", samples);
  }
  problems << YAML::EndSeq;

  ExportReport report;
  for (const std::string& warning : warnings) report.messages += "warning: " + warning + "\n";
  if (request.target == Target::Domjudge || request.target == Target::Bapctools) {
    write_yaml(out / "problems.yaml", problems.c_str() + std::string("\n"), report);
    const fs::path own = contest / "contest.yaml";
    if (exists(own)) write_yaml(out / "contest.yaml", read_text(own, Yaml::max_bytes), report);
  }
  if (request.target == Target::Cms) {
    write_yaml(out / "contest.yaml", cms_contest_yaml(file_name_of(contest), files.name, tasks),
               report);
  }
  if (!samples.empty()) {
    const DraftFolder drafts(out);
    samples.write_zip(drafts.path() / samples_zip);
    rename(drafts.path() / samples_zip, out / samples_zip);
    report.result += escape((out / samples_zip).string()) + ": for the contestants\n";
  }
  return report;
}

}  // namespace joink::packager
