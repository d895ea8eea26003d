#include "judge/cli/publish.hpp"

#include <array>
#include <set>

#include "common/cli/interrupt.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"
#include "judge/cli/output_file.hpp"
#include "judge/report/report.hpp"

namespace joink::judge {
namespace {

struct Format {
  const char* option;
  std::string (*write)(const Findings&);
};

constexpr std::array<Format, 3> formats{
    {{"json", json_report}, {"junit", junit_report}, {"html", html_report}}};

}  // namespace

cli::Options report_options() {
  return {
      {.name = "verbose", .help = "List each test with its time, memory and message."},
      {.name = "show-output", .help = "Show the output and standard error of failed tests."},
      {.name = "json", .value = "FILE", .help = "Write a JSON report; - is standard output."},
      {.name = "junit", .value = "FILE", .help = "Write a JUnit XML report."},
      {.name = "html", .value = "FILE", .help = "Write the report as one web page."},
  };
}

void check_report_files(const Host& host, const cli::Arguments& arguments) {
  std::set<std::string> taken;
  for (const Format& format : formats) {
    const std::optional<std::string> path = arguments.text(format.option);
    if (path && path != "/dev/null" && !taken.insert(*path).second) {
      throw cli::UsageError("only one report can go to " +
                            (path == "-" ? "standard output" : escape(*path)));
    }
    check_output_file(host, arguments, format.option);
  }
}

void publish(const Findings& findings, const cli::Arguments& arguments) {
  print_warnings(findings.warnings);
  std::string text = text_report(findings, {.terminal = cli::terminal_of(cli::Stream::Output),
                                            .every_test = arguments.has("verbose"),
                                            .show_output = arguments.has("show-output"),
                                            .verbose_option = "--verbose"});
  std::exception_ptr failure;
  for (const Format& format : formats) {
    const std::optional<std::string> path = arguments.text(format.option);
    try {
      if (path == "-") text = format.write(findings);
      if (path && path != "-") replace_file(*path, format.write(findings));
    } catch (const Error&) {
      failure = std::current_exception();
    }
  }
  print(text);
  flush_output();
  if (failure) std::rethrow_exception(failure);
  cli::throw_if_interrupted();
}

}  // namespace joink::judge
