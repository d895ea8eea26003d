#include "search/problem/options.hpp"

#include "common/cli/arguments.hpp"

namespace joink::search {

void ProblemOptions::refuse_group(const std::vector<std::string>& known) const {
  cli::Arguments{.options = {{"group", {group.value_or("")}}}}.expected("group",
                                                                        list_choices(known));
}

}  // namespace joink::search
