#include "judge/program/compile/compile_error.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_message_bytes = 16 * 1024;

// The assembler or the linker meets the limit, and their driver then reports a bug in itself.
bool made_too_large_a_file(const RunResult& run) {
  return run.err.contains("ile size limit exceeded") || run.err.contains("File too large");
}

// UTF-16 that has a byte-order mark was converted, so this is the kind that has none.
std::string encoding_note(const Recipe& recipe) {
  for (const std::string& name : recipe.compile.sources) {
    const auto file = recipe.program.files.find(name);
    if (file == recipe.program.files.end()) continue;
    const std::string& bytes = file->second.bytes;
    if (std::cmp_greater(4 * std::ranges::count(bytes, '\0'), bytes.size())) {
      return quote(name, 200) + " is full of zero bytes, as UTF-16 is; save it as UTF-8";
    }
  }
  return "";
}

}  // namespace

std::string describe_compile_error(const Recipe& recipe, const RunResult& run) {
  if (made_too_large_a_file(run)) {
    return fmt::format(
        "the compiled program passed the size limit of {} MiB; a global array with an initialiser, "
        "such as '= {{1}}', is stored whole in the program, so fill it at run time",
        run.limits.output_mib);
  }
  if (std::string note = encoding_note(recipe); !note.empty()) return note;
  const std::string both = run.out.head(max_message_bytes) + run.err.head(max_message_bytes);
  std::string said(trim(both.substr(0, max_message_bytes)));
  if (run.exited_with(run.termination.exit_status) && !said.empty()) return said;
  return "the compiler failed: " + describe_termination(run) + (said.empty() ? "" : "\n") + said;
}

}  // namespace joink::judge
