#include "search/mutants/schema.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/text/words.hpp"
#include "judge/program/host/precompiled_header.hpp"

namespace joink::search {
namespace {

// It includes nothing and declares no name of the library's, so that it clashes with no source.
constexpr std::string_view schema_runtime = R"(
extern char* joink_getenv(const char*) __asm__("getenv");
extern int joink_dprintf(int, const char*, ...) __asm__("dprintf");
static unsigned joink_mutant;
static unsigned long long joink_hits[@SITES + 1];
__attribute__((constructor(101))) static void joink_start(void) {
  const char* digit = joink_getenv("JOINK_MUTANT");
  while (digit && *digit) joink_mutant = 10 * joink_mutant + (unsigned)(*digit++ - '0');
}
__attribute__((destructor(101))) static void joink_end(void) {
  static char text[21 * @SITES + 1];
  char* start = text + 21 * @SITES;
  int site = @SITES;
  if (joink_mutant) return;
  while (site-- > 0) {
    unsigned long long rest = joink_hits[site];
    do *--start = (char)('0' + rest % 10); while (rest /= 10);
    *--start = ' ';
  }
  joink_dprintf(2, "\n@MARK%s\n", start);
}
)";

bool drops_statement(const Mutation& mutation) {
  return mutation.kind == MutationKind::DroppedJump || mutation.kind == MutationKind::MissingReset;
}

// The runtime goes after an #include that may have been precompiled, and before all else. Each
// directive up to there is two tokens.
std::size_t start_of_runtime(const Code& code) {
  const std::optional<std::string> prelude = judge::prelude_of(code.source(), "bits/stdc++.h");
  return prelude ? code[2 * std::ranges::count(*prelude, '\n') + 1].offset : 0;
}

bool is_type_error(std::string_view message) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"no match", "invalid operands", "invalid conversion",
                                              "cannot convert", "forbids comparison"},
      [&](std::string_view words) { return message.find(words) != std::string_view::npos; });
}

}  // namespace

Schema::Schema(const Code& code, const std::vector<Mutation>& mutations, std::string file,
               bool is_cpp)
    : code_(code), mutations_(mutations), file_(std::move(file)), is_cpp_(is_cpp) {
  std::ranges::replace_if(file_, [](char c) { return !is_alphanumeric(c) && c != '.'; }, '_');
  for (TokenIndex place = 0; place < code.size(); ++place) {
    const CodeToken& before = code[place - 1];
    const TokenIndex directive = code.inside(place, "#");
    if (directive != nowhere && control_words_.contains(code[place].text)) {
      control_words_.insert(code[directive + 2].text);
    } else if (code[place].text == "{" && (before.text == "else" || ends_control(place - 1)) &&
               code[before.partner - 1].text != "switch" && !is_needed_to_compile(place + 1)) {
      sites_.push_back({{place, place}, Form::Branch});
    }
  }
}

// A loop may be a macro, even one from a header.
bool Schema::ends_control(TokenIndex place) const {
  if (code_[place].text != ")" || !code_.closes(place)) return false;
  const CodeToken& word = code_[code_[place].partner - 1];
  return control_words_.contains(word.text) ||
         (word.is_name() && code_[place + 1].is_name() && code_.is_in_function(place));
}

// It reaches over any ?: and assignment on its right, so it is whole wherever it stands.
TokenSpan Schema::expression_around(TokenSpan tokens) const {
  TokenIndex first = tokens.first;
  // A swap has a bracket or a comma in it, and so changes what stands around those.
  for (TokenIndex place = tokens.first; place <= tokens.last; ++place) {
    if (place > tokens.first && code_[place].parent < tokens.first && code_[place].is({",", "]"})) {
      first = code_[tokens.first].parent;
    }
  }
  TokenIndex last = first - 1;
  while (first > 0 && !code_.opens(first - 1) && !code_.is_block(first - 1) &&
         !ends_control(first - 1) &&
         !code_[first - 1].is({";", ",", "?", ":", "=", "+=", "-=", "<<=", ">>=", "return", "else",
                               "do", "throw", "case", "\n"})) {
    first = code_.closes(first - 1) ? code_[first - 1].partner : first - 1;
  }
  for (int open_conditions = 0; last + 1 < code_.size() && !code_.closes(last + 1);) {
    const CodeToken& next = code_[last + 1];
    if (next.text == ";" || (open_conditions == 0 && next.is({",", ":"}))) break;
    open_conditions += next.text == "?" ? 1 : next.text == ":" ? -1 : 0;
    last = code_.opens(last + 1) ? next.partner : last + 1;
  }
  return {first, last};
}

// Then it does not matter that ?: gives a narrow mutant the original's wider type.
bool Schema::is_converted_at_once(TokenSpan expression) const {
  return code_[expression.first - 1].is({"=", "+=", "-=", "return"}) &&
         !code_.statement_has(expression.first, {"auto"});
}

bool Schema::looks_constant(TokenSpan tokens) const {
  for (TokenIndex place = tokens.first; place <= tokens.last; ++place) {
    const CodeToken& token = code_[place];
    const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
    if (token.is_name() && std::ranges::any_of(token.text, is_lower)) return false;
  }
  return true;
}

bool Schema::is_needed_to_compile(TokenIndex place) const {
  if (code_.inside(place, "#") != nowhere || code_.inside(place, "<") != nowhere) return true;
  const bool is_in_function = code_.is_in_function(place);
  if (!is_cpp_ && (!is_in_function || code_.statement_has(place, {"static"}))) return true;
  const bool is_scalar =
      !code_[code_[place].parent].is({"{"}) || code_.is_block(code_[place].parent);
  if (is_scalar && code_.statement_has(place, {"const"}) && code_.statement_has(place, {"="}) &&
      (!is_in_function || looks_constant(expression_around({place, place})))) {
    return true;
  }
  for (; place != nowhere; place = code_[place].parent) {
    if (code_.statement_has(place, {"constexpr", "consteval", "static_assert", "enum"}) ||
        code_[expression_around({place, place}).first - 1].text == "case" ||
        (code_.opens_array_size(place) &&
         (!is_in_function || looks_constant({place, code_[place].partner})))) {
      return true;
    }
  }
  return false;
}

bool Schema::can_hold(std::size_t mutation) const {
  const Mutation& change = mutations_[mutation];
  if (is_needed_to_compile(change.tokens.first)) return false;
  if (drops_statement(change)) return true;
  if (change.kind == MutationKind::SmallArray) return false;
  const TokenSpan expression = expression_around(change.tokens);
  if (change.kind == MutationKind::NarrowedType &&
      (!is_converted_at_once(expression) || code_.statement_has(expression.first, {"using"}))) {
    return false;
  }
  // Its copies must fit on one line.
  return code_.flat(expression).find_first_of("\n;") == std::string::npos;
}

void Schema::add(std::size_t mutation) {
  const Mutation& change = mutations_[mutation];
  const bool is_statement = drops_statement(change);
  const TokenSpan tokens = is_statement ? TokenSpan{change.tokens.first, change.tokens.last + 1}
                                        : expression_around(change.tokens);
  const auto order = [](TokenSpan span) { return std::pair(span.first, -span.last); };
  auto site = std::ranges::lower_bound(sites_, order(tokens), {},
                                       [&](const Site& one) { return order(one.tokens); });
  if (site == sites_.end() || site->tokens != tokens) {
    site = sites_.insert(site, {tokens, is_statement ? Form::Statement : Form::Expression});
  }
  site->variants.push_back({mutation});
}

std::vector<Schema::Member> Schema::members() const {
  std::vector<Member> members;
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    for (const Variant& variant : sites_[site].variants) {
      members.push_back({variant.mutation, site});
    }
  }
  return members;
}

// `number` is that of the site's first mutant, and becomes that of the next site's.
void Schema::open_site(std::size_t index, std::size_t& number) {
  Site& site = sites_[index];
  site.written.begin = text_.size();
  if (site.form == Form::Branch) return;
  const std::string is_here = fmt::format("(++joink_hits[{}], joink_mutant - {}u < {}u)", index,
                                          number, site.variants.size());
  if (site.form == Form::Statement) {
    text_ += "{ if (!" + is_here + ") ";
    ++number;
    return;
  }
  text_ += "(" + is_here + " ? (";
  for (Variant& variant : site.variants) {
    const Mutation& change = mutations_[variant.mutation];
    const std::string changed =
        fmt::format("{} {} {}", code_.flat({site.tokens.first, change.tokens.first - 1}), change.to,
                    code_.flat({change.tokens.last + 1, site.tokens.last}));
    const bool is_last = &variant == &site.variants.back();
    if (!is_last) text_ += fmt::format("joink_mutant == {}u ? ", number);
    variant.written.begin = text_.size();
    // Without its modulus the expression may be narrower, and then this must not compile.
    const bool may_narrow =
        change.kind == MutationKind::DroppedModulus && !is_converted_at_once(site.tokens);
    text_ += may_narrow
                 ? fmt::format("((void)sizeof(char[sizeof({0}) == sizeof({1}) ? 1 : -1]), {0})",
                               changed, code_.flat(site.tokens))
                 : "(" + changed + ")";
    variant.written.end = text_.size();
    text_ += is_last ? ") : (" : " : ";
    ++number;
  }
}

void Schema::close_site(std::size_t index) {
  Site& site = sites_[index];
  text_ += site.form == Form::Branch      ? fmt::format(" ++joink_hits[{}];", index)
           : site.form == Form::Statement ? " }"
                                          : "))";
  site.written.end = text_.size();
}

std::string Schema::write() {
  const std::string_view source = code_.source();
  std::size_t copied = start_of_runtime(code_);
  text_ = source.substr(0, copied);
  const auto line = std::ranges::count(text_, '\n') + 1;
  text_ += replace_all(replace_all(std::string(schema_runtime), "@MARK", hits_mark), "@SITES",
                       std::to_string(sites_.size()));
  text_ += fmt::format("#line {} \"{}\"\n", line, file_);
  std::vector<std::size_t> open;
  std::size_t next = 0;
  std::size_t number = 1;
  for (TokenIndex place = 0; place < code_.size(); ++place) {
    const CodeToken& token = code_[place];
    if (token.offset < copied || token.text == "\n") continue;
    // A tab would move the columns that the compiler names.
    const std::string gap(source.substr(copied, token.offset - copied));
    text_ += replace_all(gap, "\t", " ");
    for (; next < sites_.size() && sites_[next].tokens.first == place; ++next) {
      open_site(next, number);
      open.push_back(next);
    }
    text_ += token.text;
    copied = token.end();
    for (; !open.empty() && sites_[open.back()].tokens.last <= place; open.pop_back()) {
      close_site(open.back());
    }
  }
  return text_ += source.substr(copied);
}

// `place` runs from the column of an error to the end of its line. One variant is to blame if the
// error is in it, or else the innermost site around the error.
void Schema::blame(Range place, bool is_type_error, Complaints& complaints) {
  const auto around = std::ranges::find_if(sites_.rbegin(), sites_.rend(), [&](const Site& site) {
    return site.written.holds(place.begin);
  });
  const std::size_t line_start = text_.rfind('\n', place.begin) + 1;
  for (Site& site : sites_) {
    const bool is_on_line = site.written.begin < place.end && site.written.end > line_start;
    if (around != sites_.rend() ? &site != &*around : !is_on_line) continue;
    complaints.is_understood = true;
    const auto inner = std::ranges::find_if(
        site.variants, [&](const Variant& variant) { return variant.written.holds(place.begin); });
    if (inner != site.variants.end()) {
      (is_type_error ? complaints.senseless : complaints.misplaced).push_back(inner->mutation);
      continue;
    }
    for (const Variant& variant : site.variants) complaints.misplaced.push_back(variant.mutation);
    site.form = Form::Expression;  // So a branch goes too, as a site with no variants.
  }
}

// Returns where each line of the source starts in the text, by its number, and then the text's end.
std::vector<std::size_t> Schema::line_starts() const {
  const std::size_t runtime = start_of_runtime(code_);
  std::vector<std::size_t> starts(std::ranges::count(text_.substr(0, runtime), '\n') + 1);
  for (std::size_t end = text_.find('\n', text_.find("#line ", runtime)); end != std::string::npos;
       end = text_.find('\n', end + 1)) {
    starts.push_back(end + 1);
  }
  starts.push_back(text_.size());
  return starts;
}

Schema::Complaints Schema::take_out(const std::string& messages) {
  const std::vector<std::size_t> starts = line_starts();
  Complaints complaints;
  for (const std::string& message : split_lines(messages)) {
    if (!message.starts_with(file_ + ":")) continue;
    const std::vector<std::string> rest =
        split_words(replace_all(message.substr(file_.size()), ":", " "));
    if (rest.size() < 4) continue;
    const std::size_t line = parse_number<std::size_t>(rest[0]).value_or(0);
    const std::size_t column = parse_number<std::size_t>(rest[1]).value_or(0);
    const bool is_cause = rest[2] == "error" || message.ends_with("required from here") ||
                          message.find("constant expression") != std::string::npos;
    if (is_cause && line > 0 && column > 0 && line + 1 < starts.size()) {
      blame({starts[line] + column - 1, starts[line + 1]}, is_type_error(message), complaints);
    }
  }
  for (Site& site : sites_) {
    std::erase_if(site.variants, [&](const Variant& variant) {
      return std::ranges::count(complaints.senseless, variant.mutation) +
                 std::ranges::count(complaints.misplaced, variant.mutation) >
             0;
    });
  }
  std::erase_if(
      sites_, [](const Site& site) { return site.variants.empty() && site.form != Form::Branch; });
  return complaints;
}

}  // namespace joink::search
