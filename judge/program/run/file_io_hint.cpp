#include "judge/program/run/file_io_hint.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/shell.hpp"
#include "common/text/words.hpp"
#include "judge/program/run/file_io.hpp"
#include "judge/program/source/code_words.hpp"
#include "judge/program/source/dialect.hpp"

namespace joink::judge {
namespace {

using FileNames = std::vector<std::string>;

constexpr std::size_t max_named_files = 8;
constexpr const char* argument_file = "data.in";

// These are the signs of files in a program's text.
struct FileMentions {
  FileNames names;
  std::set<std::string> extensions;  // It puts these behind a name that it has elsewhere.
  std::string stem;                  // This is the first plain text that it gives a name to.
  std::set<std::string> arguments;   // These are the indices of the arguments that it uses.
  bool opens_files = false;

  void add(const std::string& name) {
    if (std::ranges::count(names, name) == 0 && names.size() <= max_named_files) {
      names.push_back(name);
    }
  }
};

bool holds_any(const std::string& text, std::initializer_list<const char*> parts) {
  return std::ranges::any_of(
      parts, [&](const char* part) { return text.find(part) != std::string::npos; });
}

bool is_opener(const Token& word) {
  return word.kind == Token::Kind::Name &&
         holds_any(to_lower(std::string(word.text)), {"open", "file", "fstream"});
}

// Says whether a literal after these words is a file to open, as in `ifstream in("a")` or in
// Pascal's `assign(f, 'a')`.
bool follows_opener(std::span<const Token> before) {
  for (int distance = 0; distance < 4 && !before.empty(); ++distance) {
    const Token& word = before.back();
    if (is_opener(word) || (word.text == "assign" && distance == 3)) return true;
    if (word.kind != Token::Kind::Name && word.text != "(" && word.text != ",") break;
    before = before.first(before.size() - 1);
  }
  return false;
}

void note_literal(std::string_view literal, std::span<const Token> before, FileMentions& found) {
  std::string text =
      replace_all(std::string(literal.substr(1, literal.size() - 2)), R"(\\)", R"(\)");
  text.erase(0, text.find_first_not_of("<>"));  // Perl puts the mode first.
  const std::size_t dot = std::min(text.rfind('.'), text.size());
  const std::set<std::string> data_extensions = {".in", ".out", ".ans", ".txt", ".dat", ".inp"};
  const bool is_data = data_extensions.contains(to_lower(text.substr(dot)));
  if (text == "$1" || text == "$2") {
    found.arguments.insert(text);
    found.opens_files = true;
  } else if (is_data && (dot == 0 || text.find_first_of("%{$") < dot)) {
    found.extensions.insert(text.substr(dot));
  } else if (is_data || follows_opener(before)) {
    if (text.size() > 2 && !text.starts_with("/dev/")) found.add(text);
  } else if (found.stem.empty() && !before.empty() &&
             text.find_first_of(" %\\") == std::string::npos &&
             (before.back().text == "=" || before.back().kind == Token::Kind::Name)) {
    found.stem = text;
  }
}

FileMentions mentions_in(const FileSet& sources) {
  const std::set<std::string> argument_lists = {"argv", "args"};
  FileMentions found;
  for (const auto& [name, file] : sources) {
    if (file.bytes.starts_with("\177ELF")) continue;
    const std::vector<Token> words = code_words(name, file.bytes);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const auto [kind, text] = words[i];
      found.opens_files |= is_opener(words[i]);
      if (kind == Token::Kind::Literal) note_literal(text, std::span(words).first(i), found);
      if (kind == Token::Kind::Number && i >= 2 && words[i - 1].text == "[" &&
          argument_lists.contains(to_lower(std::string(words[i - 2].text)))) {
        found.arguments.emplace(text);
      }
    }
  }
  if (!found.opens_files) found.arguments.clear();
  std::erase_if(found.names, [&](const std::string& name) { return sources.contains(name); });
  return found;
}

// Offers the input under every name that the program may open.
FileIo every_way_in(FileMentions found) {
  FileIo io{.input_argument = !found.arguments.empty(),
            .output_argument = found.arguments.size() > 1};
  if (io.input_argument && !found.extensions.empty()) {
    found.names.insert(found.names.begin(), found.stem = argument_file);
  }
  for (const std::string& extension : found.extensions) {
    found.add((found.stem.empty() ? "{}" : found.stem) + extension);
  }
  io.input_files = std::move(found.names);
  return io;
}

// Takes the files that were written out of the inputs.
FileIo with_outputs(FileIo io, FileNames written) {
  const auto sounds_like_output = [](const std::string& name) {
    return holds_any(to_lower(name), {"out", "ans", "res"});
  };
  const FileIo given = with_argument_files(io);
  if (written.empty()) {
    std::ranges::copy_if(io.input_files, std::back_inserter(written), sounds_like_output);
  }
  if (io.input_argument && std::erase(written, given.input_files.front()) > 0) {
    return {.output_argument = true};
  }
  if (io.output_argument && std::erase(written, given.output_files.front()) > 0) return io;
  for (const std::string& name : written) std::erase(io.input_files, name);
  // The first file that is written is the one judged, so a log must come after the output.
  std::ranges::stable_partition(written, sounds_like_output);
  io.output_files = std::move(written);
  return io;
}

bool covers(const FileIo& given, const FileIo& needed) {
  const auto has_all = [](const auto& names, const auto& wanted) {
    return std::ranges::all_of(
        wanted, [&](const std::string& name) { return std::ranges::count(names, name) > 0; });
  };
  return has_all(given.input_files, needed.input_files) &&
         has_all(given.output_files, needed.output_files) &&
         (given.input_argument || !needed.input_argument) &&
         (given.output_argument || !needed.output_argument);
}

// Says why no options can give the program these files, which is empty if some can.
std::string obstacle(const FileIo& io) {
  std::vector<std::string> names = io.input_files;
  names.insert(names.end(), io.output_files.begin(), io.output_files.end());
  for (const std::string& name : names) {
    const bool is_unclear = std::ranges::any_of(name, [](unsigned char c) { return c < ' '; }) ||
                            name.find_first_of("%{$") != std::string::npos;
    if (is_unclear || names.size() > max_named_files) {
      return "it makes up the names of its files; give those to --input-file and --output-file";
    }
    if (!is_scratch_path(name)) {
      return "it opens " + quote(name, 200) +
             ", which lies outside its working folder; no option can put a file there";
    }
  }
  return "";
}

std::string options_for(const FileIo& io) {
  std::string options;
  const auto add = [&](const char* option, const std::string& name) {
    options += fmt::format(" {}{}{}", option, name.starts_with('-') ? '=' : ' ', shell_word(name));
  };
  for (const std::string& name : io.input_files) add("--input-file", name);
  if (io.input_argument) options += " --input-argument";
  for (const std::string& name : io.output_files) add("--output-file", name);
  if (io.output_argument) options += " --output-argument";
  return options;
}

}  // namespace

TrialRun trial_run(Worker& worker, Job job) {
  return [&worker, job = std::move(job)](const FileIo& io) {
    run_with_file_io(worker, job, io);
    FileNames written;
    for (const auto& [name, file] : worker.left_files()) {
      if (Data(file.bytes) != job.input && !worker.program().files.contains(name)) {
        written.push_back(name);
      }
    }
    return written;
  };
}

std::string io_hint(const FileSet& sources, const FileIo& io, const TrialRun& trial) {
  const FileIo offered = every_way_in(mentions_in(sources));
  const bool can_try = trial && !covers({}, offered) && obstacle(offered).empty();
  const FileIo needed = with_outputs(offered, can_try ? trial(offered) : FileNames());
  if (!covers(io, needed)) {
    const std::string why_not = obstacle(needed);
    return why_not.empty() ? "it may not use the standard streams; try" + options_for(needed)
                           : why_not;
  }
  for (const auto& [name, file] : sources) {
    if (name.ends_with(".py") && file.bytes.find("raw_input(") != std::string::npos &&
        !is_python2(file.bytes)) {
      return "it calls raw_input, which only Python 2 has; try --language python2";
    }
  }
  return "";
}

}  // namespace joink::judge
