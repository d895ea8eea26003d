#include "judge/shards/shard_report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "common/text/escape.hpp"
#include "common/text/source.hpp"
#include "judge/program/cache/hash.hpp"
#include "judge/shards/encoding.hpp"

namespace joink::judge {
namespace {

constexpr int shard_format = 2;
constexpr std::size_t max_report_bytes = std::size_t{1} << 30U;

Location place_of_byte(const std::string& file, std::string_view text, std::size_t byte) {
  const std::string_view before = text.substr(0, byte - 1);
  return {.file = file,
          .line = std::ranges::count(before, '\n') + 1,
          .column = std::ssize(before.substr(before.rfind('\n') + 1)) + 1};
}

nlohmann::json read_json(const std::string& path) {
  const std::string text = read_text(path, max_report_bytes);
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    throw InputError(place_of_byte(path, text, error.byte),
                     error.byte > text.size()
                         ? "the report is cut short; copy it again, or run its shard again"
                         : "this is not JSON; merge reads what --shard I/N --json FILE writes");
  }
}

// The reports rely on these, and a checksum does not vouch for a file that was made by hand.
bool is_coherent(const ShardReport& report) {
  const auto fits = [&](const ContestProblem& problem) {
    if (!problem.findings) return report.judged.work == Work::VerifyContest;
    const Findings& findings = *problem.findings;
    const auto is_for_each_test = [&](const auto& list) {
      return list.empty() || list.size() == findings.package.tests.size();
    };
    return is_for_each_test(findings.input_sizes) &&
           std::ranges::all_of(findings.results, is_for_each_test, &SubmissionResult::tests) &&
           findings.assessments.size() ==
               (report.judged.work == Work::Run ? 0 : findings.results.size());
  };
  const std::vector<ContestProblem>& problems = report.judged.contest.problems;
  return report.shard.index < report.shard.count && report.shard.count <= Shard::max_count &&
         !problems.empty() && problems.size() == report.fingerprints.size() &&
         std::ranges::all_of(problems, fits);
}

InputError damaged(const std::string& path) {
  return {{path}, "its member \"shard\" is damaged; copy it again, or run the shard again"};
}

}  // namespace

Judged judged_package(Work work, Findings findings) {
  Judged judged{.work = work};
  std::string path = findings.package.folder.name();
  judged.contest.problems.push_back({.path = std::move(path), .findings = std::move(findings)});
  return judged;
}

bool ShardReport::is_partial() const {
  return std::ranges::any_of(judged.contest.problems, &ContestProblem::is_partial);
}

std::string with_shard(const std::string& json_report, const ShardReport& report) {
  const std::string data = encode_shard(report);
  auto json = nlohmann::ordered_json::parse(json_report);
  json["shard"] = {{"format", shard_format},      {"index", report.shard.index + 1},
                   {"count", report.shard.count}, {"node", escape(report.node.name)},
                   {"checksum", hash(data)},      {"data", data}};
  return json.dump(1) + "\n";
}

ShardReport read_shard_report(const std::string& path) try {
  const nlohmann::json json = read_json(path);
  if (!json.contains("shard")) {
    throw InputError({path},
                     "this is not the report of a shard; merge reads what "
                     "--shard I/N --json FILE writes");
  }
  const nlohmann::json& member = json.at("shard");
  if (const std::int64_t format = member.at("format"); format < 1 || format > shard_format) {
    throw InputError({path}, fmt::format("its member \"shard\" has format {}, and this joink reads "
                                         "up to format {}; merge it with a later release",
                                         format, shard_format));
  }
  const auto& data = member.at("data").get_ref<const std::string&>();
  if (member.at("checksum") != hash(data)) throw damaged(path);
  std::optional<ShardReport> report = decode_shard(data);
  if (!report || !is_coherent(*report)) throw damaged(path);
  report->file = path;
  return std::move(*report);
} catch (const nlohmann::json::exception&) {
  throw damaged(path);
}

}  // namespace joink::judge
