#include "packager/build/test_steps.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/digest.hpp"

namespace joink::packager {
namespace {

std::string digest_of_sources(const std::vector<judge::Validator>& validators) {
  judge::Digest digest;
  for (const judge::Validator& validator : validators) {
    const judge::Sources sources = judge::load(validator.sources);
    digest.add(std::pair(validator.name, judge::digest_of(validator.sources.entry, sources.files)));
  }
  return digest.finish();
}

std::string generation_step(const PlannedTest& test) {
  const recipe::TestRule& rule = test.rule;
  return judge::digest_of("generate", test.generator->digest(), rule.settings.retries,
                          rule.command->arguments_for(rule.seed, recipe::generated_test_name));
}

std::string variation_step(const PlannedTest& test) {
  return judge::digest_of("varies", generation_step(test));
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
bool needs_answer(const std::string& name) {
  return recipe::is_judged(name) || name.starts_with("fuzz/");
}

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

std::string shown_command(const recipe::TestRule& rule) {
  return judge::shown_command(rule.command->program.path,
                              rule.command->arguments_for(rule.seed, recipe::generated_test_name));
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
  return test.generator != nullptr && !store_.recall(generation_step(test));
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
  Case one = case_of(test);
  validate(test.rule, one);
  if (test.original != nullptr) return {};
  one.files.input = judge::with_line_feeds(one.files.input);
  if (!package_.metadata.has_one_output()) return record_interaction(test, one);
  return test.find(".ans") != nullptr ? Contents() : answer(test.rule, one);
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
  return {files, judge::digest_of(input->hash, files.arguments->submission, files.files)};
}

// The choice is a step too, so that a build with nothing to do runs no sample.
const judge::JuryProgram* TestSteps::choose_model() {
  const judge::Solutions candidates = jury_.accepted();
  if (candidates.size() < 2) return candidates.empty() ? nullptr : candidates.front();
  judge::Samples samples;
  std::string key = judge::digest_of("model", output_validators_digest_);
  for (const PlannedTest& test : tests_) {
    const bool is_answered = test.find(".in") != nullptr && test.find(".ans") != nullptr;
    if (!is_answered || !test.rule.name.starts_with("sample/")) continue;
    auto [files, facts] = case_of(test);
    key = judge::digest_of(key, facts, files.answer,
                           judge::output_validator_arguments(package_.metadata, *files.arguments));
    files.input = judge::with_line_feeds(files.input);
    samples[test.rule.name] = std::move(files);
  }
  for (const judge::JuryProgram* one : candidates) key = judge::digest_of(key, one->digest());
  const auto step_of = [&](const judge::JuryProgram* one) {
    return judge::digest_of(key, one->name());
  };
  for (const judge::JuryProgram* candidate : candidates) {
    if (store_.recall(step_of(candidate))) return candidate;
  }
  const judge::JuryProgram* const model =
      jury_.choose_model(candidates, samples, warnings_of_model_);
  store_.remember(step_of(model), {});
  return model;
}

// Returns null if there is none.
const judge::JuryProgram* TestSteps::solution_of(const recipe::TestRule& rule) const {
  const std::optional<std::string>& named = rule.settings.solution;
  if (!named) return model_.get();
  if (named->empty()) return nullptr;
  if (const judge::JuryProgram* solution = jury_.solution_at(*named)) return solution;
  throw InputError(package_.folder.place(*named),
                   "there is no such solution, though generators.yaml names it");
}

// Tries the rule's seed, and then as many of the next ones as `retries` allows.
judge::OrFault<judge::Generated> TestSteps::run_generator(const PlannedTest& test) const {
  const recipe::TestRule& rule = test.rule;
  std::vector<std::string> wanted = recipe::test_extensions();
  for (std::string& name : wanted) name.insert(0, recipe::generated_test_name);
  for (std::uint32_t tries = 1;; ++tries) {
    const std::uint32_t seed = (rule.seed + tries - 1) % recipe::seed_count;
    auto run = jury_.generate(
        *test.generator, rule.command->arguments_for(seed, recipe::generated_test_name), wanted);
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
  const std::string step = generation_step(test);
  if (const std::optional<Contents> known = store_.recall(step)) return *known;
  const judge::Generated first = value_for_test(run_generator(test));
  Contents contents = store_.remember(step, files_of(first));
  if (!second_runs_.wants(*test.rule.command, first.time)) return contents;
  // To fail only on the second run is one more way to differ.
  const auto [second, fault] = run_generator(test);
  if (fault || files_of(second) != files_of(first)) store_.remember(variation_step(test), {});
  return contents;
}

// Where some validators cannot run, the step names them, so that it is taken again once they can.
void TestSteps::validate(const recipe::TestRule& rule, const Case& one) {
  const auto step_without = [&](const std::vector<std::string>& missing) {
    return judge::digest_of("validate", input_validators_digest_, one.facts,
                            one.files.arguments->input_validators, missing);
  };
  if (package_.input_validators.empty() || store_.recall(step_without({}))) return;
  const std::string step = step_without(jury_.input_validators().missing);
  has_asked_validators_ = true;
  if (store_.recall(step)) return;
  const auto [validity, reason] = value_for_test(jury_.validate(one.files));
  if (validity == judge::Validity::Invalid) {
    const std::string input = rule.command ? "the input from " + shown_command(rule) : "its input";
    throw TestFault(input + " is not valid, since " + escape_lines(reason));
  }
  store_.remember(step, {});
}

Contents TestSteps::answer(const recipe::TestRule& rule, const Case& one) {
  const judge::JuryProgram* const solution = solution_of(rule);
  if (solution == nullptr) {
    throw InputError(
        rule.where,
        rule.settings.solution
            ? "this test has no answer, and 'solution' is left empty for it"
            : "this test has no answer, and submissions/accepted has no solution to make one");
  }
  const std::string step = judge::digest_of("answer", solution->digest(), one.facts);
  if (const std::optional<Contents> known = store_.recall(step)) return *known;
  return store_.remember(step, {{".ans", value_for_test(jury_.answer(*solution, one.files))}});
}

void TestSteps::copy_files(PlannedTest& test) {
  bool has_copied = false;
  for (const std::string& extension : recipe::test_extensions()) {
    const std::filesystem::path file = package_.folder.path(test.rule.copy + extension);
    if (!is_regular_file(file)) continue;
    test.files[extension] = store_.keep(judge::Data::of_file(file));
    has_copied = true;
  }
  if (has_copied) return;
  throw TestFault("there is no " + escape(test.rule.copy) + ".in to copy" +
                  (test.rule.copy.ends_with(".in") ? "; give the path without its extension" : ""));
}

// The formats want an answer file even where no program reads it.
Contents TestSteps::record_interaction(const PlannedTest& test, const Case& one) {
  Contents made;
  const Content* answer = test.find(".ans");
  if (answer == nullptr) answer = &(made[".ans"] = store_.keep({}));
  const judge::JuryProgram* const solution =
      needs_interaction(test) ? solution_of(test.rule) : nullptr;
  if (solution == nullptr) return made;
  const std::string step = judge::digest_of(
      "interact", solution->digest(), output_validators_digest_, one.facts, answer->hash,
      judge::output_validator_arguments(package_.metadata, *one.files.arguments));
  std::optional<Contents> dialogue = store_.recall(step);
  if (!dialogue) {
    const judge::Data text(value_for_test(jury_.dialogue(*solution, one.files)));
    dialogue = store_.remember(step, {{".interaction", text}});
  }
  made.merge(*dialogue);
  return made;
}

}  // namespace joink::packager
