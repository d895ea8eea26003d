// Keeps results in the cache, so that `verify` need not run again what has not changed.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "judge/grading/runs/test_result.hpp"
#include "judge/program/host/host.hpp"

namespace joink::judge {

// Holds the results of one subject, such as a submission, in one entry of the cache. It reads the
// entry when it is made, and writes it when it is destroyed. Threads can share it. It keeps
// nothing without a cache, or without a sandbox to hold programs to the files that a key covers.
class KeptResults {
 public:
  // The digest covers what all of the subject's results depend on. `time_limit` is the one against
  // which their times are judged.
  KeptResults(const Host& host, const std::string& subject_digest, Seconds time_limit);
  KeptResults(const KeptResults&) = delete;
  KeptResults& operator=(const KeptResults&) = delete;
  ~KeptResults();

  // Returns the result that is kept for the test, or else that of `run`. A new result is kept
  // unless it is JE, its time is borderline, or the test changed meanwhile.
  TestResult reuse_or(const std::function<std::string()>& digest_test,
                      const std::function<TestResult()>& run);

 private:
  std::optional<TestResult> find(const std::string& test_digest);

  const Cache& cache_;
  bool is_on_;
  std::string key_;
  Seconds time_limit_;
  std::mutex mutex_;
  FileSet unused_;  // These came from the cache, and no test has asked for them yet.
  FileSet used_;
  FileSet new_;
};

}  // namespace joink::judge
