#include "constraints/notation/print.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "constraints/syntax/printout.hpp"

namespace joink::constraints {
namespace {

struct Statement {
  std::string text;
  std::string comment;
  int depth = 0;
};

using Statements = std::vector<Statement>;

std::string on_one_line(const Statements& statements) {
  std::string text;
  for (const Statement& statement : statements) {
    const bool follows_sign =
        text.empty() || text.ends_with(" {") || text == "{" || text.ends_with("| {");
    const bool needs_no_semicolon =
        follows_sign || statement.text.starts_with('}') || statement.text.starts_with('|');
    text += (text.empty() ? "" : needs_no_semicolon ? " " : "; ") + statement.text;
  }
  return text;
}

class Printer {
 public:
  Printer(const Constraints& format, const std::multimap<NodeId, std::string>& guesses)
      : format_(format), said_(format) {
    said_.guesses = guesses;
    for (const Rule* rule : format.all_rules()) {
      if (!rule->is_implied) rule->print(said_);
    }
  }

  Statements statements(NodeId id) {
    const Node& node = format_.nodes[id];
    Statements all;
    if (node.kind == Node::Kind::Line) {
      all.push_back({node.children.empty() ? R"("")" : items(node)});
    } else if (node.kind == Node::Kind::Block) {
      for (const NodeId child : node.children) {
        std::ranges::move(statements(child), std::back_inserter(all));
      }
    } else {
      all = braces(id);
    }
    for (const std::string& comment : take_within(said_.guesses, id)) {
      all.front().comment += (all.front().comment.empty() ? "" : ", ") + comment;
    }
    for (std::string& text : take_within(said_.statements, id)) all.push_back({std::move(text)});
    return all;
  }

 private:
  std::vector<std::string> take_within(std::multimap<NodeId, std::string>& texts,
                                       NodeId node) const {
    std::vector<std::string> taken;
    std::erase_if(texts, [&](const auto& entry) {
      return format_.is_within(entry.first, node) && (taken.push_back(entry.second), true);
    });
    return taken;
  }

  // Short braces stay on one line.
  Statements braces(NodeId id) {
    constexpr std::size_t longest_line = 70;
    const Node& node = format_.nodes[id];
    const bool is_repeat = node.kind == Node::Kind::Repeat;
    const Node& first = format_.nodes[node.children.front()];
    Statements all = {{is_repeat ? count(node, true) + " * {" : "{"}};
    for (const NodeId child :
         is_repeat&& first.kind == Node::Kind::Choice ? first.children : node.children) {
      const std::size_t start = all.size();
      for (Statement& statement : statements(child)) {
        all.push_back(
            {std::move(statement.text), std::move(statement.comment), statement.depth + 1});
      }
      if (start > 1) all[start].text.insert(0, "| ");
    }
    all.push_back({"}" + said_.words[id]});
    const std::string line = on_one_line(all);
    return all.size() == 3 && line.size() <= longest_line ? Statements{{line, all[1].comment}}
                                                          : all;
  }

  std::string limit(FieldId field, Side side) {
    const std::vector<Expression>& values = said_.limits_of(field, side).values;
    if (values.empty()) return "";
    Expression all = values.front();
    for (const Expression& value : std::span(values).subspan(1)) {
      all = combined(side == Side::Upper ? Expression::Kind::Least : Expression::Kind::Greatest,
                     all, value);
    }
    return said_.text(all);
  }

  std::string count(const Node& node, bool is_factor, const std::string& between = "..") {
    if (!node.count.is_free) {
      return (is_factor ? factor_text_of : text_of)(node.count.length, format_);
    }
    const std::string least = limit(node.count.length.id, Side::Lower);
    const std::string most = limit(node.count.length.id, Side::Upper);
    const bool is_exact =
        least == most && (!is_factor || least.find_first_of("+-") == std::string::npos);
    return is_exact ? least : least + between + most;
  }

  std::string word(FieldId id, const std::string& name) {
    const std::string length = count(format_.node_of(id), false, ",");
    const std::string pattern = said_.patterns.contains(id)
                                    ? said_.patterns[id]
                                    : said_.letters[id] + (length == "1" ? "" : "{" + length + "}");
    if (name.find(' ') == std::string::npos || name.find('[') != std::string::npos) {
      return name + ": " + pattern;
    }
    return pattern.starts_with('[') ? pattern : "(" + pattern + ")";
  }

  // The names go where the line feed is.
  std::string bounds(FieldId id) {
    const auto sign = [&](Side side) {
      return said_.limits_of(id, side).is_strict ? " < " : " <= ";
    };
    const std::string upper = limit(id, Side::Upper);
    const int decimals = format_.fields[id].decimals;
    return limit(id, Side::Lower) + sign(Side::Lower) + "\n" +
           (upper.empty() ? "" : sign(Side::Upper) + upper) +
           (decimals > 0 ? " decimals " + std::to_string(decimals) : "");
  }

  std::string field(FieldId id, const std::string& name) {
    return (format_.fields[id].kind == Field::Kind::Word ? word(id, name)
                                                         : replace_all(bounds(id), "\n", name)) +
           said_.words[format_.fields[id].node];
  }

  bool shares_bounds(NodeId left, NodeId right) {
    const auto is_number = [&](NodeId id) {
      return format_.nodes[id].kind == Node::Kind::Field &&
             format_.fields[format_.nodes[id].field].kind == Field::Kind::Numeric;
    };
    return is_number(left) && is_number(right) &&
           bounds(format_.nodes[left].field) == bounds(format_.nodes[right].field) &&
           said_.words[left] == said_.words[right];
  }

  std::string list(NodeId id) {
    const Node& repeat = format_.nodes[id];
    const Node& body = format_.nodes[repeat.children.front()];
    if (body.kind == Node::Kind::Field) {
      return field(body.field, format_.fields[body.field].name + "[" + count(repeat, false) + "]") +
             said_.words[id];
    }
    std::string inner = items(body);
    for (const std::string& condition : take_within(said_.statements, repeat.children.front())) {
      inner += ", " + condition;
    }
    return count(repeat, true) + " * [" + inner + "]" + said_.words[id];
  }

  std::string items(const Node& parent) {
    std::string text;
    std::string shared;
    for (std::size_t i = 0; i < parent.children.size(); ++i) {
      const NodeId id = parent.children[i];
      const Node& node = format_.nodes[id];
      if (i + 1 < parent.children.size() && shares_bounds(id, parent.children[i + 1])) {
        shared += format_.fields[node.field].name + ", ";
        continue;
      }
      text += text.empty() ? "" : ", ";
      text += node.kind == Node::Kind::Text ? quoted_text(node.text)
              : node.kind == Node::Kind::Repeat
                  ? list(id)
                  : field(node.field, std::exchange(shared, "") + format_.fields[node.field].name);
    }
    return text;
  }

  const Constraints& format_;
  Printout said_;
};

}  // namespace

std::string print_constraints(const Constraints& format,
                              const std::multimap<NodeId, std::string>& guesses) {
  std::string text;
  for (const auto& [statement, comment, depth] :
       Printer(format, guesses).statements(Constraints::root)) {
    text += std::string(2 * static_cast<std::size_t>(depth), ' ') + statement +
            (comment.empty() ? "" : "  # guess: " + escape(comment)) + "\n";
  }
  return text;
}

std::string print_on_one_line(const Constraints& format) {
  return on_one_line(Printer(format, {}).statements(Constraints::root));
}

}  // namespace joink::constraints
