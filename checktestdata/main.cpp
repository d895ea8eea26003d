// joink-checktestdata is the input validator that the judge runs, in a sandbox, for a .ctd file.
#include <sys/stat.h>
#include <unistd.h>

#include <exception>
#include <new>
#include <string>
#include <vector>

#include "checktestdata/interpreter.hpp"
#include "common/text/output.hpp"
#include "common/text/source.hpp"

namespace joink::ctd {
namespace {

constexpr int valid = 42;
constexpr int invalid = 43;
constexpr int failed = 1;

Script load_script(const std::string& path) {
  return parse_script(read_all(decode(open_source(path)).source, max_script_bytes), path);
}

int validate_standard_input(const Script& script) {
  const Source source = open_source("-");
  struct stat file = {};
  const std::size_t size = fstat(STDIN_FILENO, &file) == 0 ? file.st_size : 0;
  const auto mismatch = find_mismatch(script, read_all(source, max_input_bytes, size), source.name);
  if (mismatch) print_message(*mismatch + "\n");
  return mismatch ? invalid : valid;
}

int run(const std::vector<std::string>& arguments) {
  if (arguments.size() >= 2 && arguments[0] == "--parse") {
    load_script(arguments[1]);
    return 0;
  }
  if (arguments.empty() || arguments[0].starts_with('-')) {
    throw Error("usage: joink-checktestdata SCRIPT < INPUT, or joink-checktestdata --parse SCRIPT");
  }
  // A script takes no arguments, so any that a test has for its validators are passed over.
  return validate_standard_input(load_script(arguments[0]));
}

}  // namespace
}  // namespace joink::ctd

int main(int argc, char** argv) {
  try {
    return joink::ctd::run({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    joink::print_message("the script ran out of memory\n");
  } catch (const std::exception& error) {
    joink::print_message(error.what());
    joink::print_message("\n");
  }
  return joink::ctd::failed;
}
