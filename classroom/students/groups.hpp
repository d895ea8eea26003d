// Decides which group of the roster each hand-in is from, if it is a group's.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "classroom/students/roster.hpp"

namespace joink::judge {

// Returns the senders' indices by the roster's name for their group. A sender that could be either
// of two groups is left out, and so are two of Moodle's that could be one group.
std::map<std::string, std::vector<std::size_t>> senders_by_group(
    const std::vector<Student>& students, const std::vector<Sender>& senders);

}  // namespace joink::judge
