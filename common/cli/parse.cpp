#include "common/cli/parse.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "common/text/escape.hpp"

namespace joink::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> read_words(const Command& command, const std::vector<std::string>& words) {
  po::options_description table;
  table.add_options()("help,h", "")("version", "");
  std::vector<std::string> known = {"--help", "--version"};
  for (const Option& option : command.options) {
    if (option.value.empty() && option.choices.empty()) {
      table.add_options()(option.name.c_str(), "");
    } else if (option.value.starts_with('[')) {
      table.add_options()(option.name.c_str(), po::value<std::string>()->implicit_value(""), "");
    } else {
      table.add_options()(option.name.c_str(), po::value<std::string>(), "");
    }
    known.push_back("--" + option.name);
  }
  constexpr int style =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(table).style(style).run().options;
  } catch (const po::unknown_option& error) {
    const std::string word = error.get_option_name();
    throw UsageError("unknown option " + quote(word) +
                     suggest(word.substr(0, word.find('=')), known));
  } catch (const po::error& error) {
    throw UsageError(escape(error.what()));
  }
}

void check_option(const Option& option, const Arguments& arguments) {
  const std::vector<std::string> values = arguments.all(option.name);
  if (values.size() > 1 && !option.repeatable) {
    throw UsageError(fmt::format("--{} is given more than once", option.name));
  }
  for (const std::string& value : values) {
    const auto is_value = [&](const std::string& word) { return equal_ignoring_case(word, value); };
    if (!option.choices.empty() && std::ranges::none_of(option.choices, is_value)) {
      arguments.expected(option.name, list_choices(option.choices));
    }
  }
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::vector<std::string> slots = split_words(command.operands);
  if (operands.size() < slots.size() && !slots[operands.size()].starts_with('[')) {
    const std::string& slot = slots[operands.size()];
    throw UsageError(slot.substr(0, slot.find('.')) + " is missing");
  }
  if (operands.size() > slots.size() && command.operands.find("...") == std::string::npos) {
    throw UsageError("unexpected argument " + quote(operands[slots.size()]));
  }
}

}  // namespace

Arguments parse(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments;
  for (const po::option& word : read_words(command, words)) {
    auto& values = word.position_key >= 0 ? arguments.operands : arguments.options[word.string_key];
    values.push_back(word.value.empty() ? "" : word.value.front());
  }
  if (arguments.has("help") || arguments.has("version")) return arguments;
  for (const Option& option : command.options) check_option(option, arguments);
  check_operands(command, arguments.operands);
  return arguments;
}

}  // namespace joink::cli
