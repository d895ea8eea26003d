#include "judge/grading/judging/kept_results.hpp"

#include <sstream>

#include "common/cli/interrupt.hpp"
#include "judge/grading/judging/result_keys.hpp"
#include "judge/grading/runs/stored_fields.hpp"
#include "judge/program/cache/digest.hpp"

namespace joink::judge {
namespace {

// An entry keeps the results of tests that are gone, or were not chosen, only up to this size.
constexpr std::size_t max_unused_bytes = 4 * mebibyte;

// The key covers the judge's own executable, so no other build ever reads these bytes.
std::string packed_result(const TestResult& result) {
  std::ostringstream stream;
  cereal::PortableBinaryOutputArchive{stream}(result);
  return std::move(stream).str();
}

TestResult unpacked_result(const std::string& packed) {
  std::istringstream stream(packed);
  TestResult result;
  cereal::PortableBinaryInputArchive{stream}(result);
  result.reused = true;
  return result;
}

bool would_come_again(const TestResult& result, Seconds time_limit) {
  const double share = result.usage.cpu / time_limit;
  return result.verdict != Verdict::JudgeError &&
         (share < 1 / borderline_factor || share >= borderline_factor);
}

}  // namespace

KeptResults::KeptResults(const Host& host, const std::string& subject_digest, Seconds time_limit)
    : cache_(host.cache()),
      is_on_(cache_.keeps() && host.sandbox().isolated()),
      key_(digest_of(digest_of_host(), subject_digest)),
      time_limit_(time_limit),
      unused_(cache_.find(key_).value_or(FileSet())) {}

KeptResults::~KeptResults() {
  if (new_.empty()) return;
  new_.merge(used_);
  if (pack(unused_).size() <= max_unused_bytes) new_.merge(unused_);
  cache_.store(key_, new_);
}

TestResult KeptResults::reuse_or(const std::function<std::string()>& digest_test,
                                 const std::function<TestResult()>& run) {
  if (!is_on_) return run();
  const std::string test_digest = digest_test();
  if (std::optional<TestResult> kept = find(test_digest)) return std::move(*kept);
  TestResult result = run();
  cli::throw_if_interrupted();  // The signal may have ended the program.
  if (!would_come_again(result, time_limit_) || digest_test() != test_digest) return result;
  const std::scoped_lock lock(mutex_);
  new_[test_digest] = {packed_result(result)};
  return result;
}

std::optional<TestResult> KeptResults::find(const std::string& test_digest) {
  const std::scoped_lock lock(mutex_);
  used_.insert(unused_.extract(test_digest));
  const auto kept = used_.find(test_digest);
  return kept == used_.end() ? std::nullopt : std::optional(unpacked_result(kept->second.bytes));
}

}  // namespace joink::judge
