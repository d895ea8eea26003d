// What a folder of packages says of its contest, in contest.yaml and problems.yaml as BAPCtools,
// DOMjudge and CMS have them.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace joink::judge {

struct ListedProblem {
  std::string id;  // This names its folder, or its zip without the extension.
  std::string label;
  std::string rgb;    // It is six hexadecimal digits, or empty.
  std::string color;  // This is a word such as "red", or empty.
  std::optional<double> time_limit;
};

struct ContestFiles {
  std::string name;
  std::string subtitle;
  std::string author;
  std::vector<ListedProblem> problems;  // They are in the contest's order.

  // Returns the entry for a package of the folder, or null.
  const ListedProblem* find(const std::filesystem::path& package) const;
};

// Neither file need exist. Throws InputError for one that is malformed.
ContestFiles read_contest_files(const std::filesystem::path& folder);

// Returns A for 0, Z for 25, and AA for 26.
std::string label_at(std::size_t index);

}  // namespace joink::judge
