#include "packager/build/workbench.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/runs/checker.hpp"
#include "judge/grading/runs/submission_worker.hpp"

namespace joink::packager {
namespace {

constexpr std::size_t most_sandboxes = 4;
constexpr std::size_t shown_error_bytes = 2000;

[[noreturn]] void fail_run(const std::string& who, const judge::RunResult& run) {
  const std::string said = escape_lines(trim(run.err.tail(shown_error_bytes)));
  const std::string message = fmt::format(
      "{} failed: {}{}{}", who, judge::describe_termination(run), said.empty() ? "" : "\n", said);
  if (run.was_stopped_for_time()) throw TooSlow(message);
  throw TestFault(message);
}

judge::DataFiles files_of_generator(const judge::Worker& worker, const judge::RunResult& run) {
  judge::DataFiles files;
  for (const std::string& extension : recipe::test_extensions()) {
    if (const auto file = worker.left_file(recipe::generated_test_name + extension)) {
      files[extension] = *file;
    }
  }
  if (run.out.size() > 0) files.emplace(".in", run.out);
  return files;
}

std::string marked_lines(char mark, const judge::Data& data) {
  std::string text;
  for (const std::string& line : split_lines(data.bytes())) text += mark + line + "\n";
  return text;
}

}  // namespace

std::string shown_command(const recipe::GeneratorCommand& command, std::uint32_t seed) {
  std::string text = command.program.path;
  for (const std::string& word : command.arguments_for(seed, recipe::generated_test_name)) {
    text += " " + shell_word(word);
  }
  return quote(text, 300);
}

Generated Workbench::generate(const judge::Program& generator, const recipe::TestRule& rule) {
  judge::Worker& worker = worker_for(generator);
  for (std::uint32_t tries = 1;; ++tries) {
    const std::uint32_t seed = (rule.seed + tries - 1) % recipe::seed_count;
    const judge::RunResult run =
        worker.run({.arguments = rule.command->arguments_for(seed, recipe::generated_test_name),
                    .limits = package_.metadata.limits});
    Generated generated{files_of_generator(worker, run), run.termination.usage.cpu};
    if (run.exited_with(0) && generated.files.contains(".in")) return generated;
    if (tries < rule.settings.retries && !run.was_stopped_for_time()) continue;
    const std::string who = (tries > 1 ? fmt::format("in the last of {} tries, ", tries) : "") +
                            shown_command(*rule.command, seed);
    if (!run.exited_with(0)) fail_run(who, run);
    throw TestFault(who + " printed nothing, and wrote no file testcase.in");
  }
}

std::optional<std::string> Workbench::objection(const judge::TestCase& test) {
  if (!validators_) {
    validators_.emplace(context_.host(), toolbox_.input_validators().compiled.get());
  }
  try {
    return validators_->objection(test.input, *test.arguments, test.files);
  } catch (const judge::HostFault&) {
    throw;
  } catch (const Error& fault) {
    throw TestFault(fault.what());
  }
}

judge::Data Workbench::answer(const judge::Program& solution, const std::string& name,
                              const judge::TestCase& test) {
  const judge::RunResult run =
      worker_for(solution).run({.arguments = test.arguments->submission,
                                .input = judge::with_line_feeds(test.input),
                                .data_files = test.files,
                                .starts_among_files = !test.files.empty(),
                                .limits = package_.metadata.limits});
  if (!run.exited_with(0)) fail_run(escape(name), run);
  return run.out;
}

std::string Workbench::interaction(const judge::Program& solution, const std::string& name,
                                   judge::TestCase test) {
  const judge::Metadata& metadata = package_.metadata;
  judge::Checker jury(context_.host(), metadata,
                      toolbox_.output_validators().compiled.get().front());
  judge::SubmissionWorker solver(context_.host(), solution, metadata.limits);
  std::string text;
  judge::Ruling ruling;
  for (int pass = 1;; ++pass) {
    if (metadata.interactive) {
      judge::Transcript transcript;
      const judge::Conversation talk =
          solver.talk(test, jury.as_interactor(test, ruling.feedback), &transcript);
      if (talk.deadlocked) {
        throw TestFault(escape(name) + " and the interactor wait for each other");
      }
      if (!talk.ruling) fail_run(escape(name), talk.submission);
      ruling = *talk.ruling;
      text += transcript.text();
    } else {
      const judge::Data output = answer(solution, name, test);
      ruling = jury.check(test, output, ruling.feedback);
      text += marked_lines('<', test.input) + marked_lines('>', output);
    }
    if (!ruling.accepts()) {
      throw TestFault(fmt::format("the output validator rejects {}: {}", escape(name),
                                  escape_lines(ruling.result.message)));
    }
    if (!ruling.next_input || pass == metadata.passes) return text;
    test.input = *ruling.next_input;
    text += "---\n";
  }
}

judge::Worker& Workbench::worker_for(const judge::Program& program) {
  if (workers_.size() == most_sandboxes && !workers_.contains(&program)) workers_.clear();
  return workers_.try_emplace(&program, context_.host(), program).first->second;
}

}  // namespace joink::packager
