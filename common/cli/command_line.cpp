#include "common/cli/command_line.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <new>

#include <fmt/format.h>

#include "common/cli/interrupt.hpp"
#include "common/cli/manual.hpp"
#include "common/cli/parse.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"

namespace joink::cli {
namespace {

// Takes the command's name off the front of `words`, if the program has several.
const Command& take_command(const CommandLine& program, std::vector<std::string>& words) {
  if (program.commands.front().name.empty()) return program.commands.front();
  std::vector<std::string> names;
  for (const Command& command : program.commands) {
    if (!words.empty() && words.front() == command.name) {
      words.erase(words.begin());
      return command;
    }
    names.push_back(command.name);
  }
  if (words.empty()) throw UsageError("expected a command: " + list_choices(names));
  throw UsageError(fmt::format("expected {}, found {}{}", list_choices(names), quote(words.front()),
                               suggest(words.front(), names)));
}

// The text asked for by a first word that concerns the whole program.
std::optional<std::string> about(const CommandLine& program, const std::string& word) {
  if (word == "--help" || word == "-h") return help_text(program);
  if (word == "--version") return version_text(program);
  if (word == "--help=man") return man_page(program);
  if (word == "--help=bash") return bash_completion(program);
  if (word == "--help=markdown") return markdown_reference(program);
  return std::nullopt;
}

// `invoked` gains the command's name, once that is known.
int dispatch(const CommandLine& program, std::vector<std::string> words, std::string& invoked) {
  std::optional<std::string> text = words.empty() ? std::nullopt : about(program, words.front());
  if (!text) {
    const Command& command = take_command(program, words);
    if (!command.name.empty()) invoked += " " + command.name;
    const Arguments arguments = parse(command, words);
    if (arguments.has("help")) text = help_text(program, command);
    if (arguments.has("version")) text = version_text(program);
    if (!text) return command.run(arguments);
  }
  print(*text);
  return exit_yes;
}

// A file opened later would take a closed stream's number, and get its text. These stay unusable.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// Allocates nothing, since it also reports that memory ran out.
void complain(const CommandLine& program, const char* cause) {
  print_message(program.name);
  print_message(": ");
  print_message(cause);
  print_message("\n");
}

}  // namespace

int run_main(CommandLine (*describe)(), int argc, char** argv) noexcept {
  occupy_closed_streams();
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  CommandLine program;
  std::string invoked;
  try {
    program = describe();
    invoked = program.name;
    const int status = dispatch(program, {argv + std::min(argc, 1), argv + argc}, invoked);
    flush_output();
    return status;
  } catch (const Interrupted&) {
    complain(program, "interrupted");
    die_of_interrupt();
  } catch (const UsageError& error) {
    complain(program, error.what());
    print_message("Try '" + invoked + " --help'.\n");
  } catch (const InputError& error) {
    print_message(std::string(error.what()) + "\n");  // Editors can jump to file:line:column.
  } catch (const std::filesystem::filesystem_error& error) {
    complain(program, (escape(error.path1().string()) + ": " + error.code().message()).c_str());
  } catch (const std::bad_alloc&) {
    complain(program, "out of memory");
  } catch (const std::exception& error) {
    complain(program, escape_lines(error.what()).c_str());
  }
  return program.trouble_status;
}

}  // namespace joink::cli
