#include "constraints/notation/check.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/words.hpp"
#include "constraints/syntax/expression_text.hpp"
#include "constraints/tree/reader.hpp"

namespace joink::constraints {
namespace {

constexpr std::size_t window_bytes = 64 * 1024;

class Explainer {
 public:
  Explainer(const Constraints& format, Reader& reader) : format_(format), reader_(reader) {}

  std::string text() {
    switch (misfit_.kind) {
      case Misfit::Kind::MissingToken: return missing_token();
      case Misfit::Kind::WrongText:
        return "found " + token() + ", but " + node_.source + " asks for " + quote(node_.text);
      case Misfit::Kind::NotANumber: return not_a_number();
      case Misfit::Kind::TooManyDecimals: return too_many_decimals();
      case Misfit::Kind::WrongLength:
        return name() + " has " +
               count_of(static_cast<std::int64_t>(values_.latest[node_.field].word.size()),
                        "letter") +
               ", but " + node_.source + " asks for " + count() + odd_space();
      case Misfit::Kind::BadCount:
        return "the count of " + node_.source + " is " + count() + " here, which no input can have";
      case Misfit::Kind::NoChoice:
        return (cursor_.peek() ? "the line starts with " + token() : "the input has ended") +
               ", which fits none of " + node_.source;
      case Misfit::Kind::LongLine: return long_line();
      case Misfit::Kind::LongInput:
        return "the constraints have ended, but the input goes on with " +
               (cursor_.peek() == '\n' ? "an empty line" : quote(cursor_.up_to('\n'))) +
               "; a line or a repeat may be missing from them";
      default: return misfit_.broken->rule->complaint(format_, values_, misfit_.broken->memory);
    }
  }

 private:
  std::string token() { return quote(cursor_.up_to(' ')); }
  std::string count() const { return node_.count.length.number(values_).text(); }
  std::string name() const {
    return node_.kind == Node::Kind::Text ? quote(node_.text)
                                          : name_of_latest(format_, node_.field, values_);
  }
  std::string odd_space() {
    return cursor_.up_to(' ').find('\r') != std::string_view::npos
               ? "; a line must end with LF alone, and not with CR LF"
               : "";
  }

  std::string missing_token() {
    if (!cursor_.peek()) return "the input ends where " + node_.source + " asks for " + name();
    const bool is_in_list = format_.nodes[node_.parent].kind != Node::Kind::Line;
    return "the line ends where " + node_.source + " asks for " + name() +
           (is_in_list ? "; if each stands on a line of its own, write 'n * { ... }'"
                       : "; if that is on the next line, put a ';' before it instead of a ','");
  }

  std::string not_a_number() {
    const std::string_view found = cursor_.up_to(' ');
    if (found.empty()) {
      return std::string(cursor_.peek() == ' ' ? "a blank too many" : "nothing") +
             " stands where " + node_.source + " asks for " + name();
    }
    const bool is_numeral = found.find_first_not_of("0123456789+-.e") == std::string_view::npos;
    const std::string start =
        name() + " is " + token() + ", but " + node_.source + " asks for a number";
    if (is_numeral) {
      return start + " of at most 64 bits, without an exponent, a plus or a leading zero";
    }
    return start + (odd_space().empty() ? "; if it is a word, give its pattern, as in '" +
                                              format_.fields[node_.field].name + ": [a-z]{1,50}'"
                                        : odd_space());
  }

  std::string too_many_decimals() {
    const int allowed = format_.fields[node_.field].decimals;
    return name() + " is " + token() + ", but " + node_.source + " allows " +
           (allowed == 0 ? "only whole numbers" : count_of(allowed, "decimal")) +
           "; write 'decimals " + std::to_string(decimals_of(cursor_.up_to(' '))) +
           "' after it if that is allowed";
  }

  std::string long_line() {
    if (!cursor_.peek()) return "the last line has no line feed, after " + node_.source;
    const std::string_view rest = trim(cursor_.up_to('\n'));
    if (rest.empty()) return "the line has a blank too many, after " + node_.source;
    return "the line goes on with " + quote(rest) + " after " + node_.source +
           "; if more fields stand on it, put a ',' before them instead of a ';'";
  }

  const Constraints& format_;
  Reader& reader_;
  Cursor& cursor_ = reader_.cursor();
  const Misfit& misfit_ = reader_.misfit();
  const Values& values_ = reader_.values();
  const Node& node_ = format_.nodes[misfit_.node];
};

std::optional<std::string> complaint_at(const Constraints& format, Cursor cursor,
                                        const std::string& name) {
  RuleTracker rules(format, format.all_rules());
  Reader reader(cursor, &rules);
  if (reader.read_all(format)) return std::nullopt;
  const Cursor::Mark& mark = reader.misfit().mark;
  const Location where{name, static_cast<std::int64_t>(mark.line + 1),
                       static_cast<std::int64_t>(mark.offset - mark.line_offset + 1)};
  return to_string(where) + ": " + Explainer(format, reader).text();
}

}  // namespace

std::optional<std::string> complaint_about(const Constraints& format, std::string_view input,
                                           const std::string& name) {
  return complaint_at(format, Cursor(input), name);
}

std::optional<std::string> complaint_about(const Constraints& format, const Source& input) {
  std::vector<char> window(window_bytes);
  const Cursor::Refill refill = [&](std::string_view kept) {
    if (!kept.empty()) std::memmove(window.data(), kept.data(), kept.size());
    window.resize(std::max(window.size(), 2 * kept.size()));
    return std::string_view(window.data(), kept.size() + input.read(window.data() + kept.size(),
                                                                    window.size() - kept.size()));
  };
  return complaint_at(format, Cursor(refill), input.name);
}

}  // namespace joink::constraints
