// What one shard hands to `merge`. It is the member "shard" of the shard's ordinary JSON report,
// whose other members are rounded and escaped, and so cannot give the other forms back.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/shards/node.hpp"
#include "judge/verify/shard.hpp"

namespace joink::judge {

enum class Work { Run, VerifyPackage, VerifyContest };

// This is what a command found. The contest has one problem unless the work is VerifyContest.
struct Judged {
  Work work = Work::Run;
  Contest contest;
};

Judged judged_package(Work work, Findings findings);

struct ShardReport {
  Shard shard;
  Node node;
  // All shards must agree on these. A key names a setting to the user, as "--time-limit" does.
  std::map<std::string, std::string> settings;
  // Each problem has one, which is empty if the shard has no findings for it.
  std::vector<std::string> fingerprints;
  Judged judged;     // A verification has not been summed up yet.
  std::string file;  // It was read from here.

  bool is_partial() const;
};

// Returns the JSON report with the member "shard" added.
std::string with_shard(const std::string& json_report, const ShardReport& report);

// Throws InputError unless the file is an undamaged report of a shard.
ShardReport read_shard_report(const std::string& path);

}  // namespace joink::judge
