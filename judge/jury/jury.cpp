#include "judge/jury/jury.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>
#include <ranges>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/grading/judging/output_validator.hpp"
#include "judge/package/icpc/programs.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/sandbox/host_faults.hpp"

namespace joink::judge {
namespace {

constexpr std::int64_t least_wide_memory_mib = 4096;
constexpr std::size_t most_generator_sandboxes = 8;

RunLimits wide_limits(const Metadata& metadata) {
  return {.time = std::max(metadata.generator_time, metadata.limits.time),
          .memory_mib = std::max(least_wide_memory_mib, metadata.limits.memory_mib),
          .output_mib = max_output_mib,
          .overrun = 1};
}

// This goes by the files' names, so that a build with nothing to do needs no host.
auto rank_as_model(const ExampleSubmission* example) {
  const std::array<std::string_view, 4> preferred = {".cpp", ".cc", ".c", ".py"};
  const auto* const extension = std::ranges::find_if(preferred, [&](std::string_view one) {
    return std::ranges::any_of(example->submission.sources.files,
                               [&](const auto& file) { return file.first.ends_with(one); });
  });
  return std::pair(std::ranges::none_of(example->expectations, &Expectation::is_model),
                   extension - preferred.begin());
}

// Below the jury, a validator that fails or cannot start is an Error.
std::optional<JuryFault> fault_in(const std::function<void()>& work) try {
  work();
  return std::nullopt;
} catch (const HostFault&) {
  throw;
} catch (const Error& error) {
  return JuryFault{error.what(), {.verdict = Verdict::JudgeError, .message = error.what()}};
}

OrFault<TestResult> with_checkers_fault(const std::function<TestResult()>& work) {
  TestResult result;
  if (const auto fault = fault_in([&] { result = work(); })) return {fault->result, fault};
  return {std::move(result)};
}

}  // namespace

// Holds the sandboxes of one call. There are as many benches as there have been calls at once.
class Jury::Bench {
 public:
  explicit Bench(const Jury& jury) : jury_(jury), host_(jury.host_()) {}

  Worker& validator(const Program& program) {
    return validators_.try_emplace(&program, host_, program).first->second;
  }

  Worker& generator(const Program& program) {
    if (generators_.size() == most_generator_sandboxes && !generators_.contains(&program)) {
      generators_.clear();
    }
    return generators_.try_emplace(&program, host_, program).first->second;
  }

  SubmissionWorker& solver(const Program& program, const RunLimits& limits) {
    SubmissionWorker& worker = solvers_.try_emplace(&program, host_, program, limits).first->second;
    worker.set_limits(limits);
    return worker;
  }

  OutputValidator& outputs() {
    if (!outputs_) outputs_.emplace(host_, jury_.package_.metadata, jury_.output_validators());
    return *outputs_;
  }

 private:
  const Jury& jury_;
  const Host& host_;
  std::map<const Program*, Worker> validators_;
  std::map<const Program*, Worker> generators_;
  std::map<const Program*, SubmissionWorker> solvers_;
  std::optional<OutputValidator> outputs_;
};

Jury::Jury(LazyHost host, const Package& package)
    : host_(std::move(host)), package_(package), wide_limits_(wide_limits(package.metadata)) {
  examples_ = std::async(std::launch::deferred, [this] {
    Warnings for_verify;
    return find_examples(package_, for_verify);
  });
  input_validators_ = std::async(std::launch::deferred, [this] {
    return compile_input_validators(host_(), package_.metadata, package_.input_validators);
  });
  answer_validators_ = std::async(std::launch::deferred, [this] {
    Warnings warnings;
    InputValidators validators = compile_input_validators(
        host_(), package_.metadata, validators_in(package_, "answer_validators", warnings));
    validators.warnings.insert(validators.warnings.begin(), warnings.begin(), warnings.end());
    return validators;
  });
  output_validators_ = std::async(std::launch::deferred,
                                  [this] { return compile_output_validators(host_(), package_); });
}

Jury::Jury(const Host& host, const Package& package)
    : Jury([&host]() -> const Host& { return host; }, package) {}

Jury::~Jury() = default;

const JuryProgram& Jury::generator(const std::string& name, const Location& where,
                                   const Sources& sources) const {
  return enrol(JuryProgram::Kind::Generator, name, where, sources);
}

const JuryProgram& Jury::solution(const std::string& name, const Location& where,
                                  const Sources& sources) const {
  return enrol(JuryProgram::Kind::Solution, name, where, sources);
}

const JuryProgram* Jury::solution_at(const std::string& path) const {
  const Location where = package_.folder.place(path);
  for (const ExampleSubmission& example : examples_.get()) {
    if (example.path != path) continue;
    return &solution(example.submission.name, where, example.submission.sources);
  }
  if (!exists(package_.folder.path(path))) return nullptr;
  return &solution(path, where, package_.program(path));
}

Solutions Jury::accepted() const {
  std::vector<const ExampleSubmission*> examples;
  for (const ExampleSubmission& example : examples_.get()) {
    if (example.is_accepted) examples.push_back(&example);
  }
  std::ranges::stable_sort(examples, {}, rank_as_model);
  Solutions solutions;
  std::ranges::transform(examples, std::back_inserter(solutions),
                         [&](const auto* example) { return solution_at(example->path); });
  return solutions;
}

bool Jury::has_named_model() const {
  return std::ranges::any_of(examples_.get(), [](const ExampleSubmission& example) {
    return example.is_accepted && std::ranges::any_of(example.expectations, &Expectation::is_model);
  });
}

const JuryProgram* Jury::choose_model(const Solutions& candidates, const Samples& samples,
                                      Warnings& warnings, const Limits& limits) const {
  if (candidates.size() < 2) return candidates.empty() ? nullptr : candidates.front();
  const auto flaw_of = [&](const JuryProgram& candidate) -> std::optional<std::string> {
    if (candidate.build_failure()) return "cannot be built here";
    for (const auto& [name, sample] : samples) {
      if (try_solution(candidate, sample, limits)) return "fails " + escape(name);
    }
    return std::nullopt;
  };
  Warnings flaws;
  for (const JuryProgram* candidate : candidates) {
    if (const auto flaw = flaw_of(*candidate)) {
      flaws.push_back(escape(candidate->name()) + " " + *flaw);
      continue;
    }
    for (const std::string& flaw : flaws) {
      warnings.push_back(flaw + ", so the answers come from " + escape(candidate->name()));
    }
    return candidate;
  }
  const auto built = std::ranges::find_if(
      candidates, [](const JuryProgram* one) { return !one->build_failure(); });
  return built != candidates.end() ? *built : candidates.front();
}

OrFault<Generated> Jury::generate(const JuryProgram& generator,
                                  const std::vector<std::string>& arguments,
                                  const std::vector<std::string>& wanted_files,
                                  const Limits& limits, bool may_run_warm) const {
  Generated generated{.command = shown_command(generator.name(), arguments)};
  const std::shared_ptr<Bench> bench = borrow_bench();
  auto fault = generator.use([&](const Program& program) -> std::optional<JuryFault> {
    Worker& worker = bench->generator(program);
    const RunResult run = worker.run({.arguments = arguments,
                                      .limits = limits.value_or(wide_limits_),
                                      .may_run_warm = may_run_warm});
    if (!run.exited_with(0)) return fault_of(generated.command, run);
    generated.printed = run.out;
    generated.time = run.termination.usage.cpu;
    for (const std::string& name : wanted_files) {
      if (auto file = worker.left_file(name)) generated.files[name] = std::move(*file);
    }
    return std::nullopt;
  });
  return {std::move(generated), std::move(fault)};
}

OrFault<Validation> Jury::validate(const TestCase& test, Seconds time_limit) const {
  return ask(input_validators(), test, time_limit);
}

// An answer validator reads the answer, and its first argument names a file with the input.
OrFault<Validation> Jury::validate_answer(const TestCase& test) const {
  const auto arguments = std::make_shared<TestArguments>();
  arguments->input_validators = test.arguments->answer_validators;
  arguments->input_validators.try_emplace("");
  for (auto& [name, words] : arguments->input_validators) {
    words.insert(words.begin(), "testcase.in");
  }
  return ask(answer_validators(),
             {.input = test.answer, .arguments = arguments, .files = {{"testcase.in", test.input}}},
             default_validator_limits.time);
}

OrFault<Data> Jury::answer(const JuryProgram& solution, const TestCase& test,
                           const Limits& limits) const {
  Data answer;
  auto fault = run_solution(solution, limits, [&](Bench& bench, SubmissionWorker& solver) {
    if (package_.interactor) return bench.outputs().take_down(solver, test, answer);
    if (!package_.metadata.has_one_output()) return bench.outputs().judge(solver, test);
    return solver.judge(test, [&](const Data& output) {
      answer = output;
      return TestResult{.verdict = Verdict::Accepted};
    });
  });
  return {std::move(answer), std::move(fault)};
}

OrFault<std::string> Jury::dialogue(const JuryProgram& solution, const TestCase& test) const {
  std::string text;
  auto fault = run_solution(solution, {}, [&](Bench& bench, SubmissionWorker& solver) {
    Transcript transcript(max_test_file_bytes);
    TestResult result = bench.outputs().judge_aloud(solver, test, transcript);
    text = transcript.text();
    return result;
  });
  return {std::move(text), std::move(fault)};
}

std::optional<JuryFault> Jury::try_solution(const JuryProgram& solution, const TestCase& test,
                                            const Limits& limits) const {
  return run_solution(solution, limits, [&](Bench& bench, SubmissionWorker& solver) {
    return bench.outputs().judge(solver, test);
  });
}

OrFault<TestResult> Jury::check(const TestCase& test, const Data& output,
                                const TestScoring& scoring) const {
  const std::shared_ptr<Bench> bench = borrow_bench();
  OutputValidator& outputs = bench->outputs();
  return with_checkers_fault([&] { return outputs.check(test, output, scoring); });
}

OrFault<TestResult> Jury::judge(SubmissionWorker& submission, const TestCase& test) const {
  const std::shared_ptr<Bench> bench = borrow_bench();
  OutputValidator& outputs = bench->outputs();
  return with_checkers_fault([&] { return outputs.judge(submission, test); });
}

// The bench comes back when the pointer goes.
std::shared_ptr<Jury::Bench> Jury::borrow_bench() const {
  const std::scoped_lock lock(mutex_);
  if (idle_benches_.empty()) idle_benches_.push_back(std::make_unique<Bench>(*this));
  Bench* const bench = idle_benches_.back().release();
  idle_benches_.pop_back();
  return {bench, [this](Bench* borrowed) {
            const std::scoped_lock relock(mutex_);
            idle_benches_.emplace_back(borrowed);
          }};
}

const JuryProgram& Jury::enrol(JuryProgram::Kind kind, const std::string& name,
                               const Location& where, const Sources& sources) const {
  const std::scoped_lock lock(mutex_);
  return programs_.try_emplace({kind, name}, host_, package_, kind, name, where, sources)
      .first->second;
}

OrFault<Validation> Jury::ask(const InputValidators& validators, const TestCase& test,
                              Seconds time_limit) const {
  const std::shared_ptr<Bench> bench = borrow_bench();
  for (const CompiledValidator& validator : validators.compiled) {
    std::optional<std::string> objection;
    const std::optional<JuryFault> fault = fault_in([&] {
      objection = objection_of(validator, bench->validator(validator.program), test, time_limit);
    });
    if (fault) return {{Validity::Unknown, fault->message}, fault};
    if (objection) return {{Validity::Invalid, *objection}};
  }
  if (validators.can_accept()) return {{Validity::Valid}};
  if (validators.missing.empty()) return {{Validity::Unknown, "there is no validator"}};
  return {{Validity::Unknown, validators.missing.front() + " cannot run here"}};
}

std::optional<JuryFault> Jury::run_solution(const JuryProgram& solution, const Limits& limits,
                                            const Attempt& attempt) const {
  const std::shared_ptr<Bench> bench = borrow_bench();
  return solution.use([&](const Program& program) -> std::optional<JuryFault> {
    SubmissionWorker& solver = bench->solver(program, limits.value_or(wide_limits_));
    auto [result, fault] = with_checkers_fault([&] { return attempt(*bench, solver); });
    if (fault || result.verdict == Verdict::Accepted) return std::move(fault);
    return fault_of(escape(solution.name()), std::move(result));
  });
}

std::string shown_command(std::string generator, const std::vector<std::string>& arguments) {
  for (const std::string& word : arguments) generator += " " + shell_word(word);
  return quote(generator, 300);
}

Samples answered_samples(const Package& package) {
  Samples samples;
  for (const Test& test : package.tests) {
    if (test.is_sample() && exists(package.file(test, ".in")) &&
        exists(package.file(test, ".ans"))) {
      samples[test.name] = load_test_case(package, test);
    }
  }
  return samples;
}

}  // namespace joink::judge
