#include "judge/program/source/opened_files.hpp"

#include <algorithm>

#include "common/text/words.hpp"
#include "judge/program/source/code_words.hpp"
#include "judge/program/source/sources.hpp"
#include "judge/program/source/text_expression.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_scanned_bytes = 256 * 1024;
constexpr std::size_t max_statement_words = 60;

// All of these lists are in lower case, with a blank on either side of each word.
constexpr std::string_view open_for_writing =
    " ofstream filewriter printwriter printstream fileoutputstream streamwriter createtext create"
    " writealltext writealllines writefile writefilesync appendfile appendfilesync open_out"
    " createwritestream file_put_contents newbufferedwriter ";
constexpr std::string_view open_for_reading =
    " ifstream filereader fileinputstream streamreader opentext readalltext readalllines readfile"
    " readfilesync createreadstream read_to_string open_in file_get_contents newbufferedreader"
    " fromfile scanner ";
constexpr std::string_view open_either_way =
    " open fopen freopen fopen_s freopen_s reopen file fstream filestream assign assignfile"
    " openfile withfile ";
constexpr std::string_view take_handle_first = " assign assignfile fopen_s freopen_s open ";
constexpr std::string_view signs_of_writing =
    " stdout writemode bufferedwriter printwriter writetext ";
constexpr std::string_view modes_of_writing = " w wt wb w+ wb+ w+b wt+ a at ab a+ > >> ";
constexpr std::string_view modes_of_reading = " r rt rb r+ rb+ ru < ";

bool is_listed(std::string_view word, std::string_view list) {
  return !word.empty() && word.size() < 30 &&
         list.find(" " + to_lower(word) + " ") != std::string_view::npos;
}

// Returns the words up to the end of the statement that `words` start in.
CodeWords rest_of_statement(CodeWords words) {
  words = words.first(std::min(words.size(), max_statement_words));
  const auto ends = [](const Token& word) { return word.text == ";" || word.text == "\n"; };
  return {words.begin(), std::ranges::find_if(words, ends)};
}

// Returns the words up to the parenthesis that closes the first one, if that comes soon.
CodeWords call_in(CodeWords statement) {
  int depth = 0;
  for (std::size_t i = 0; i < statement.size(); ++i) {
    if (statement[i].text == "(") ++depth;
    if (statement[i].text == ")" && --depth <= 0) return statement.first(i + 1);
  }
  return statement;
}

// Files are told from other texts by their extensions. An empty answer means that it is no file.
std::optional<bool> is_named_as_output(const std::string& name) {
  const std::string base = to_lower(name.substr(name.find_last_of("/\\") + 1));
  if (base.starts_with('.') || base.find_first_of("%{ ") != std::string::npos) return std::nullopt;
  if (base.ends_with(".out") || base.ends_with(".ans")) return true;
  if (base.ends_with(".txt")) return base.find("out") != std::string::npos;
  return base.ends_with(".in") ? std::optional(false) : std::nullopt;
}

struct Opening {
  std::optional<std::string> name;
  bool has_mode_of_writing = false;
};

class FileScanner {
 public:
  FileScanner(const std::string& file_name, CodeWords words, OpenedFiles& opened,
              std::set<std::string>& mentioned)
      : expressions_(file_name), words_(words), opened_(opened), mentioned_(mentioned) {}

  void scan() {
    for (std::size_t i = 0; i < words_.size(); ++i) note_output_stream(words_.subspan(i));
    // Constants may stand below the functions that use them, so the first pass only collects them.
    for (std::size_t i = 0; i < words_.size(); ++i) note_assignment(words_.subspan(i));
    for (std::size_t i = 0, handled = 0; i < words_.size(); ++i) {
      note_assignment(words_.subspan(i));
      if (i >= handled && is_opening(i)) handled = i + note_opening(i);
    }
    for (CodeWords rest = words_; !rest.empty();) {
      const std::optional<std::string> value = expressions_.take(rest);
      if (value) mentioned_.insert(*value);
      if (!value) rest = rest.subspan(1);
    }
  }

 private:
  // C++ says in a stream's type that it writes, and Pascal says so after it has named the file.
  void note_output_stream(CodeWords words) {
    if (word_at(words, 0) == "ofstream") output_streams_.insert(to_lower(word_at(words, 1)));
    if (to_lower(word_at(words, 0)) == "rewrite") {
      output_streams_.insert(to_lower(word_at(words, 2)));
    }
  }

  void note_assignment(CodeWords words) {
    CodeWords rest = rest_of_statement(words);
    if (rest.size() < 3 || rest.front().kind != Token::Kind::Name) return;
    const auto assign = [&](std::size_t variable, std::size_t start) {
      CodeWords text = rest.subspan(std::min(start, rest.size()));
      std::optional<std::string> value = expressions_.take(text);
      if (value && rest.front().text == "sprintf" && word_at(text, 0) == ",") {
        text = text.subspan(1);
        value = formatted(*value, expressions_.take(text).value_or(std::string(unknown_part)));
      }
      if (value) expressions_.assign(word_at(rest, variable), *value);
    };
    if (rest[0].text == "define") assign(1, 2);
    if (rest[0].text == "sprintf") assign(2, 4);
    // The words between a variable and its value may be [], [100] or the colon of :=.
    std::size_t sign = rest[1].text == ":" ? 2 : 1;
    if (rest[1].text == "[") sign = rest[2].text == "]" ? 3 : 4;
    if (word_at(rest, sign) == "=") assign(0, sign + 1);
  }

  // Most of these words are also fit to be the names of variables, and C++ has an assign method.
  bool is_opening(std::size_t at) const {
    const std::string_view word = words_[at].text;
    if (at + 1 == words_.size() || word_at(words_, at + 2) == "=") return false;
    const Token& next = words_[at + 1];
    if (next.kind == Token::Kind::Operator && next.text != "(") return false;
    if (word == "assign" && at > 0 && is_listed(words_[at - 1].text, " . -> ")) return false;
    return is_listed(word, open_for_reading) || is_listed(word, open_for_writing) ||
           is_listed(word, open_either_way);
  }

  Opening read_arguments(CodeWords call) const {
    const bool name_may_follow = is_listed(call.front().text, take_handle_first);
    Opening opening;
    bool is_past_name = false;
    for (CodeWords rest = call.subspan(1); !rest.empty();) {
      const std::optional<std::string> value = expressions_.take(rest);
      if (!value) {
        is_past_name |= rest.front().text == "=" || (rest.front().text == "," && !name_may_follow);
        rest = rest.subspan(1);
      } else if (is_listed(*value, modes_of_writing)) {
        opening.has_mode_of_writing = true;
      } else if (!is_listed(*value, modes_of_reading) && !is_past_name && !opening.name) {
        // Perl writes the mode before the name.
        opening.has_mode_of_writing |= value->starts_with('>');
        opening.name = trim(value->substr(std::min(value->find_first_not_of("<>"), value->size())));
      }
    }
    return opening;
  }

  // Returns the number of words that it has dealt with.
  std::size_t note_opening(std::size_t at) {
    const std::string_view opener = words_[at].text;
    const CodeWords statement = rest_of_statement(words_.subspan(at));
    const CodeWords call = call_in(statement);
    const auto [name, has_mode_of_writing] = read_arguments(call);
    const bool writes = has_mode_of_writing || is_listed(opener, open_for_writing) ||
                        (is_listed(opener, open_either_way) &&
                         has_sign_of_writing(at, opener == "File" ? statement : call));
    if (!name) {
      if (has_mode_of_writing && !parse_integer(word_at(call, 2))) {
        opened_.written.emplace(unknown_part);
      }
      return 0;
    }
    // A File is only a name, which may be opened later for either purpose.
    if (writes || opener != "File") (writes ? opened_.written : opened_.read).insert(*name);
    return call.size();
  }

  bool has_sign_of_writing(std::size_t at, CodeWords words) const {
    const auto is_output = [&](std::string_view word) {
      return output_streams_.contains(to_lower(word));
    };
    if (at >= 2 && words_[at - 1].text == "." && is_output(words_[at - 2].text)) return true;
    if (to_lower(word_at(words, 0)).starts_with("assign")) return is_output(word_at(words, 2));
    for (std::size_t i = 1; i < words.size(); ++i) {
      const bool is_flag = words[i - 1].text == ":" || words[i - 1].text == ".";
      if (is_flag && (words[i].text == "out" || words[i].text == "Create")) return true;
      if (is_listed(words[i].text, signs_of_writing)) return true;
    }
    return false;
  }

  TextExpressions expressions_;
  CodeWords words_;
  std::set<std::string> output_streams_ = {"output"};
  OpenedFiles& opened_;
  std::set<std::string>& mentioned_;
};

}  // namespace

OpenedFiles opened_files(const FileSet& sources) {
  OpenedFiles opened;
  std::set<std::string> mentioned;
  for (const auto& [name, file] : sources) {
    if (file.bytes.size() > max_scanned_bytes) continue;
    const std::string text = source_text(file);
    if (text.find('\0') != std::string::npos) continue;
    FileScanner(name, code_words(name, text), opened, mentioned).scan();
  }
  // A name may reach the opening call through a function, and then only its look tells its purpose.
  OpenedFiles guessed;
  for (const std::string& name : mentioned) {
    const std::optional<bool> is_output = name == second_argument ? true : is_named_as_output(name);
    if (!is_output || opened.read.contains(name) || opened.written.contains(name)) continue;
    (*is_output ? guessed.written : guessed.read).insert(name);
  }
  if (opened.read.empty()) opened.read = guessed.read;
  if (opened.written.size() == opened.written.count(std::string(unknown_part))) {
    if (!guessed.written.empty()) opened.written = guessed.written;
  }
  std::erase_if(opened.read,
                [&](const std::string& name) { return opened.written.contains(name); });
  return opened;
}

}  // namespace joink::judge
