// What problem.yaml says of a problem's names and origin, in whichever version of the format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/package/model/package.hpp"

namespace joink::packager {

// What the package does not say is empty.
struct Credits {
  std::map<std::string, std::string> names;  // The key is a language's code.
  std::vector<std::string> authors;
  std::string source;
  std::string source_url;
  std::string uuid;
  std::string license;
  std::string rights_owner;
};

// `notes` gets a sentence for each key that no export holds.
Credits read_credits(const judge::Package& package, std::vector<std::string>& notes);

}  // namespace joink::packager
