#include "checktestdata/script.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "checktestdata/expression_parser.hpp"
#include "checktestdata/tokens.hpp"
#include "common/text/words.hpp"

namespace joink::ctd {
namespace {

using Verb = Command::Kind;

struct Signature {
  std::string_view keyword;
  Verb verb;
  int values = 0;  // So many values come first among its arguments.
  bool has_counter = false;
};

constexpr std::array<Signature, 16> signatures = {{
    {"SPACE", Verb::Space},
    {"NEWLINE", Verb::Newline},
    {"EOF", Verb::Eof},
    {"INT", Verb::Int, 2},
    {"FLOAT", Verb::Float, 2},
    {"FLOATP", Verb::Float, 4},
    {"STRING", Verb::String, 1},
    {"REGEX", Verb::Regex, 1},
    {"ASSERT", Verb::Assert},
    {"SET", Verb::Set},
    {"UNSET", Verb::Unset},
    {"REP", Verb::Rep, 1},
    {"REPI", Verb::Rep, 1, true},
    {"WHILE", Verb::While},
    {"WHILEI", Verb::While, 0, true},
    {"IF", Verb::If},
}};

bool has_arguments(Verb verb) {
  return verb != Verb::Space && verb != Verb::Newline && verb != Verb::Eof;
}
bool has_block(Verb verb) { return verb == Verb::Rep || verb == Verb::While || verb == Verb::If; }

class ScriptParser {
 public:
  explicit ScriptParser(Script& script) : tokens_(script), parse_(tokens_, script.variables) {}

  std::vector<Command> whole() {
    std::vector<Command> commands = block(0);
    if (tokens_.next().kind != Token::Kind::End) {
      tokens_.fail(tokens_.next().offset,
                   "this " + std::string(tokens_.next().spelling) + " has no block to close");
    }
    commands.push_back({.kind = Verb::Eof, .offset = tokens_.end_of_taken()});
    return commands;
  }

 private:
  std::vector<Command> block(int depth) {
    std::vector<Command> commands;
    while (tokens_.next().kind != Token::Kind::End && tokens_.next().spelling != "END" &&
           tokens_.next().spelling != "ELSE") {
      Command command = head(depth);
      if (has_block(command.kind)) add_blocks(command, depth + 1);
      commands.push_back(std::move(command));
    }
    return commands;
  }

  void add_blocks(Command& command, int depth) {
    command.body = block(depth);
    if (command.kind == Verb::If && tokens_.take("ELSE")) command.otherwise = block(depth);
    if (tokens_.next().kind == Token::Kind::End) {
      tokens_.fail(command.offset, "this block has no END");
    }
    tokens_.expect("END");
  }

  // A command without its block.
  Command head(int depth) {
    tokens_.bound_nesting(depth);
    const Signature& signature = find_signature();
    Command command{.kind = signature.verb, .offset = tokens_.take().offset};
    if (has_arguments(command.kind)) {
      tokens_.expect("(");
      if (signature.has_counter) {
        command.target = parse_.variable(depth);
        tokens_.expect(",");
      }
      for (int i = 0; i < signature.values; ++i) {
        if (i > 0) tokens_.expect(",");
        command.arguments.push_back(parse_.value(depth));
      }
      add_other_arguments(command, depth);
      tokens_.expect(")");
    }
    command.length = tokens_.end_of_taken() - command.offset;
    if (command.kind == Verb::Regex) compile_pattern(command);
    return command;
  }

  const Signature& find_signature() const {
    const std::string_view word = tokens_.next().spelling;
    const auto* found = std::ranges::find(signatures, word, &Signature::keyword);
    if (found != signatures.end()) return *found;
    std::vector<std::string> keywords = {"ELSE", "END"};
    for (const Signature& signature : signatures) keywords.emplace_back(signature.keyword);
    const bool is_word = !word.empty() && is_alphanumeric(word.front());
    tokens_.expected("a command", is_word ? suggest(word, keywords) : "");
  }

  void add_other_arguments(Command& command, int depth) {
    switch (command.kind) {
      case Verb::Int:
      case Verb::Regex:
      case Verb::Float:
        if (tokens_.take(",")) command.target = parse_.variable(depth);
        if (command.kind == Verb::Float && tokens_.take(",")) command.notation = notation();
        break;
      case Verb::Assert:
      case Verb::If: command.arguments.push_back(parse_.test(depth)); break;
      case Verb::While: command.arguments.push_back(parse_.test(depth)); [[fallthrough]];
      case Verb::Rep:
        if (tokens_.take(",")) command.separator.push_back(separator(depth + 1));
        break;
      case Verb::Set:
        do {
          command.arguments.push_back(parse_.variable(depth));
          tokens_.expect("=");
          command.arguments.push_back(parse_.value(depth));
        } while (tokens_.take(","));
        break;
      case Verb::Unset: command.arguments = parse_.names(); break;
      default: break;
    }
  }

  Notation notation() {
    if (tokens_.take("FIXED")) return Notation::Fixed;
    if (tokens_.take("SCIENTIFIC")) return Notation::Scientific;
    tokens_.expected("FIXED or SCIENTIFIC");
  }

  Command separator(int depth) {
    if (has_block(find_signature().verb)) tokens_.expected("a separator, such as SPACE");
    return head(depth);
  }

  void compile_pattern(Command& command) const {
    const Expression& pattern = command.arguments.front();
    if (pattern.kind != Expression::Kind::String) return;
    try {
      command.regex = parse_regex(pattern.literal);
    } catch (const Error& error) {
      tokens_.fail(command.offset, error.what());
    }
  }

  Tokens tokens_;
  ExpressionParser parse_;
};

}  // namespace

Script parse_script(std::string text, std::string name) {
  Script script{.name = std::move(name), .text = std::move(text)};
  script.commands = ScriptParser(script).whole();
  return script;
}

}  // namespace joink::ctd
