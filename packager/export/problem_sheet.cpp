#include "packager/export/problem_sheet.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "packager/export/points.hpp"
#include "packager/statement/headings.hpp"

namespace joink::packager {
namespace {

using SampleFiles = std::map<std::string, judge::Data>;  // The keys are in, ans and interaction.

// The files that end with `purpose`, which is ".statement" or ".download", replace a test's own.
std::map<std::string, SampleFiles> sample_files(const ExportedProblem& exported,
                                                const std::string& purpose) {
  const judge::Package& package = exported.package;
  std::map<std::string, SampleFiles> by_name;
  for (const ExportedTest& test : exported.tests) {
    const bool has_example = exists(package.file(test, ".in.statement")) &&
                             !package.metadata.policies.finds_files_by_folder;
    if (!test.is_sample() || (!package.metadata.has_one_output() && !has_example)) continue;
    by_name[test.name_in(test.folder())] = {
        {"in", exported.test_file(test, has_example ? ".in.statement" : ".in")()},
        {"ans", exported.test_file(test, has_example ? ".ans.statement" : ".ans")()}};
  }
  for (const auto& [extension, part] : {std::pair<std::string, const char*>{".out", "ans"},
                                        {".ans.statement", "ans"},
                                        {".in.statement", "in"},
                                        {".ans" + purpose, "ans"},
                                        {".in" + purpose, "in"},
                                        {".interaction", "interaction"}}) {
    for (const auto& [name, is_folder] : package.folder.list("data/sample")) {
      if (is_folder || !name.ends_with(extension)) continue;
      by_name[name.substr(0, name.size() - extension.size())][part] =
          with_line_feeds(judge::Data::of_file(package.folder.path("data/sample/" + name)));
    }
  }
  return by_name;
}

std::vector<std::string> limits_of(const ExportedProblem& exported, const Headings& headings) {
  std::vector<std::string> limits;
  const auto add = [&](const char* key, const std::string& value) {
    if (!value.empty()) limits.push_back(headings.at(key) + ": " + value);
  };
  if (exported.has_time_limit) {
    add("time_limit", fmt::format("{:g} {}", exported.limits.time.count(), headings.at("seconds")));
  }
  add("memory_limit", fmt::format("{} MiB", exported.limits.memory_mib));
  if (!exported.tests.empty()) {
    add("input", exported.tests.front().arguments->input_file);
    add("output", exported.tests.front().arguments->output_file);
  }
  return limits;
}

std::string subtask_name(const std::string& group) { return group.substr(group.find('/') + 1); }

// A statement needs no second table if it has one, and names the points of every subtask.
bool states_subtasks(std::string text, const std::vector<std::vector<std::string>>& rows) {
  if (text.find("tabular") == std::string::npos && text.find("-|") == std::string::npos &&
      text.find("- |") == std::string::npos && text.find(":|") == std::string::npos) {
    return false;
  }
  std::ranges::replace_if(text, std::not_fn(is_digit), ' ');
  const std::vector<std::string> numbers = split_words(text);
  return std::ranges::all_of(rows, [&](const std::vector<std::string>& row) {
    return row[1] == "0" || std::ranges::count(numbers, row[1]) > 0;
  });
}

std::vector<std::vector<std::string>> subtasks_of(const ExportedProblem& exported,
                                                  const Statement& statement,
                                                  const Headings& headings) {
  const judge::Package& package = exported.package;
  const auto secret = std::ranges::find(package.root.groups, "secret", &judge::Group::name);
  if (!package.metadata.scored || secret == package.root.groups.end()) return {};
  std::vector<std::vector<std::string>> rows;
  std::size_t columns = 2;
  std::vector<judge::Group> groups = secret->groups;
  std::ranges::stable_sort(groups, {}, [&](const judge::Group& group) {
    return std::ranges::find(exported.parts.group_order, group.name);
  });
  for (const judge::Group& group : groups) {
    const double points = group.scoring.max_score.value_or(best_score(package, group));
    std::vector<std::string> required = group.scoring.require_pass;
    std::ranges::transform(required, required.begin(), subtask_name);
    if (!required.empty()) columns = 3;
    rows.push_back({subtask_name(group.name),
                    std::isfinite(points) ? fmt::format("{:g}", points) : "",
                    fmt::format("{}", fmt::join(required, ", "))});
  }
  if (rows.empty() || states_subtasks(statement.text, rows)) return {};
  rows.insert(rows.begin(),
              {headings.at("subtask"), headings.at("points"), headings.at("requires")});
  for (std::vector<std::string>& row : rows) row.resize(columns);
  return rows;
}

}  // namespace

std::vector<Sample> samples_to_show(const ExportedProblem& exported) {
  const auto shown = [](const judge::Data& data) {
    return data.head(judge::Data::block_size) +
           (data.size() > judge::Data::block_size ? "\n...\n" : "");
  };
  std::vector<Sample> samples;
  for (auto& [name, files] : sample_files(exported, ".statement")) {
    samples.push_back({shown(files["in"]), shown(files["ans"]), shown(files["interaction"])});
  }
  return samples;
}

void add_downloads(const ExportedProblem& exported, const std::string& folder, Archive& files) {
  exported.add_attachments(folder, files);
  std::size_t number = 0;
  for (const auto& [name, parts] : sample_files(exported, ".download")) {
    ++number;
    for (const auto& [extension, data] : parts) {
      const std::string path = fmt::format("{}{}.{}", folder, number, extension);
      if (!files.has(path)) files.add_text(path, data.bytes());
    }
  }
}

Sheet sheet_of(const ExportedProblem& exported, const Statement& statement) {
  const Headings headings = headings_in(statement.language);
  return {.statement = statement,
          .limits = limits_of(exported, headings),
          .samples = samples_to_show(exported),
          .subtasks = subtasks_of(exported, statement, headings)};
}

}  // namespace joink::packager
