#include "stress/slowest_command.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "common/cli/progress.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "common/text/words.hpp"
#include "search/slowest/slowest.hpp"
#include "stress/finding_report.hpp"
#include "stress/keeping.hpp"
#include "stress/problem_options.hpp"

namespace joink::stress {
namespace {

using search::Resource;

constexpr std::size_t most_sizes_shown = 4;

std::string describe_amount(Resource resource, const judge::Usage& cost) {
  return resource == Resource::Time ? fmt::format("{:.3f} s", cost.cpu.count())
                                    : fmt::format("{:.1f} MiB", cost.memory_mib());
}

std::string describe_peak(const search::Slowest& slowest, Resource resource,
                          const judge::RunLimits& limits) {
  if (const auto& failure = slowest.failure) {
    return search::describe_verdict(failure->result.verdict) + ": " + failure->result.message;
  }
  const double limit =
      resource == Resource::Time ? limits.time.count() : static_cast<double>(limits.memory_mib);
  return fmt::format("at most {}, which is {:.0f}% of the limit of {:g} {}",
                     describe_amount(resource, slowest.peak.cost),
                     100 * amount_of(resource, slowest.peak.cost) / limit, limit,
                     resource == Resource::Time ? "s" : "MiB");
}

std::string describe_growth(const search::Slowest& slowest, Resource resource) {
  std::vector<search::Measurement> growth = slowest.growth;
  if (growth.empty()) return "";
  if (!slowest.failure) growth.push_back({slowest.peak.input.size(), slowest.peak.cost});
  const std::optional<double> exponent = exponent_of(growth, resource);
  std::string text =
      exponent ? fmt::format("With inputs of this shape, its {} grows about as size^{:.1f}:\n",
                             resource == Resource::Time ? "time" : "memory", *exponent)
               : "Inputs of this shape take:\n";
  for (const auto& [bytes, cost] :
       std::span(growth).last(std::min(growth.size(), most_sizes_shown))) {
    text += fmt::format("  {:>9} bytes  {:>10}\n", bytes, describe_amount(resource, cost));
  }
  return text;
}

std::string describe_slowest(const search::Problem& problem, const std::string& submission,
                             const search::Slowest& slowest, Resource resource) {
  const std::size_t tried = slowest.counters.passed + slowest.counters.unchecked;
  std::string text = fmt::format(
      "{}: {}\nThe input has {}{}.\n{}It is the hardest of {} in {:.1f} s.\n", escape(submission),
      describe_peak(slowest, resource, problem.limits()), problem.describe_size(slowest.peak.input),
      slowest.words.empty() ? "" : ": " + escape(slowest.words), describe_growth(slowest, resource),
      count_of(static_cast<std::int64_t>(tried) + (slowest.failure ? 1 : 0), "input"),
      slowest.time.count());
  if (slowest.has_crashed) text += "It crashed on other inputs; 'joink-stress find' shows one.\n";
  return text + search::describe_overdue(slowest.counters);
}

}  // namespace

int slowest_command(const cli::Arguments& arguments) {
  const search::SearchBounds bounds = read_bounds(arguments, 20);
  const Resource resource = arguments.has("memory") ? Resource::Memory : Resource::Time;
  search::ProblemOptions options = or_default_package(read_problem_options(arguments));
  options.needs_no_answers = !options.adopter;
  const Session session(arguments, options);
  check_keeping_options(session);
  return session.for_each_submission([&](const judge::Submission& submission) {
    cli::Progress progress;
    progress.show("compiling");
    search::Subject subject(session.host, *session.problem, submission);
    const search::Slowest slowest =
        find_slowest(*session.any_problem, subject, resource, bounds,
                     [&](const std::string& line) { progress.show(line); });
    progress.clear();
    std::string report = describe_slowest(*session.problem, submission.name, slowest, resource);
    try {
      keep_hardest(session, slowest.peak.input, submission.name, report);
    } catch (const std::runtime_error&) {
      print(report);
      throw;
    }
    print(report + session.footnote() +
          (arguments.has("stats") ? describe_statistics({.searching = slowest.statistics}) : ""));
    return slowest.failure ? cli::exit_finding : cli::exit_yes;
  });
}

}  // namespace joink::stress
