#include "judge/jury/jury_program.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/grading/runs/validators.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/compile/language_of.hpp"

namespace joink::judge {
namespace {

// BAPCtools runs Python with PyPy, whose sets have another order, and we promise its tests. But
// PyPy starts too slowly for a search, and a user who has chosen an interpreter keeps it.
bool suits_pypy(const Host& host, const Sources& sources) {
  const Language* const language = language_of(host, sources);
  return sources.language.empty() && language != nullptr && language->id == "python3" &&
         !language->has_users_tool && !host.settings().quick_start;
}

bool is_built(const std::shared_future<Build>& build) {
  return build.get().verdict == Verdict::Accepted;
}

// BAPCtools' validators generate an input, and read none, if they are started from such a folder.
void start_from_generators_folder(Program& program) {
  if (program.files.contains("generators")) return;
  for (const auto& [name, file] : FileSet(program.files)) {
    program.files["generators/" + name] = file;
  }
  for (std::string& word : program.command.words) {
    word = replace_all(word, "{folder}", "{folder}/generators");
  }
}

}  // namespace

JuryProgram::JuryProgram(const LazyHost& host, const Package& package, Kind kind, std::string name,
                         Location where, Sources sources)
    : name_(std::move(name)), where_(std::move(where)), sources_(std::move(sources)) {
  sources_.role = Role::Jury;
  sources_ = load(std::move(sources_));
  digest_ =
      digest_of(digest_of(sources_.entry, sources_.files) + sources_.language, package.included);
  // BAPCtools gives this extension to a script that must not run with PyPy.
  if (sources_.entry.ends_with(".cpy")) sources_.language = "python3";
  const auto build = [host, &package, kind](Sources chosen, bool with_pypy) {
    if (with_pypy && !suits_pypy(host(), chosen)) return Build{Verdict::Skipped};
    if (with_pypy) chosen.language = "pypy3";
    if (kind == Kind::Solution) return build_submission(host(), package, std::move(chosen));
    Build generator = build_jury_program(host(), package.metadata, std::move(chosen));
    start_from_generators_folder(generator.program);
    return generator;
  };
  with_pypy_ = std::async(std::launch::deferred, build, sources_, true);
  as_usual_ = std::async(std::launch::deferred, build, sources_, false);
}

std::optional<std::string> JuryProgram::build_failure() const {
  if (is_built(with_pypy_) || is_built(as_usual_)) return std::nullopt;
  return escape_lines(trim(as_usual_.get().message));
}

std::vector<std::string> JuryProgram::host_files() const {
  std::vector<std::string> files = with_pypy_.get().program.host_files;
  std::ranges::copy(as_usual_.get().program.host_files, std::back_inserter(files));
  return files;
}

std::optional<JuryFault> JuryProgram::use(
    const std::function<std::optional<JuryFault>(const Program&)>& run) const {
  if (const auto failure = build_failure()) {
    throw InputError(where_, "cannot build this program: " + *failure);
  }
  if (is_built(with_pypy_)) {
    std::optional<JuryFault> fault = run(with_pypy_.get().program);
    const bool has_crashed = fault && (fault->result.verdict == Verdict::RunTimeError ||
                                       fault->result.verdict == Verdict::MemoryLimit);
    if (!has_crashed || !is_built(as_usual_)) return fault;
  }
  return run(as_usual_.get().program);
}

}  // namespace joink::judge
