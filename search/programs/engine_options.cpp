#include "search/programs/engine_options.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/text/words.hpp"
#include "judge/program/compile/language_of.hpp"
#include "judge/program/source/lexer.hpp"
#include "search/document/text.hpp"

namespace joink::search {
namespace {

constexpr int slow_start_ms = 10;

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

// A package's solution may know a secret test by heart. Its validators know what the statement
// says.
Dictionary dictionary_of(const ProblemPrograms& programs, const judge::FileSet& submission) {
  std::set<Number> numbers;
  std::set<std::string> words;
  add_constants(submission, numbers, words);
  const Solution* const reference = programs.solutions.reference();
  if (reference != nullptr && (programs.options.reference || !programs.options.samples_only)) {
    add_constants(reference->sources().files, numbers, words);
  }
  for (const judge::Validator& validator : programs.package.input_validators) {
    add_constants(judge::load(validator.sources).files, numbers, words);
  }
  return {{numbers.begin(), numbers.end()}, {words.begin(), words.end()}};
}

// No program of a dialogue is kept warm.
bool starts_slowly(const ProblemPrograms& programs, const judge::Sources& sources) {
  const judge::Language* const language = judge::language_of(programs.host, judge::load(sources));
  return language != nullptr && language->start_ms >= slow_start_ms &&
         (language->warming.server.empty() || programs.is_dialogue());
}

}  // namespace

EngineOptions engine_options_for(const ProblemPrograms& programs, std::vector<Generator> generators,
                                 const judge::FileSet& submission) {
  const Solution* const reference = programs.solutions.reference();
  const auto is_slow = [&](const judge::Validator& validator) {
    return starts_slowly(programs, validator.sources);
  };
  EngineOptions options{
      .seed = programs.options.seed,
      .constraints = programs.groups.front().format,
      .generators = std::move(generators),
      .dictionary = dictionary_of(programs, submission),
      .can_validate = programs.has_validator(),
      .has_answers = reference != nullptr && !programs.is_dialogue(),
      .slow = {.validator = !programs.is_validated_in_process() &&
                            std::ranges::any_of(programs.package.input_validators, is_slow),
               .reference = reference != nullptr && starts_slowly(programs, reference->sources()),
               .submission = !submission.empty() && starts_slowly(programs, {.files = submission})},
      .left_out = programs.options.left_out};
  for (const ExampleInput& example : programs.examples) options.examples.push_back(example.input);
  return options;
}

}  // namespace joink::search
