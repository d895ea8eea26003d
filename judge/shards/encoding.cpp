#include "judge/shards/encoding.hpp"

#include <cereal/external/base64.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "judge/grading/runs/stored_fields.hpp"

namespace joink::judge {

// NOLINTBEGIN(misc-use-internal-linkage): cereal finds these in the namespace of their types.
JOINK_FIELDS(RunLimits, time, memory_mib, output_mib, files_are_output, overrun, patience)
JOINK_FIELDS(Timing, accepted_to_limit, limit_to_too_slow, resolution)
JOINK_FIELDS(GroupScore, name, verdict, score, max_score)
JOINK_FIELDS(SubmissionResult, name, language, verdict, message, hint, tests, total, groups,
             static_tests, out_of_range, unfinished)
JOINK_FIELDS(Surprise, subject, message)
JOINK_FIELDS(Check, id, claim, subjects, surprises)
JOINK_FIELDS(TimedSubmission, name, time, at_least)
JOINK_FIELDS(TimeRange, slowest_accepted, fastest_too_slow)
JOINK_FIELDS(Assessment, complaints, warnings, time_range)
JOINK_FIELDS(Contest, problems, warnings)
JOINK_FIELDS(Judged, work, contest)
JOINK_FIELDS(Shard, index, count)
JOINK_FIELDS(Node, name, benchmark, toolchains)
JOINK_FIELDS(ShardReport, shard, node, settings, fingerprints, judged, file)

template <class Archive>
void serialize(Archive& archive, Test& test) {
  archive(test.name, test.group, test.description);
}

template <class Archive>
void serialize(Archive& archive, Package& package) {
  archive(package.metadata.name, package.metadata.scored, package.metadata.timing, package.tests,
          package.is_excerpt);
}

// The failed inputs come at the report's end.
template <class Archive>
void serialize(Archive& archive, Findings& findings) {
  auto& [package, limits, has_derived_time_limit, sandboxed, partial, results, warnings,
         input_sizes, failed_inputs, checks, assessments, time_range, missing, narrowed] = findings;
  archive(package, limits, has_derived_time_limit, sandboxed, partial, results, warnings,
          input_sizes, checks, assessments, time_range, missing, narrowed);
}

// Findings cannot be made without a package's folder. No report looks into it, so any will do.
template <class Archive>
void serialize(Archive& archive, ContestProblem& problem) {
  auto& [path, findings, fault] = problem;
  bool has_findings = findings.has_value();  // NOLINT(misc-const-correctness): reading sets it.
  archive(path, fault, has_findings);
  if (has_findings && !findings) findings = Findings{.package = {.folder = PackageFolder("/")}};
  if (has_findings) archive(*findings);
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

// Format 2 adds these after all that format 1 has.
template <class Archive, class Report>
void archive_failed_inputs(Archive& archive, Report& report) {
  for (auto& problem : report.judged.contest.problems) {
    if (problem.findings) archive(problem.findings->failed_inputs);
  }
}

}  // namespace

std::string encode_shard(const ShardReport& report) {
  std::ostringstream stream;
  cereal::PortableBinaryOutputArchive archive(stream);
  archive(report);
  archive_failed_inputs(archive, report);
  const std::string_view bytes = stream.view();
  return cereal::base64::encode(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

std::optional<ShardReport> decode_shard(const std::string& text) try {
  std::istringstream stream(cereal::base64::decode(text));
  ShardReport report;
  cereal::PortableBinaryInputArchive archive(stream);
  archive(report);
  if (stream.peek() != EOF) archive_failed_inputs(archive, report);
  return stream.peek() == EOF ? std::optional(std::move(report)) : std::nullopt;
} catch (const std::exception&) {
  return std::nullopt;
}

}  // namespace joink::judge
