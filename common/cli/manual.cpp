#include "common/cli/manual.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace joink::cli {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t help_column = 26;

std::string title(const CommandLine& program, const Command& command) {
  return command.name.empty() ? program.name : program.name + " " + command.name;
}

std::string usage(const CommandLine& program, const Command& command) {
  return title(program, command) + (command.operands.empty() ? "" : " ") + command.operands +
         (command.options.empty() ? "" : " [OPTION...]");
}

std::string spelling(const Option& option) {
  if (!option.choices.empty()) {
    return fmt::format("--{} {}", option.name, fmt::join(option.choices, "|"));
  }
  return "--" + option.name + (option.value.empty() ? "" : " ") + option.value;
}

// `label`, and then `text` in lines that start at `column`.
std::string hang(std::string label, std::size_t column, const std::string& text) {
  std::string lines;
  std::string line = std::move(label);
  if (!line.empty() && line.size() + 2 > column) lines = std::exchange(line, "") + "\n";
  line.resize(column, ' ');
  for (const std::string& word : split_words(text)) {
    if (line.size() > column && line.size() + 1 + word.size() > page_width) {
      lines += std::exchange(line, std::string(column, ' ')) + "\n";
    }
    line += (line.size() > column ? " " : "") + word;
  }
  return lines + line + "\n";
}

std::string examples_text(const std::vector<Example>& examples) {
  std::string text = "\nExamples:\n";
  for (const Example& example : examples) {
    text += "  " + example.command + "\n" + hang("", 6, example.purpose);
  }
  return text;
}

std::string replace_char(const std::string& text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

// One line of roff that is plain text, whatever it starts with.
std::string roff(const std::string& text) {
  const std::string plain = replace_char(replace_char(text, '\\', "\\e"), '\n', "\n.PP\n\\&");
  return "\\&" + replace_char(replace_char(plain, '-', "\\-"), '\'', "\\(aq") + "\n";
}

std::string markdown_item(const Option& option) {
  return fmt::format("- `{}`: {}\n", spelling(option), option.help);
}

// The arms of a `case "$command $previous"` that complete one command.
std::string completion_arms(const Command& command) {
  std::string arms;
  std::string names = "--help --version";
  for (const Option& option : command.options) {
    names += " --" + option.name;
    if (option.value.empty() && option.choices.empty()) continue;
    arms += fmt::format("    '{} --{}') words='{}' ;;\n", command.name, option.name,
                        fmt::join(option.choices, " "));
  }
  return arms + fmt::format("    '{} '*) [[ $2 == -* ]] && words='{}' ;;\n", command.name, names);
}

}  // namespace

std::string version_text(const CommandLine& program) {
  return program.name + " " JOINK_VERSION "\n";
}

std::string help_text(const CommandLine& program) {
  if (program.commands.size() == 1) return help_text(program, program.commands.front());
  std::string text = fmt::format("Usage: {0} COMMAND [ARGUMENT...]\n\n{0}: {1}.\n\nCommands:\n",
                                 program.name, program.summary);
  std::vector<Example> examples;
  for (const Command& command : program.commands) {
    const std::string& description = command.description;
    text += hang("  " + command.name, 12, description.substr(0, description.find('.') + 1));
    if (!command.examples.empty()) examples.push_back(command.examples.front());
  }
  return text + examples_text(examples) +
         fmt::format("\n'{} COMMAND --help' lists a command's options.\n", program.name);
}

std::string help_text(const CommandLine& program, const Command& command) {
  std::string text = "Usage: " + usage(program, command) + "\n";
  for (const std::string& paragraph : split_lines(command.description)) {
    text += "\n" + hang("", 0, paragraph);
  }
  text += "\nOptions:\n";
  for (const Option& option : command.options) {
    text += hang("  " + spelling(option), help_column, option.help);
  }
  text += hang("  -h, --help", help_column, "Show this text.");
  text += hang("  --version", help_column, "Show the version.");
  return text + examples_text(command.examples);
}

std::string man_page(const CommandLine& program) {
  std::string page = fmt::format(".TH {0} 1 \"\" \"joink {1}\"\n.SH NAME\n{0} \\- {2}\n",
                                 program.name, JOINK_VERSION, program.summary);
  page += ".SH SYNOPSIS\n.nf\n";
  for (const Command& command : program.commands) page += roff(usage(program, command));
  page += ".fi\n";
  for (const Command& command : program.commands) {
    page += ".SH " + (command.name.empty() ? "DESCRIPTION" : command.name) + "\n" +
            roff(command.description);
    if (!command.options.empty()) page += ".SS Options\n";
    for (const Option& option : command.options) {
      page += ".TP\n.B " + roff(spelling(option)) + roff(option.help);
    }
    page += ".SS Examples\n";
    for (const Example& example : command.examples) {
      page += ".TP\n" + roff(example.command) + roff(example.purpose);
    }
  }
  return page;
}

// An option that several commands share stands once, in a section for just those commands.
std::string markdown_reference(const CommandLine& program) {
  std::map<std::string, std::vector<std::string>> commands_by_item;
  for (const Command& command : program.commands) {
    for (const Option& option : command.options) {
      commands_by_item[markdown_item(option)].push_back(command.name);
    }
  }
  std::string page;
  std::map<std::vector<std::string>, std::string> shared_by_commands;
  for (const Command& command : program.commands) {
    std::string own;
    for (const Option& option : command.options) {
      const std::vector<std::string>& commands = commands_by_item[markdown_item(option)];
      if (commands.front() != command.name) continue;
      (commands.size() == 1 ? own : shared_by_commands[commands]) += markdown_item(option);
    }
    page +=
        fmt::format("\n## {}\n\n`{}`\n\n{}\n{}{}", title(program, command), usage(program, command),
                    replace_char(command.description, '\n', "\n\n"), own.empty() ? "" : "\n", own);
  }
  if (!shared_by_commands.empty()) page += "\n## Shared options of " + program.name + "\n";
  for (const auto& [commands, items] : shared_by_commands) {
    page += fmt::format("\n### {}\n\n{}", fmt::join(commands, ", "), items);
  }
  return page;
}

std::string bash_completion(const CommandLine& program) {
  std::string names;
  std::string arms;
  for (const Command& command : program.commands) {
    names += command.name + " ";
    arms += completion_arms(command);
  }
  const bool has_commands = program.commands.size() > 1;
  if (has_commands) arms += fmt::format("    *) words='{}--help --version' ;;\n", names);
  return fmt::format(R"sh(# Where no word fits, bash completes file names.
_{function}() {{
  local words=''
  case "{command} $3" in
{arms}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _{function} {program}
)sh",
                     fmt::arg("function", replace_char(program.name, '-', "_")),
                     fmt::arg("command", has_commands ? "${COMP_WORDS[*]:1:COMP_CWORD > 1}" : ""),
                     fmt::arg("arms", arms), fmt::arg("program", program.name));
}

}  // namespace joink::cli
