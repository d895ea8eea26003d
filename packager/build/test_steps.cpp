#include "packager/build/test_steps.hpp"

#include <algorithm>

#include "common/text/escape.hpp"
#include "judge/package/model/test_data.hpp"
#include "judge/program/cache/digest.hpp"
#include "judge/program/cache/hash.hpp"

namespace joink::packager {
namespace {

std::string generation_step(const PlannedTest& test) {
  const recipe::TestRule& rule = test.rule;
  return judge::digest_of("generate", test.generator->hash, rule.settings.retries,
                          rule.command->arguments_for(rule.seed, recipe::generated_test_name));
}

std::string variation_step(const PlannedTest& test) {
  return judge::digest_of("varies", generation_step(test));
}

// To fail only on the second run is one more way to differ.
bool gives_again(const Contents& first, const judge::Program& generator,
                 const recipe::TestRule& rule, Workbench& bench) try {
  const judge::DataFiles second = bench.generate(generator, rule).files;
  return std::ranges::equal(first, second, [](const auto& one, const auto& other) {
    return one.first == other.first && one.second.hash == judge::hash(other.second);
  });
} catch (const TestFault&) {
  return false;
}

// BAPCtools keeps the inputs that its fuzzer has found in fuzz/.
bool needs_answer(const std::string& name) {
  return recipe::is_judged(name) || name.starts_with("fuzz/");
}

// A sample of a problem without one output may say for itself what the statement shows.
bool needs_interaction(const PlannedTest& test) {
  return test.solution != nullptr && test.solution->absence.empty() &&
         std::ranges::none_of(std::array{".interaction", ".out", ".in.statement", ".ans.statement"},
                              [&](const std::string& extension) {
                                return test.find(extension) != nullptr ||
                                       test.rule.links.contains(extension);
                              });
}

}  // namespace

bool TestSteps::needs_generating(const PlannedTest& test) {
  return test.generator != nullptr && !store_.recall(generation_step(test));
}

bool TestSteps::varies(const PlannedTest& test) {
  return test.generator != nullptr && store_.recall(variation_step(test));
}

void TestSteps::make_input(PlannedTest& test, Workbench& bench) {
  if (test.original != nullptr) return;
  if (test.generator != nullptr) test.files = generate(test, bench);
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

Contents TestSteps::validate_and_answer(const PlannedTest& test, Workbench& bench) {
  const recipe::TestRule& rule = test.rule;
  const Content* const input = test.find(".in");
  if (input == nullptr || !needs_answer(rule.name)) return {};
  const judge::TestCase files{
      .input = input->data(),
      .arguments = std::make_shared<judge::TestArguments>(arguments_of(package_, test)),
      .files = judge::read_extra_files(package_, {.name = rule.name})};
  // This covers all that any program gets when it is run on the test.
  const std::string facts = judge::digest_of(input->hash, files.arguments->submission, files.files);
  validate(rule, files, facts, bench);
  if (test.original != nullptr) return {};
  if (!package_.metadata.has_one_output()) return record_interaction(test, files, facts, bench);
  if (test.find(".ans") != nullptr) return {};
  const std::string answering = judge::digest_of("answer", test.solution->hash, facts);
  std::optional<Contents> answer = store_.recall(answering);
  if (answer) return *answer;
  test.solution->use([&](const judge::Program& program) {
    answer =
        store_.remember(answering, {{".ans", bench.answer(program, test.solution->path, files)}});
  });
  return *answer;
}

Contents TestSteps::generate(const PlannedTest& test, Workbench& bench) {
  const std::string step = generation_step(test);
  std::optional<Contents> contents = store_.recall(step);
  if (contents) return *contents;
  test.generator->use([&](const judge::Program& program) {
    const Generated first = bench.generate(program, test.rule);
    contents = store_.remember(step, first.files);
    if (!second_runs_.wants(*test.rule.command, first.time)) return;
    if (!gives_again(*contents, program, test.rule, bench)) {
      store_.remember(variation_step(test), {});
    }
  });
  return *contents;
}

void TestSteps::validate(const recipe::TestRule& rule, const judge::TestCase& files,
                         const std::string& facts, Workbench& bench) {
  const std::string step = judge::digest_of("validate", toolbox_.input_validators().hash, facts,
                                            files.arguments->input_validators);
  if (package_.input_validators.empty() || store_.recall(step)) return;
  if (const std::optional<std::string> objection = bench.objection(files)) {
    const std::string input =
        rule.command ? "the input from " + shown_command(*rule.command, rule.seed) : "its input";
    throw TestFault(input + " is not valid, since " + escape_lines(*objection));
  }
  store_.remember(step, {});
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
Contents TestSteps::record_interaction(const PlannedTest& test, const judge::TestCase& files,
                                       const std::string& facts, Workbench& bench) {
  Contents made;
  const Content* answer = test.find(".ans");
  if (answer == nullptr) answer = &(made[".ans"] = store_.keep({}));
  if (!needs_interaction(test)) return made;
  const std::string step = judge::digest_of(
      "interact", test.solution->hash, toolbox_.output_validators().hash, facts, answer->hash,
      judge::output_validator_arguments(package_.metadata, *files.arguments));
  std::optional<Contents> dialogue = store_.recall(step);
  if (!dialogue) {
    judge::TestCase answered = files;
    answered.answer = answer->data();
    test.solution->use([&](const judge::Program& program) {
      const judge::Data text(bench.interaction(program, test.solution->path, answered));
      dialogue = store_.remember(step, {{".interaction", text}});
    });
  }
  made.merge(*dialogue);
  return made;
}

}  // namespace joink::packager
