#include "search/programs/any_problem.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/compare.hpp"
#include "search/document/description.hpp"
#include "search/learn/conclusion.hpp"
#include "search/programs/adoption.hpp"
#include "search/programs/engine_options.hpp"
#include "search/programs/generators.hpp"
#include "search/programs/hunt.hpp"
#include "search/shrink/cutting.hpp"

namespace joink::search {
namespace {

// A brute force gets this share of a search's time for one input that joink itself has made large.
constexpr double share_for_brute_force = 1.0 / 20;
constexpr std::size_t least_described_bytes = 300;
constexpr Seconds least_time_for_brute_force{1};

// The first lines of a text, indented under a heading.
std::string shown(const std::string& heading, std::string_view text) {
  constexpr std::size_t most_lines = 30;
  constexpr std::size_t most_columns = 160;
  if (text.empty()) return "\n" + heading + " nothing\n";
  std::size_t end = 0;
  for (std::size_t line = 0; line <= most_lines && end < text.size(); ++line) {
    end = std::min(text.find('\n', end), text.size()) + 1;
  }
  const std::vector<std::string> lines = split_lines(text.substr(0, end));
  std::string block = "\n" + heading + "\n";
  for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_lines))) {
    block += "  " + escape_lines(line.substr(0, most_columns)) +
             (line.size() > most_columns ? "...\n" : "\n");
  }
  return lines.size() > most_lines ? block + "  ...\n" : block;
}

}  // namespace

AnyProblem::AnyProblem(const judge::Host& host, ProblemOptions options)
    : programs_(host, std::move(options)) {
  referee_.require_answers_from_reference();
  if (programs_.options.adopter) require_adoptable(programs_);
}

// Loose programs have no tests but the examples, which get their answers here.
const judge::Package& AnyProblem::package_with_tests() {
  judge::Package& package = programs_.package;
  if (!programs_.loose_folder || !package.tests.empty()) return package;
  for (const ExampleInput& example : programs_.examples) {
    adopt_into_package(programs_, example.input, std::filesystem::path(example.name).stem(), "");
  }
  const judge::Package with_tests = judge::open_package(programs_.loose_folder->path());
  package.tests = with_tests.tests;
  package.root = with_tests.root;
  return package;
}

void AnyProblem::start_afresh() {
  engine_.reset();
  referee_.reach = {};
  referee_.time_beyond_examples.reset();
  referee_.is_making_up_inputs = false;
}

void AnyProblem::start_engine(Gate& gate, const judge::FileSet& files) {
  if (!generators_) gate.off_the_clock([&] { generators_ = build_generators(programs_); });
  engine_.emplace(engine_options_for(programs_, *generators_, files));
  referee_.is_making_up_inputs = true;
  if (programs_.options.reference && generators_->empty()) {
    referee_.time_beyond_examples =
        std::max(least_time_for_brute_force, share_for_brute_force * gate.time_allowed());
  }
}

Engine& AnyProblem::start_search(Gate& gate, const judge::FileSet& files) {
  start_engine(gate, files);
  if (programs_.examples.empty() && generators_->empty() && !programs_.given) {
    throw Error(
        "there is no input to start from; state the input with --constraints, give a valid one "
        "with --example, or name a program that makes some with --generator");
  }
  return *engine_;
}

std::optional<Constraints> AnyProblem::named_format() const {
  if (programs_.given || !engine_ || !engine_->state().learner) {
    return programs_.groups.front().format;
  }
  return with_names(engine_->state().learner->likeliest().beliefs.format());
}

Search AnyProblem::search(Subject& subject, std::size_t most_inputs) {
  Search found =
      hunt(programs_, referee_, start_search(subject.gate, subject.files), subject, most_inputs);
  pass_on_warnings();
  if (!found.failure) referee_.reach = {};  // A failure of the jury's must be seen again.
  return found;
}

// The smaller input may be one on which the jury itself disagrees. Then the dissenter is known, and
// is asked at every step of a second attempt.
void AnyProblem::shrink(Subject& subject, const Failure& failure, const OnSmaller& on_smaller) {
  if (!engine_) start_engine(subject.gate, subject.files);
  if (!failure.jury_fault.empty()) referee_.time_beyond_examples.reset();
  // What is cut from a large input that the reference has answered is no trap for a brute force.
  const auto limit_reference = [&, brief = referee_.time_beyond_examples](const Failure& best) {
    referee_.time_beyond_examples = best.input.size() > least_bytes_to_cut ? std::nullopt : brief;
  };
  limit_reference(failure);
  const auto with_attribution = [&](Failure smaller) {
    limit_reference(smaller);
    if (smaller.jury_fault.empty()) smaller.jury_fault = failure.jury_fault;
    on_smaller(smaller);
  };
  // Where a validator vouches for the inputs, a brute force has nothing to add to a crash or a
  // timeout.
  const bool needs_answers =
      failure.result.verdict == judge::Verdict::WrongAnswer || !failure.jury_fault.empty();
  if (!needs_answers && programs_.options.reference && programs_.has_validator()) {
    referee_.reach.most_bytes = 0;
  }
  while (true) {
    const Failure smallest = shrink_input(*engine_, subject.gate, failure, with_attribution);
    if (!failure.jury_fault.empty() || smallest.input == failure.input || cli::interrupted()) break;
    const std::size_t dissenters = referee_.dissenters();
    attribute(subject, smallest);
    if (referee_.dissenters() == dissenters) break;
    on_smaller(failure);
  }
  pass_on_warnings();
}

std::string AnyProblem::describe(const Failure& failure, bool /*colour*/) const {
  const judge::TestResult& result = failure.result;
  std::string text = describe_verdict(result.verdict) + (result.message.empty() ? "" : ": ") +
                     escape_lines(trim(result.message).substr(0, 1500)) + "\n";
  text += shown("input:", failure.input);
  if (failure.input.size() > least_described_bytes) {
    const std::optional<Constraints> format = named_format();
    const std::string words = format ? describe_input(*format, failure.input) : "";
    if (!words.empty()) text += "  In words: " + escape(words) + ".\n";
  }
  if (failure.expected.size() > 0 && !programs_.is_dialogue()) {
    const bool has_reference = programs_.solutions.reference() != nullptr;
    text += shown(has_reference ? "expected, from " + programs_.solutions.reference_name() + ":"
                                : "expected:",
                  failure.expected.head(judge::TestResult::max_excerpt));
  }
  if (!result.dialogue.empty()) text += shown("dialogue:", result.dialogue);
  if (!programs_.is_dialogue() &&
      (result.verdict == judge::Verdict::WrongAnswer || !result.out.empty())) {
    text += shown("actual:", result.out);
  }
  return text;
}

std::string AnyProblem::advise(const Failure& failure) const {
  if (failure.result.verdict != judge::Verdict::WrongAnswer ||
      !package().output_validators.empty() || programs_.is_dialogue()) {
    return "";
  }
  if (!programs_.options.overrides.tolerance &&
      judge::differs_in_late_digits(judge::Data(failure.result.out), failure.expected)) {
    return "The outputs differ only in late digits. If the problem allows an error, give it with "
           "--tolerance, such as --tolerance 1e-6.\n";
  }
  const bool is_loose = programs_.loose_folder || programs_.options.reference;
  return is_loose && programs_.example_of(failure.input) != nullptr
             ? "The outputs differ even on an example. If the problem has several right answers, "
               "give a --checker.\n"
             : "";
}

std::string AnyProblem::describe_size(const std::string& input) const {
  return count_of(std::ranges::count(input, '\n'), "line") + ", " +
         count_of(std::ssize(input), "byte");
}

Adoption AnyProblem::adopt(const std::string& input, const std::string& name,
                           const std::string& purpose) {
  ProblemOptions options = programs_.options;
  if (equivalent(std::filesystem::path(*options.adopter), programs_.package.folder.path(""))) {
    return adopt_into_package(programs_, input, name, purpose);
  }
  options.package = options.adopter;
  return AnyProblem(programs_.host, std::move(options)).adopt(input, name, purpose);
}

std::unique_ptr<Problem> open_problem(const judge::Host& host, const ProblemOptions& options,
                                      const BuiltInProblem& built_in,
                                      const cli::Arguments& arguments) {
  if (!options.names_loose_programs()) {
    if (auto known = built_in.open(host, options, arguments)) return known;
  }
  for (const cli::Option& option : built_in.options) {
    if (arguments.has(option.name)) {
      throw cli::UsageError("--" + option.name + " does not go with a problem's own programs");
    }
  }
  return std::make_unique<AnyProblem>(host, options);
}

}  // namespace joink::search
