// Describes the machine that judged a shard, as far as it can bear on verdicts.
#pragma once

#include <map>
#include <string>

#include "judge/program/host/host.hpp"
#include "judge/verify/findings.hpp"

namespace joink::judge {

struct Node {
  std::string name;
  Seconds benchmark{};  // A fixed computation takes this much CPU time there.
  // This has a hash of the compiler or interpreter for each language that the shard met.
  std::map<std::string, std::string> toolchains;
};

Node this_node(const Host& host, const Contest& judged);

}  // namespace joink::judge
