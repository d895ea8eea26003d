#include "problem/programs/any_problem.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "judge/options/find_submissions.hpp"
#include "judge/package/load.hpp"
#include "judge/program/source/lexer.hpp"
#include "problem/programs/adoption.hpp"
#include "problem/programs/search_loop.hpp"
#include "problem/programs/shrink_loop.hpp"

namespace joink::problem {
namespace {

// A string may be a whole line of the input, or a pattern that lists its keywords.
void add_keywords(std::string literal, std::set<std::string>& words) {
  if (literal.size() <= 30 && literal.find_first_of("%\\|(){}") == std::string::npos) {
    words.insert(literal);
  }
  std::ranges::replace_if(
      literal, [](char c) { return c == '|' || c == '(' || c == ')' || c == ','; }, ' ');
  for (std::string& word : split_words(literal)) {
    if (word.size() <= 12 && word.find_first_of("%\\") == std::string::npos) {
      words.insert(std::move(word));
    }
  }
}

// Limits, sizes of arrays and moduli stand in the sources, and so do the input's keywords.
void add_constants(const judge::FileSet& files, std::set<Number>& numbers,
                   std::set<std::string>& words) {
  constexpr std::size_t most_bytes = 50'000;  // A longer file is a library, such as testlib.h.
  for (const auto& [name, file] : files) {
    if (file.bytes.size() > most_bytes || name.ends_with(".h")) continue;
    for (const Number number : numbers_in(file.bytes)) numbers.insert(std::abs(number));
    const judge::Syntax syntax =
        name.ends_with(".py") ? judge::Syntax::Python : judge::Syntax::CLike;
    for (std::string_view rest = file.bytes; !rest.empty();) {
      const judge::Token token = judge::take_token(rest, syntax);
      if (token.kind != judge::Token::Kind::Literal || token.text.size() < 3) continue;
      add_keywords(std::string(token.text.substr(1, token.text.size() - 2)), words);
    }
  }
}

// The first lines of a text, indented under a heading.
std::string shown(const std::string& heading, std::string_view text) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_columns = 160;
  if (text.empty()) return "\n" + heading + " nothing\n";
  const std::vector<std::string> lines = split_lines(text);
  std::string block = "\n" + heading + "\n";
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_lines))) {
    block += "  " + escape_lines(line.substr(0, most_columns)) +
             (line.size() > most_columns ? "...\n" : "\n");
  }
  return lines.size() > most_lines ? block + "  ...\n" : block;
}

}  // namespace

AnyProblem::AnyProblem(const judge::Host& host, const cli::Arguments& arguments)
    : arguments_(arguments), programs_(host, arguments), jury_(programs_) {
  jury_.require_answers_from_reference();
  if (arguments.has("adopt")) require_adoptable(*arguments.text("adopt"));
}

// Loose programs have no tests but the examples, which get their answers here.
const judge::Package& AnyProblem::package_with_tests() {
  judge::Package& package = programs_.package;
  if (!programs_.loose_folder || !package.tests.empty()) return package;
  for (const ExampleInput& example : programs_.examples) {
    adopt_into_package(programs_, jury_, example.input, std::filesystem::path(example.name).stem(),
                       "");
  }
  const judge::Package with_tests = judge::open_package(programs_.loose_folder->path());
  package.tests = with_tests.tests;
  package.root = with_tests.root;
  return package;
}

void AnyProblem::begin_exploring(const Tester& tester) {
  if (!generators_) {
    std::vector<recipe::GeneratorCommand> commands;
    for (const std::string& text : arguments_.all("generator")) {
      commands.push_back(recipe::parse_command(text, {"--generator"}));
      commands.back().program = judge::users_program(commands.back().program.path);
    }
    const bool are_the_users = !commands.empty();
    if (!are_the_users) {
      std::ranges::copy_if(recipe::read_generator_commands(programs_.package),
                           std::back_inserter(commands), &recipe::GeneratorCommand::uses_seed);
    }
    generators_.emplace(programs_.jury, commands, are_the_users);
  }
  // A brute force must not use up the time on inputs that joink itself has made large.
  if (programs_.has_users_reference && generators_->empty()) {
    programs_.patience = std::max(judge::Seconds(1), tester.time_allowed() / 20);
  }
  programs_.is_making_up_inputs = true;
  std::set<Number> numbers;
  std::set<std::string> words;
  add_constants(tester.sources(), numbers, words);
  add_constants(programs_.solutions.reference().sources().files, numbers, words);
  for (const judge::Validator& validator : programs_.package.input_validators) {
    add_constants(judge::load(validator.sources).files, numbers, words);
  }
  std::vector<std::string> examples;
  examples.reserve(programs_.examples.size());
  for (const ExampleInput& example : programs_.examples) examples.push_back(example.input);
  batches_.emplace(*generators_, examples,
                   Dictionary{{numbers.begin(), numbers.end()}, {words.begin(), words.end()}},
                   programs_.has_validator(), arguments_.seed("seed").value_or(1));
}

Search AnyProblem::search(Tester& tester, std::size_t most_inputs) {
  begin_exploring(tester);
  if (programs_.examples.empty() && generators_->empty()) {
    throw Error(
        "there is no input to start from; give a valid one with --example, or a program that makes "
        "some with --generator");
  }
  return search_inputs(tester, programs_, *generators_, *batches_, most_inputs,
                       [&](Failure failure) { return attribute(tester, std::move(failure)); });
}

// The smaller input may be one on which the jury itself disagrees. Then the dissenter is known, and
// is asked at every step of a second attempt.
void AnyProblem::shrink(Tester& tester, const Failure& failure, const OnSmaller& on_smaller) {
  if (!batches_) begin_exploring(tester);
  if (!failure.jury_fault.empty()) programs_.patience.reset();
  const auto with_attribution = [&](Failure smaller) {
    if (smaller.jury_fault.empty()) smaller.jury_fault = failure.jury_fault;
    on_smaller(smaller);
  };
  while (true) {
    const Failure smallest =
        shrink_input(tester, programs_, *generators_, *batches_, failure, with_attribution);
    if (!failure.jury_fault.empty() || smallest.input == failure.input || cli::interrupted()) break;
    const std::size_t dissenters = programs_.dissenters.size();
    attribute(tester, smallest);
    if (programs_.dissenters.size() == dissenters) break;
    on_smaller(failure);
  }
  batches_.reset();
  programs_.patience.reset();
  programs_.is_making_up_inputs = false;
}

Failure AnyProblem::attribute(Tester& tester, Failure failure) {
  if (!failure.jury_fault.empty()) return failure;
  const bool is_wrong_answer = failure.result.verdict == judge::Verdict::WrongAnswer;
  if (const auto name = programs_.solutions.name_of(tester.sources())) {
    failure.jury_fault = is_wrong_answer
                             ? describe_disagreement(*name, programs_.solutions.reference().name())
                             : "the accepted submission " + escape(*name) + " fails on " +
                                   programs_.admitted_input();
    return failure;
  }
  for (const Solution* other :
       is_wrong_answer ? programs_.solutions.others() : std::vector<const Solution*>()) {
    std::optional<Failure> dissent = jury_.disagreement(failure.input, {other});
    if (!dissent) continue;
    if (std::ranges::count(programs_.dissenters, other) == 0) programs_.dissenters.push_back(other);
    dissent->is_validated = failure.is_validated;
    return *dissent;
  }
  return failure;
}

std::string AnyProblem::describe(const Failure& failure, bool /*colour*/) const {
  const judge::TestResult& result = failure.result;
  std::string text = describe_verdict(result.verdict) + (result.message.empty() ? "" : ": ") +
                     escape_lines(trim(result.message).substr(0, 1500)) + "\n";
  text += shown("input:", failure.input);
  if (!failure.expected.empty() && !programs_.is_dialogue()) {
    text += shown("expected, from " + escape(programs_.solutions.reference().name()) + ":",
                  failure.expected);
  }
  if (!result.dialogue.empty()) text += shown("dialogue:", result.dialogue);
  if (!programs_.is_dialogue() &&
      (result.verdict == judge::Verdict::WrongAnswer || !result.out.empty())) {
    text += shown("actual:", result.out);
  }
  return text;
}

std::string AnyProblem::describe_size(const std::string& input) const {
  return count_of(std::ranges::count(input, '\n'), "line") + ", " +
         count_of(std::ssize(input), "byte");
}

Adoption AnyProblem::adopt(const std::filesystem::path& folder, const std::string& input,
                           const std::string& name, const std::string& purpose) {
  if (equivalent(folder, programs_.package.folder.path(""))) {
    return adopt_into_package(programs_, jury_, input, name, purpose);
  }
  cli::Arguments of_the_adopter = arguments_;
  of_the_adopter.options["package"] = {folder};
  return AnyProblem(programs_.host, of_the_adopter).adopt(folder, input, name, purpose);
}

}  // namespace joink::problem
