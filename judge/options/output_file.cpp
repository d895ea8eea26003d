#include "judge/options/output_file.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "judge/options/find_submissions.hpp"

namespace joink::judge {
namespace fs = std::filesystem;

void check_output_file(const Host& host, const cli::Arguments& arguments,
                       const std::string& option) {
  const std::optional<std::string> path = arguments.text(option);
  if (!path || path == "-") return;
  require_writable(*path);
  if (!fs::is_regular_file(*path)) return;
  const auto is_it = [&](const std::string& operand) {
    std::error_code missing;
    return fs::equivalent(operand, *path, missing);
  };
  if (is_submission(host, *path) || std::ranges::any_of(arguments.operands, is_it) ||
      path->ends_with(".yaml")) {
    throw cli::UsageError("--" + option +
                          " takes the file to write, and would replace the source " +
                          quote(*path, 200));
  }
}

}  // namespace joink::judge
