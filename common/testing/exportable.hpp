// A small package to try joink-package export on, whose programs are lines of Python.
#pragma once

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"

namespace joink::testing {

// Marks the calling test as skipped if this optional program is not installed.
inline bool lacks(const std::string& program) {
  if (run({"sh", "-c", "command -v " + program}).status == 0) return false;
  skip(program + " is not installed");
  return true;
}

class Exportable : public Problem {
 public:
  using Problem::Problem;

  Finished command(const std::string& line) const {
    return run(split_words(line), {.folder = path()});
  }

  // Leaves FORMAT.zip.
  Finished try_export(const std::string& format, const std::string& package = "problem") const {
    return command(
        fmt::format("joink-package export {0} --format {1} --out {1}.zip", package, format));
  }

  // The export must succeed and verify. Returns its notes.
  std::string export_as(const std::string& format, const std::string& package = "problem") const {
    const Finished exported = try_export(format, package);
    const Finished verified = command("joink-judge verify " + format + ".zip");
    INFO(format << ": " << exported.err << verified.out << verified.err);
    REQUIRE(exported.status == 0);
    REQUIRE(verified.status == 0);
    return exported.err;
  }

  // Returns the files of FORMAT.zip that match the pattern, one after the other.
  std::string exported(const std::string& format, const std::string& pattern) const {
    return command("unzip -p " + format + ".zip " + pattern).out;
  }

  // Adds a submission that prints the value of `answer`, an expression of the input n.
  std::string add_submission(const std::string& name, const std::string& answer = "2 * n") const {
    return write("problem/submissions/" + name, "n = int(input())\nprint(" + answer + ")\n");
  }
};

}  // namespace joink::testing
