#include "packager/statement/statement.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/files.hpp"
#include "common/text/words.hpp"
#include "packager/statement/olymp_text.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_statement_bytes = 4 * judge::mebibyte;

// Each code is followed by Polygon's name for the language.
constexpr const char* language_names =
    "af afrikaans ar arabic az azerbaijani be belarusian bg bulgarian bn bengali bs bosnian "
    "ca catalan cs czech da danish de german el greek en english es spanish et estonian "
    "fa persian fi finnish fil filipino fr french ga irish he hebrew hi hindi hr croatian "
    "hu hungarian hy armenian id indonesian is icelandic it italian ja japanese ka georgian "
    "kk kazakh ko korean ky kyrgyz lt lithuanian lv latvian mk macedonian mn mongolian ms malay "
    "nl dutch no norwegian pl polish pt portuguese ro romanian ru russian si sinhala sk slovak "
    "sl slovene sr serbian sv swedish ta tamil tg tajik th thai tk turkmen tr turkish "
    "uk ukrainian ur urdu uz uzbek vi vietnamese zh chinese ";

// Turns a code into a name, and a name into a code. An unknown word stays as it is.
std::string counterpart(const std::string& language) {
  const std::vector<std::string> words = split_words(language_names);
  const auto index = static_cast<std::size_t>(std::ranges::find(words, language) - words.begin());
  return index < words.size() ? words[index ^ 1U] : language;
}

StatementFile statement_file_at(const judge::PackageFolder& folder, const std::string& path) {
  const std::string text = read_text(folder.path(path), max_statement_bytes);
  return {folder.place(path), replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n")};
}

// A title with macros in it is no plain text, and is left to problem.yaml.
std::string title_in_latex(const std::string& text) {
  for (const auto& [opener, closer] :
       {std::pair<std::string_view, char>{"plainproblemname:", '\n'}, {"\\problemname{", '}'}}) {
    const std::size_t found = text.find(opener);
    if (found == std::string::npos) continue;
    const std::size_t start = found + opener.size();
    const std::string title = text.substr(start, text.find(closer, start) - start);
    return title.find_first_of("\\$") == std::string::npos ? std::string(trim(title)) : "";
  }
  return "";
}

std::string with_statement_constants(const std::string& text, const judge::Metadata& metadata) {
  std::string filled = with_constants(text, metadata);
  for (const auto& [name, value] : metadata.constants) {
    filled = replace_all(std::move(filled), fmt::format("\\constant{{{}}}", name),
                         fmt::format("{{{}}}", value));
  }
  return filled;
}

using ByLanguage = std::map<std::string, Statement>;

// The files are called problem.LANGUAGE.EXTENSION, and one without a language is in English.
void add_icpc_statements(const judge::Package& package, const std::string& folder,
                         ByLanguage& found) {
  const std::map<fs::path, Markup> markups = {{".md", Markup::Markdown},
                                              {".tex", Markup::Latex},
                                              {".html", Markup::Html},
                                              {".pdf", Markup::Pdf}};
  for (const auto& [name, is_folder] : package.folder.list(folder)) {
    const fs::path stem = fs::path(name).stem();
    const auto markup = markups.find(fs::path(name).extension());
    if (is_folder || stem.stem() != "problem" || markup == markups.end()) continue;
    // DOMjudge keeps its statement at the top of the package, and only as HTML or PDF.
    if (folder.empty() && markup->second < Markup::Html) continue;
    const std::string language = stem.has_extension() ? stem.extension().string().substr(1) : "en";
    const std::string path = fs::path(folder) / name;
    Statement& statement =
        found.try_emplace(language, Statement{.markup = Markup::Pdf}).first->second;
    if (markup->second == Markup::Pdf) statement.pdf = package.folder.path(path);
    if (markup->second >= statement.markup) continue;
    statement.markup = markup->second;
    statement.sources = {statement_file_at(package.folder, path)};
    statement.text = with_statement_constants(statement.sources.front().text, package.metadata);
    statement.title = title_in_latex(statement.text);
    statement.folders = {package.folder.path(folder)};
  }
}

Statement polygon_statement(const judge::PackageFolder& folder, const std::string& language) {
  Statement statement{.markup = Markup::Olymp};
  const auto add = [&](const fs::path& path, const std::string& heading) {
    if (!is_regular_file(folder.path(path))) return;
    const StatementFile& file = statement.sources.emplace_back(statement_file_at(folder, path));
    if (!trim(file.text).empty()) {
      statement.text += heading + " " + standard_latex(file.text) + "\n\n";
    }
    statement.folders = {folder.path(path.parent_path())};
  };
  for (const auto& [section, heading] : {std::pair{"legend.tex", ""},
                                         {"input.tex", "\\InputFile"},
                                         {"output.tex", "\\OutputFile"},
                                         {"interaction.tex", "\\Interaction"},
                                         {"scoring.tex", "\\Scoring"},
                                         {"notes.tex", "\\Note"}}) {
    add(fs::path("statement-sections") / language / section, heading);
  }
  if (statement.sources.empty()) add(fs::path("statements") / language / "problem.tex", "");
  if (statement.sources.empty()) statement.markup = Markup::Pdf;
  const fs::path pdf = folder.path("statements/.pdf/" + language + "/problem.pdf");
  if (is_regular_file(pdf)) statement.pdf = pdf;
  return statement;
}

void add_polygon_statements(const judge::Package& package, ByLanguage& found) {
  for (const auto& [language, title] : package.titles) {
    if (!std::ranges::all_of(language, is_alphanumeric)) continue;
    Statement statement = polygon_statement(package.folder, language);
    statement.title = title;
    if (statement.sources.empty() && statement.pdf.empty()) continue;
    found[counterpart(language)] = std::move(statement);
  }
}

}  // namespace

void Statement::refuse(std::string_view excerpt, const std::string& cause) const {
  for (auto [where, source] : sources) {
    const std::size_t at = excerpt.empty() ? std::string::npos : source.find(excerpt);
    if (at == std::string::npos) continue;
    where.line = 1 + std::ranges::count(source.substr(0, at), '\n');
    throw InputError(where, cause);
  }
  throw InputError(sources.empty() ? Location{pdf} : sources.front().where, cause);
}

void Statement::lose(std::string_view excerpt, const std::string& cause) const try {
  refuse(excerpt, cause);
} catch (const InputError& loss) {
  if (losses == nullptr) throw;
  if (std::ranges::count(*losses, loss.what()) == 0) losses->emplace_back(loss.what());
}

std::vector<Statement> find_statements(const judge::Package& package) {
  ByLanguage found;
  add_polygon_statements(package, found);
  for (const char* folder : {"statement", "problem_statement", ""}) {
    if (found.empty()) add_icpc_statements(package, folder, found);
  }
  std::vector<Statement> statements;
  for (auto& [language, statement] : found) {
    statement.language = language;
    statements.insert(language == "en" ? statements.begin() : statements.end(),
                      std::move(statement));
  }
  return statements;
}

std::string polygon_language(const std::string& code) {
  return counterpart(code.substr(0, code.find('-')));
}

}  // namespace joink::packager
