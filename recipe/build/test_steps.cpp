#include "recipe/build/test_steps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::recipe {
namespace {

std::string digest_of_sources(const std::vector<judge::Validator>& validators) {
  judge::Digest digest;
  for (const judge::Validator& validator : validators) {
    const judge::Sources& sources = validator.sources;
    digest.add(std::pair(validator.name, judge::digest_of(sources.entry, sources.files)));
  }
  return digest.finish();
}

std::string generation_step(const PlannedTest& test) {
  const TestRule& rule = test.rule;
  return judge::digest_of("generate", test.generator->digest(), rule.settings.retries,
                          rule.command->arguments_for(rule.seed, generated_test_name));
}

std::string variation_step(const PlannedTest& test) {
  return judge::digest_of("varies", generation_step(test));
}

// This is a digest of all that any program gets when it is run on the test.
std::string facts_of(const std::string& input_hash, const judge::TestCase& test) {
  return judge::digest_of(input_hash, test.arguments->submission, test.files);
}

std::string step_of_answer(const judge::JuryProgram& solution, const std::string& facts) {
  return judge::digest_of("answer", solution.digest(), facts);
}

std::string step_of_giving_way(const judge::JuryProgram& solution) {
  return judge::digest_of("gave way", solution.digest());
}

StepPrograms programs_of(const judge::JuryProgram& program) {
  return {program.digest(), [&program] { return program.host_files(); }};
}

std::vector<std::string> host_files_of(const judge::CompiledValidators& validators,
                                       std::vector<std::string> others = {}) {
  for (const judge::CompiledValidator& validator : validators) {
    std::ranges::copy(validator.program.host_files, std::back_inserter(others));
  }
  return others;
}

// Only the input validators see a test's files exactly as they are stored.
judge::TestCase as_judged(judge::TestCase test) {
  test.input = judge::with_line_feeds(test.input);
  test.answer = judge::with_line_feeds(test.answer);
  return test;
}

template <class Value>
Value value_for_test(judge::OrFault<Value> outcome) {
  if (!outcome.fault) return std::move(outcome.value);
  if (outcome.fault->is_timeout()) throw TooSlow(outcome.fault->message);
  throw TestFault(outcome.fault->message);
}

// The keys are extensions.
judge::DataFiles files_of(const judge::Generated& generated) {
  judge::DataFiles files;
  for (const auto& [name, data] : generated.files) files[name.substr(name.find('.'))] = data;
  if (generated.printed.size() > 0) files.emplace(".in", generated.printed);
  return files;
}

// BAPCtools keeps the inputs that its fuzzer has found in fuzz/.
bool needs_answer(const std::string& name) { return is_judged(name) || name.starts_with("fuzz/"); }

// A sample of a problem without one output may say for itself what the statement shows.
bool needs_interaction(const PlannedTest& test) {
  return test.may_need_solution &&
         std::ranges::none_of(std::array{".interaction", ".out", ".in.statement", ".ans.statement"},
                              [&](const std::string& extension) {
                                return test.find(extension) != nullptr ||
                                       test.rule.links.contains(extension);
                              });
}

}  // namespace

std::string shown_command(const TestRule& rule) {
  return judge::shown_command(rule.command->program.path,
                              rule.command->arguments_for(rule.seed, generated_test_name));
}

std::string answer_step(const judge::JuryProgram& solution, const judge::TestCase& test) {
  return step_of_answer(solution, facts_of(judge::hash(test.input), test));
}

TestSteps::TestSteps(const judge::Jury& jury, const std::vector<PlannedTest>& tests,
                     ContentStore& store)
    : jury_(jury),
      package_(jury.package()),
      tests_(tests),
      store_(store),
      input_validators_digest_(digest_of_sources(package_.input_validators)),
      output_validators_digest_(digest_of_sources(package_.output_validators)),
      model_(std::async(std::launch::deferred, &TestSteps::choose_model, this)) {}

std::vector<std::function<void()>> TestSteps::compilations() const {
  std::vector<std::function<void()>> tasks = {[this] { jury_.input_validators(); }};
  std::set<const judge::JuryProgram*> seen = {nullptr};
  const auto add = [&](const judge::JuryProgram* program) {
    if (seen.insert(program).second) tasks.emplace_back([program] { program->build_failure(); });
  };
  for (const PlannedTest& test : tests_) add(test.generator);
  const auto planned = std::ranges::find_if(tests_, &PlannedTest::may_need_solution);
  if (planned == tests_.end()) return tasks;
  if (const std::optional<std::string>& named = planned->rule.settings.solution) {
    if (!named->empty()) add(jury_.solution_at(*named));
  } else if (const judge::Solutions accepted = jury_.accepted(); !accepted.empty()) {
    add(accepted.front());
  }
  return tasks;
}

bool TestSteps::needs_generating(const PlannedTest& test) {
  return test.generator != nullptr &&
         !store_.recall(generation_step(test), programs_of(*test.generator));
}

bool TestSteps::varies(const PlannedTest& test) {
  return test.generator != nullptr && store_.recall(variation_step(test));
}

void TestSteps::make_input(PlannedTest& test) {
  if (test.original != nullptr) return;
  if (test.generator != nullptr) test.files = generate(test);
  if (!test.rule.copy.empty()) copy_files(test);
  for (const auto& [extension, text] : test.rule.texts) {
    test.files[extension] = store_.keep(judge::Data(text));
  }
  const bool is_only_shown =
      test.rule.name.starts_with("sample/") &&
      (test.find(".in.statement") != nullptr || test.find(".interaction") != nullptr);
  if (test.find(".in") != nullptr || is_only_shown) return;
  throw TestFault("it has no input; give it a command, or the key 'in' or 'copy'");
}

Contents TestSteps::validate_and_answer(const PlannedTest& test) {
  if (test.find(".in") == nullptr || !needs_answer(test.rule.name)) return {};
  const Case one = case_of(test);
  validate(test.rule, one);
  if (test.original != nullptr) return {};
  if (!package_.metadata.has_one_output()) {
    return with_empty_answer(test, record_interaction(test, one));
  }
  if (test.find(".ans") != nullptr) return {};
  Contents made = answer(test.rule, one);
  check_shown_output(test, one, made.at(".ans"));
  return made;
}

std::optional<Contents> TestSteps::recall_answer(const PlannedTest& test) {
  if (test.find(".in") == nullptr || !needs_answer(test.rule.name) || test.original != nullptr) {
    return Contents();
  }
  const bool has_one_output = package_.metadata.has_one_output();
  if (has_one_output ? test.find(".ans") != nullptr : !needs_interaction(test)) {
    return with_empty_answer(test, {});
  }
  const Case one = case_of(test);
  const judge::Solutions solutions = possible_solutions(test.rule);
  for (const judge::JuryProgram* solution : solutions) {
    const std::optional<Contents> known =
        store_.recall(has_one_output ? step_of_answer(*solution, one.facts)
                                     : interaction_step(*solution, test, one));
    if (known) return with_empty_answer(test, *known);
  }
  if (!solutions.empty()) return std::nullopt;
  // A package may be handed out without its solutions, and then keeps the answers that it has.
  Contents kept;
  const std::string extension = has_one_output ? ".ans" : ".interaction";
  const std::filesystem::path file = package_.folder.path("data/" + test.rule.name + extension);
  if (is_regular_file(file)) kept[extension] = Content::of_file(file);
  return with_empty_answer(test, kept);
}

judge::Warnings TestSteps::warnings() const {
  judge::Warnings all =
      has_asked_validators_ ? jury_.input_validators().warnings : judge::Warnings();
  std::ranges::copy(warnings_of_model_, std::back_inserter(all));
  return all;
}

TestSteps::Case TestSteps::case_of(const PlannedTest& test) const {
  const Content* const input = test.find(".in");
  const Content* const answer = test.find(".ans");
  const judge::TestCase files{
      .input = input->data(),
      .answer = answer != nullptr ? answer->data() : judge::Data(),
      .arguments = std::make_shared<judge::TestArguments>(arguments_of(package_, test)),
      .files = judge::read_extra_files(package_, {.name = test.rule.name})};
  Case one{files, facts_of(input->hash, files), {input}};
  if (answer != nullptr) one.contents.push_back(answer);
  return one;
}

// The choice is a step too, so that a build with nothing to do runs no sample. A solution that gave
// way is tried again by every build, since the host may have been the cause.
const judge::JuryProgram* TestSteps::choose_model() {
  const judge::Solutions candidates = jury_.accepted();
  if (candidates.size() < 2) return candidates.empty() ? nullptr : candidates.front();
  judge::Samples samples;
  std::string key = judge::digest_of("model", output_validators_digest_);
  for (const PlannedTest& test : tests_) {
    const bool is_answered = test.find(".in") != nullptr && test.find(".ans") != nullptr;
    if (!is_answered || !test.rule.name.starts_with("sample/")) continue;
    const auto [files, facts, contents] = case_of(test);
    key = judge::digest_of(key, facts, files.answer,
                           judge::output_validator_arguments(package_.metadata, *files.arguments));
    samples[test.rule.name] = as_judged(files);
  }
  for (const judge::JuryProgram* one : candidates) key = judge::digest_of(key, one->digest());
  const judge::JuryProgram* const first = candidates.front();
  const std::string step = judge::digest_of(key, first->name());
  if (store_.recall(step)) return first;
  const judge::JuryProgram* const model =
      jury_.choose_model(candidates, samples, warnings_of_model_);
  store_.remember(model == first ? step : step_of_giving_way(*first), {});
  return model;
}

judge::Solutions TestSteps::possible_solutions(const TestRule& rule) {
  if (rule.settings.solution) {
    const judge::JuryProgram* const named = solution_of(rule);
    return named != nullptr ? judge::Solutions{named} : judge::Solutions();
  }
  judge::Solutions accepted = jury_.accepted();
  if (jury_.has_named_model() && !store_.recall(step_of_giving_way(*accepted.front()))) {
    accepted.resize(1);
  }
  return accepted;
}

// Returns null if there is none.
const judge::JuryProgram* TestSteps::solution_of(const TestRule& rule) const {
  const std::optional<std::string>& named = rule.settings.solution;
  if (!named) return model_.get();
  if (named->empty()) return nullptr;
  if (const judge::JuryProgram* solution = jury_.solution_at(*named)) return solution;
  throw InputError(package_.folder.place(*named),
                   "there is no such solution, though generators.yaml names it");
}

// Tries the rule's seed, and then as many of the next ones as `retries` allows.
judge::OrFault<judge::Generated> TestSteps::run_generator(const PlannedTest& test) const {
  const TestRule& rule = test.rule;
  std::vector<std::string> wanted = test_extensions();
  for (std::string& name : wanted) name.insert(0, generated_test_name);
  for (std::uint32_t tries = 1;; ++tries) {
    const std::uint32_t seed = (rule.seed + tries - 1) % seed_count;
    auto run = jury_.generate(*test.generator,
                              rule.command->arguments_for(seed, generated_test_name), wanted);
    if (!run.fault && !files_of(run.value).contains(".in")) {
      run.fault = {run.value.command + " printed nothing, and wrote no file testcase.in"};
    }
    if (!run.fault) return run;
    if (tries < rule.settings.retries && !run.fault->is_timeout()) continue;
    if (tries > 1) run.fault->message.insert(0, fmt::format("in the last of {} tries, ", tries));
    return run;
  }
}

Contents TestSteps::generate(const PlannedTest& test) {
  return store_.take(generation_step(test), programs_of(*test.generator), [&] {
    const judge::Generated first = value_for_test(run_generator(test));
    if (!second_runs_.wants(*test.rule.command, first.time)) return files_of(first);
    // To fail only on the second run is one more way to differ.
    const auto [second, fault] = run_generator(test);
    if (fault || files_of(second) != files_of(first)) store_.remember(variation_step(test), {});
    return files_of(first);
  });
}

// A step is kept only if its programs saw the very bytes that its key stands for.
Contents TestSteps::take(const std::string& step, const StepPrograms& programs, const Case& one,
                         const std::function<judge::DataFiles(const judge::TestCase&)>& run) {
  return store_.take(step, programs, [&] {
    judge::DataFiles files = run(one.files);
    for (const Content* content : one.contents) content->require_unchanged();
    return files;
  });
}

// Where some validators cannot run, the step names them, so that it is taken again once they can.
void TestSteps::validate(const TestRule& rule, const Case& one) {
  const auto step_without = [&](const std::vector<std::string>& missing) {
    return judge::digest_of("validate", input_validators_digest_, one.facts,
                            one.files.arguments->input_validators, missing);
  };
  const StepPrograms validators{input_validators_digest_,
                                [&] { return host_files_of(jury_.input_validators().compiled); }};
  if (package_.input_validators.empty() || store_.recall(step_without({}), validators)) return;
  const std::string step = step_without(jury_.input_validators().missing);
  has_asked_validators_ = true;
  take(step, validators, one, [&](const judge::TestCase& files) {
    const auto [validity, reason] = value_for_test(jury_.validate(files));
    if (validity != judge::Validity::Invalid) return judge::DataFiles();
    const std::string input = rule.command ? "the input from " + shown_command(rule) : "its input";
    throw TestFault(input + " is not valid, since " + escape_lines(reason));
  });
}

Contents TestSteps::answer(const TestRule& rule, const Case& one) {
  const judge::JuryProgram* const solution = solution_of(rule);
  if (solution == nullptr) {
    throw InputError(
        rule.where,
        rule.settings.solution
            ? "this test has no answer, and 'solution' is left empty for it"
            : "this test has no answer, and submissions/accepted has no solution to make one");
  }
  return take(step_of_answer(*solution, one.facts), programs_of(*solution), one,
              [&](const judge::TestCase& files) -> judge::DataFiles {
                return {{".ans", value_for_test(jury_.answer(*solution, as_judged(files)))}};
              });
}

// An .out file is the setter's word on what is right, and a solution that contradicts it may be the
// one that is wrong.
void TestSteps::check_shown_output(const PlannedTest& test, Case one, const Content& answer) {
  const Content* const output = test.find(".out");
  if (output == nullptr) return;
  one.files.answer = answer.data();
  one.contents.insert(one.contents.end(), {&answer, output});
  const std::string step =
      judge::digest_of("check", output_validators_digest_, one.facts, answer.hash, output->hash,
                       judge::output_validator_arguments(package_.metadata, *one.files.arguments));
  const StepPrograms validators{output_validators_digest_,
                                [&] { return host_files_of(jury_.output_validators()); }};
  take(step, validators, one, [&](const judge::TestCase& files) {
    const judge::TestResult result =
        value_for_test(jury_.check(as_judged(files), judge::with_line_feeds(output->data())));
    if (result.verdict == judge::Verdict::Accepted) return judge::DataFiles();
    throw TestFault(fmt::format(
        "the answer of {} contradicts data/{}.out{}{}; fix one of them, or give the test an .ans "
        "file",
        escape(solution_of(test.rule)->name()), escape(test.rule.name),
        result.message.empty() ? "" : ": ", escape_lines(trim(result.message))));
  });
}

void TestSteps::copy_files(PlannedTest& test) {
  bool has_copied = false;
  for (const std::string& extension : test_extensions()) {
    const std::filesystem::path file = package_.folder.path(test.rule.copy + extension);
    if (!is_regular_file(file)) continue;
    test.files[extension] = Content::of_file(file);
    has_copied = true;
  }
  if (has_copied) return;
  throw TestFault("there is no " + escape(test.rule.copy) + ".in to copy" +
                  (test.rule.copy.ends_with(".in") ? "; give the path without its extension" : ""));
}

std::string TestSteps::interaction_step(const judge::JuryProgram& solution, const PlannedTest& test,
                                        const Case& one) const {
  const Content* const answer = test.find(".ans");
  return judge::digest_of(
      "interact", solution.digest(), output_validators_digest_, one.facts,
      answer != nullptr ? answer->hash : judge::hash(""),
      judge::output_validator_arguments(package_.metadata, *one.files.arguments));
}

Contents TestSteps::record_interaction(const PlannedTest& test, const Case& one) {
  const judge::JuryProgram* const solution =
      needs_interaction(test) ? solution_of(test.rule) : nullptr;
  if (solution == nullptr) return {};
  const StepPrograms both{solution->digest() + output_validators_digest_, [&] {
                            return host_files_of(jury_.output_validators(), solution->host_files());
                          }};
  return take(interaction_step(*solution, test, one), both, one,
              [&](const judge::TestCase& files) -> judge::DataFiles {
                const std::string text =
                    value_for_test(jury_.dialogue(*solution, as_judged(files)));
                return {{".interaction", judge::Data(text)}};
              });
}

// The formats want an answer file even where no program reads it.
Contents TestSteps::with_empty_answer(const PlannedTest& test, Contents made) {
  if (test.find(".ans") == nullptr && !made.contains(".ans")) made[".ans"] = store_.keep({});
  return made;
}

}  // namespace joink::recipe
