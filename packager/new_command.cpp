#include "packager/new_command.hpp"

#include <fmt/format.h>

#include "common/cli/installation.hpp"
#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/options/run_options.hpp"
#include "packager/create.hpp"
#include "recipe/data_rules.hpp"
#include "recipe/package_files.hpp"

namespace joink::packager {
namespace {

// Of the built-in problem's options, only --seed applies. It becomes the random_salt.
recipe::StartingFiles installed_template(const std::string& name, const cli::Arguments& arguments,
                                         const recipe::ProblemTemplate& built_in) {
  for (const cli::Option& option : built_in.start_options) {
    if (option.name == "seed" || !arguments.has(option.name)) continue;
    throw cli::UsageError(
        fmt::format("--{} goes only with --template {}", option.name, built_in.name));
  }
  const std::filesystem::path folder = share_folder() / "templates" / name;
  recipe::StartingFiles start{.files = recipe::read_files_under(folder, "")};
  if (start.files.empty()) throw InputError({folder}, "this template is not installed");
  if (const auto seed = arguments.seed("seed")) {
    std::string& text = start.files.at(recipe::generators_yaml);
    const std::string salt = Yaml::parse(text, recipe::generators_yaml).at("random_salt").text();
    text.replace(text.find(salt), salt.size(), fmt::format("'{}'", *seed));
  }
  return start;
}

int run_new(const cli::Arguments& arguments, const recipe::ProblemTemplate& problem) {
  const std::string& root = arguments.operands.front();
  const std::string name = arguments.text("template").value_or(problem.name);
  const bool is_built_in = name == problem.name;
  cli::catch_interrupts();
  const auto start = [&] {
    return is_built_in ? problem.start(arguments) : installed_template(name, arguments, problem);
  };
  for (const std::string& note : create(root, start, problem, judge::read_settings(arguments))) {
    print_message("note: " + note + "\n");
  }
  print(fmt::format("{0}: started and built. Edit {0}/{1}, and then run 'joink-package build'.\n",
                    escape(root), is_built_in ? problem.tests_source : recipe::generators_yaml));
  return cli::exit_yes;
}

}  // namespace

cli::Command new_command(const recipe::ProblemTemplate& problem) {
  const cli::Options own = {{.name = "template",
                             .choices = {problem.name, "batch", "interactive", "subtasks"},
                             .help = "The problem to start from (default " + problem.name + ")."}};
  return {
      .name = "new",
      .operands = "DIR",
      .description =
          "Starts a complete problem from a template, and builds it. The templates batch, "
          "interactive and subtasks are small problems to turn into your own, and take only "
          "--seed.\n"
          "The default is our Rotate problem set. Each choice goes into its plan, and from there "
          "to "
          "the tests, validator, checker and statement. Submissions that a choice makes untrue are "
          "adapted or left out, with a note.",
      .options = own + problem.start_options + judge::host_options(),
      .examples = {{"joink-package new planks --template batch", "A problem with a checker."},
                   {"joink-package new rotate --seed 8675309", "Rotate, with secret tests."},
                   {"joink-package new harder --seed 42 --rotation ccw --max-n 100", "A variant."}},
      .run = [problem](const cli::Arguments& arguments) { return run_new(arguments, problem); }};
}

}  // namespace joink::packager
