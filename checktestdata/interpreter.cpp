#include "checktestdata/interpreter.hpp"

#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "checktestdata/evaluator.hpp"
#include "checktestdata/input.hpp"
#include "common/text/escape.hpp"

namespace joink::ctd {
namespace {

// Patterns may come from the input, so their number has no bound of its own.
constexpr std::size_t max_cached_regexes = 100;

class Interpreter {
 public:
  Interpreter(const Script& script, std::string_view input)
      : script_(script), input_(input), evaluate_(script, input_) {}

  void run(const std::vector<Command>& commands) {
    for (const Command& command : commands) run(command);
  }

  // The place in the script of the command that ran last.
  Location where() const { return locate(script_.text, running_at_, script_.name); }

 private:
  void run(const Command& command) {
    running_at_ = command.offset;
    const std::vector<Expression>& arguments = command.arguments;
    switch (command.kind) {
      case Command::Kind::Space: input_.read_byte(' '); break;
      case Command::Kind::Newline: input_.read_byte('\n'); break;
      case Command::Kind::Eof: input_.read_end(); break;
      case Command::Kind::Int: read_integer(command); break;
      case Command::Kind::Float: read_float(command); break;
      case Command::Kind::String: input_.read_string(evaluate_.string(arguments[0]).text()); break;
      case Command::Kind::Regex: read_match(command); break;
      case Command::Kind::Assert: require(command); break;
      case Command::Kind::Set:
        for (std::size_t i = 0; i < arguments.size(); i += 2) {
          evaluate_.set(arguments[i], evaluate_.value(arguments[i + 1]));
        }
        break;
      case Command::Kind::Unset:
        for (const Expression& name : arguments) evaluate_.unset(name);
        break;
      case Command::Kind::Rep:
      case Command::Kind::While: loop(command); break;
      case Command::Kind::If:
        run(evaluate_.holds(arguments[0]) ? command.body : command.otherwise);
        break;
    }
  }

  void store(const Command& command, Value value) {
    if (command.target) evaluate_.set(*command.target, std::move(value));
  }

  void read_integer(const Command& command) {
    store(command, input_.read_integer({evaluate_.integer(command.arguments[0]),
                                        evaluate_.integer(command.arguments[1])}));
  }

  void read_float(const Command& command) {
    const std::vector<Expression>& arguments = command.arguments;
    const Range range{evaluate_.number(arguments[0]), evaluate_.number(arguments[1])};
    std::optional<Range> decimals;
    if (arguments.size() == 4) {
      decimals = Range{evaluate_.integer(arguments[2]), evaluate_.integer(arguments[3])};
      if (decimals->low < Value(0) || decimals->high < decimals->low) {
        throw Error("a number cannot have from " + decimals->low.show() + " to " +
                    decimals->high.show() + " decimals");
      }
    }
    store(command, input_.read_float(range, command.notation, decimals));
  }

  void read_match(const Command& command) {
    const Expression& pattern = command.arguments[0];
    const std::string_view match =
        command.regex ? input_.read_match(matcher_of(*command.regex), pattern.literal)
                      : read_computed_match(evaluate_.string(pattern).text());
    if (command.target) store(command, Value(std::string(match)));
  }

  Matcher& matcher_of(const Regex& literal) {
    return literal_matchers_.try_emplace(&literal, literal).first->second;
  }

  std::string_view read_computed_match(const std::string& pattern) {
    auto known = matchers_.find(pattern);
    if (known == matchers_.end()) {
      if (matchers_.size() == max_cached_regexes) matchers_.clear();
      known = matchers_.try_emplace(pattern, parse_regex(pattern)).first;
    }
    return input_.read_match(known->second, pattern);
  }

  void require(const Command& assertion) {
    if (evaluate_.holds(assertion.arguments[0])) return;
    const std::string source = script_.text.substr(assertion.offset, assertion.length);
    const std::string facts = evaluate_.explain(assertion.arguments[0]);
    throw Mismatch(input_.offset(),
                   quote(source, 100) + " does not hold" + (facts.empty() ? "" : ": " + facts));
  }

  void loop(const Command& command) {
    store(command, Value(0));
    const bool is_counted = command.kind == Command::Kind::Rep;
    const std::int64_t count = is_counted ? repeat_count(command.arguments[0]) : 0;
    for (std::int64_t done = 0;
         is_counted ? done < count : evaluate_.holds(command.arguments[0]);) {
      if (done > 0) run(command.separator);
      run(command.body);
      running_at_ = command.offset;
      store(command, Value(++done));
    }
  }

  std::int64_t repeat_count(const Expression& expression) {
    const Value count = evaluate_.integer(expression);
    if (count < Value(0) || count > Value(std::numeric_limits<std::uint32_t>::max())) {
      throw Error("a count must be from 0 to 2^32-1, but this is " + count.show());
    }
    return *count.small_integer();
  }

  const Script& script_;
  Input input_;
  Evaluator evaluate_;
  std::map<const Regex*, Matcher> literal_matchers_;
  std::map<std::string, Matcher> matchers_;
  std::size_t running_at_ = 0;
};

}  // namespace

std::optional<std::string> find_mismatch(const Script& script, std::string_view input,
                                         const std::string& input_name) {
  Interpreter interpreter(script, input);
  try {
    interpreter.run(script.commands);
    return std::nullopt;
  } catch (const Mismatch& mismatch) {
    return to_string(locate(input, mismatch.offset, input_name)) + ": " + mismatch.what() + " (" +
           to_string(interpreter.where()) + ")";
  } catch (const Error& error) {
    throw InputError(interpreter.where(), error.what());
  }
}

}  // namespace joink::ctd
