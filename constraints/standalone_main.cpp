// This is an input validator that holds its input to constraints. It needs only `g++ -std=c++17`,
// and exits with 42 for a valid input and with 43 for any other.
//
//     validate CONSTRAINTS [CONDITION...] < INPUT
//     validate --parse CONSTRAINTS
//
// An exported package defines JOINK_CONSTRAINTS as their text, and then no file is named.
#include <exception>
#include <string>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/output.hpp"
#include "constraints/notation/check.hpp"
#include "constraints/notation/parse.hpp"

namespace joink::constraints {
namespace {

int run(std::vector<std::string> arguments) {
  constexpr int valid = 42;
  constexpr int invalid = 43;
#ifdef JOINK_CONSTRAINTS
  const Constraints format = parse_constraints(JOINK_CONSTRAINTS, "constraints", arguments);
#else
  const bool only_parses = !arguments.empty() && arguments.front() == "--parse";
  if (only_parses) arguments.erase(arguments.begin());
  if (arguments.empty()) throw Error("name the file of the constraints");
  const std::string text =
      read_all(decode(open_source(arguments.front())).source, most_constraints_bytes);
  const std::string name = arguments.front().substr(arguments.front().rfind('/') + 1);
  const Constraints format =
      parse_constraints(text, name, {arguments.begin() + 1, arguments.end()});
  if (only_parses) return 0;
#endif
  const std::optional<std::string> complaint = complaint_about(format, open_source("-"));
  if (complaint) print_message(*complaint + "\n");
  return complaint ? invalid : valid;
}

}  // namespace
}  // namespace joink::constraints

int main(int argc, char** argv) try {
  return joink::constraints::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  joink::print_message(error.what());
  joink::print_message("\n");
  return 2;
}
