// The UNIQUE test: arrays have the same indices, and no two indices give the same tuple of values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checktestdata/variable.hpp"

namespace joink::ctd {

struct Column {
  std::string name;
  const Variable* variable;
};

// Says why the test fails, if it does. There is at least one column.
std::optional<std::string> why_not_unique(const std::vector<Column>& columns);

}  // namespace joink::ctd
