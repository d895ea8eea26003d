// Chooses the commands that are run a second time, to see whether they give the same bytes.
//
// To repeat every command would double the time of a build. So all commands of a generator are
// repeated until that has taken a second, and after that only those that are new apart from their
// numbers.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "common/text/words.hpp"
#include "judge/runner/limits.hpp"
#include "recipe/command.hpp"

namespace joink::recipe {

class SecondRuns {
 public:
  // `time` is what the first run took. Any thread may call this.
  bool wants(const GeneratorCommand& command, judge::Seconds time) {
    std::string pattern = command.text;
    std::erase_if(pattern, is_digit);
    const std::scoped_lock lock(mutex_);
    judge::Seconds& spent = spent_[command.program.path];
    if (!patterns_.insert(pattern).second && spent + time > judge::Seconds(1)) return false;
    spent += time;
    return true;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, judge::Seconds> spent_;
  std::set<std::string> patterns_;
};

}  // namespace joink::recipe
