#include "judge/grading/generation.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/grading/runs/checker.hpp"
#include "judge/grading/runs/submission_build.hpp"
#include "judge/grading/runs/submission_worker.hpp"
#include "judge/package/load.hpp"
#include "judge/package/missing_data.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/process/threads.hpp"
#include "judge/program/compile/language_of.hpp"

namespace joink::judge {
namespace {

constexpr RunLimits generation_limits{.time = Seconds(60), .output_mib = 512, .overrun = 1};

// The tests of one batch are made by one run.
using Batch = std::vector<Test*>;

class TestMaker {
 public:
  TestMaker(const Host& host, Package& package, const cli::OnProgress& on_progress)
      : host_(host), package_(package), on_progress_(on_progress) {}

  void make_inputs() {
    std::map<std::vector<std::string>, Batch> by_command;
    std::map<std::string, Program> generators;
    for (Test& test : package_.tests) {
      if (exists(package_.file(test, ".in")) || test.generator_command.empty()) continue;
      by_command[test.generator_command].push_back(&test);
      const std::string& name = test.generator_command.front();
      if (!generators.contains(name)) generators[name] = generator_for(test);
    }
    std::vector<Batch> batches;
    batches.reserve(by_command.size());
    for (auto& [command, batch] : by_command) batches.push_back(std::move(batch));
    in_parallel(batches, "generating tests", [&](const Batch& batch) {
      generate(generators.at(batch.front()->generator_command.front()), batch);
    });
  }

  void make_answers() {
    std::vector<Batch> batches;
    for (Test& test : package_.tests) {
      const bool is_needed =
          exists(package_.file(test, ".in")) && !exists(package_.file(test, ".ans"));
      if (is_needed) batches.push_back({&test});
    }
    if (batches.empty()) return;
    const Program solution = main_solution();
    std::optional<CompiledValidator> interactor;
    if (package_.interactor) {
      interactor = compile_output_validators(host_, package_).front();
    }
    in_parallel(batches, "making answers", [&](const Batch& batch) {
      Test& test = *batch.front();
      keep(test, ".ans", answer_to(test, solution, interactor));
    });
  }

 private:
  void in_parallel(const std::vector<Batch>& batches, const char* activity,
                   const std::function<void(const Batch&)>& make) const {
    if (!batches.empty() && !package_.generated_tests) {
      package_.generated_tests = std::make_shared<TemporaryFolder>();
    }
    std::atomic<std::size_t> next = 0;
    on_threads(std::min<std::size_t>(host_.settings().jobs, batches.size()),
               [&](const auto& failed) {
                 for (std::size_t i = next++; i < batches.size() && !failed; i = next++) {
                   cli::throw_if_interrupted();
                   if (on_progress_) on_progress_(i, batches.size(), activity);
                   make(batches[i]);
                 }
               });
  }

  Program generator_for(const Test& test) const {
    const std::string& name = test.generator_command.front();
    for (const Validator& program : package_.generators) {
      if (!names_program(std::filesystem::path(name).stem(), program.name) &&
          name != program.name) {
        continue;
      }
      return compile_jury_program(host_, package_.metadata, program);
    }
    fail(test, "the package has no generator named " + quote(name));
  }

  Program main_solution() const {
    const auto main = std::ranges::find(package_.solutions, "main", &TaggedSolution::tag);
    if (main == package_.solutions.end()) {
      throw InputError(package_.folder.place("problem.xml"),
                       "answers are missing, and no solution is tagged main to make them");
    }
    Sources sources = load(main->sources);
    // The user's --language is meant for the submissions.
    const Language* const own = choose_language(host_.languages(), sources).language;
    if (own != nullptr) sources.language = own->id;
    sources.role = Role::Jury;
    Build build = build_submission(host_, package_, std::move(sources));
    if (build.verdict == Verdict::Accepted) return std::move(build.program);
    throw InputError(package_.folder.place(main->path),
                     "cannot build it to make the answers: " + escape_lines(build.message));
  }

  void generate(const Program& generator, const Batch& batch) const {
    const std::vector<std::string>& command = batch.front()->generator_command;
    const std::string shown = quote(fmt::format("{}", fmt::join(command, " ")), 200);
    Worker worker(host_, generator);
    const RunResult run = worker.run(
        {.arguments = {command.begin() + 1, command.end()}, .limits = generation_limits});
    if (!run.exited_with(0)) {
      const std::string said = escape_lines(trim(run.err.tail(TestResult::max_excerpt)));
      fail(*batch.front(), fmt::format("{} failed: {}{}{}", shown, describe_termination(run),
                                       said.empty() ? "" : "\n", said));
    }
    for (Test* test : batch) {
      const std::string& file = test->generated_file;
      const std::optional<Data> input = file.empty() ? run.out : worker.left_file(file);
      if (!input) fail(*test, shown + " wrote no file " + quote(file));
      keep(*test, ".in", *input);
    }
  }

  Data answer_to(const Test& test, const Program& solution,
                 const std::optional<CompiledValidator>& interactor) const {
    const TestCase unanswered{.input = read_test_file(package_, test, ".in"),
                              .arguments = test.arguments};
    SubmissionWorker solver(host_, solution, generation_limits);
    if (!interactor) {
      Data answer;
      const TestResult result = solver.judge(unanswered, [&](const Data& output) {
        answer = output;
        return TestResult{.verdict = Verdict::Accepted};
      });
      if (is_failure(result.verdict)) {
        fail(test, "the main solution failed: " + escape(result.message));
      }
      return answer;
    }
    // The answer is what the interactor writes down while it talks with the main solution.
    Checker jury(host_, package_.metadata, *interactor);
    const Conversation talk = solver.talk(unanswered, jury.as_interactor(unanswered, {}), nullptr);
    if (!talk.ruling) {
      fail(test, "the main solution failed: " + describe_termination(talk.submission));
    }
    if (talk.ruling->accepts()) return jury.left_output();
    fail(test,
         "the interactor rejects the main solution: " + escape_lines(talk.ruling->result.message));
  }

  void keep(Test& test, const char* extension, const Data& data) const {
    const std::filesystem::path& folder = package_.generated_tests->path();
    const std::string name = std::filesystem::path(test.name).filename().string() + extension;
    write_one_file(folder, name, data);
    test.paths[extension] = folder / name;
  }

  [[noreturn]] void fail(const Test& test, const std::string& cause) const {
    throw InputError(package_.folder.place("problem.xml"),
                     "cannot make the files of " + test.name + ", since " + cause);
  }

  const Host& host_;
  Package& package_;
  const cli::OnProgress& on_progress_;
};

}  // namespace

Package load_package(const Host& host, const std::filesystem::path& folder_or_zip,
                     const cli::OnProgress& on_progress) {
  Package package = open_package(folder_or_zip);
  if (package.metadata.policies.makes_missing_tests) {
    TestMaker maker(host, package, on_progress);
    maker.make_inputs();
    maker.make_answers();
  }
  require_test_data(package);
  return package;
}

}  // namespace joink::judge
