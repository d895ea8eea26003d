// A problem's statement in one language, as the package has it.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/package/model/package.hpp"
#include "recipe/problem_template.hpp"

namespace joink::packager {

// Where a package has several for one language, the earliest of these is taken. `Olymp` is LaTeX
// with the macros of Polygon's olymp.sty.
enum class Markup { Markdown, Latex, Olymp, Html, Pdf };

struct StatementFile {
  Location where;
  std::string text;
};

struct Statement {
  std::string language;  // This is a code such as "en".
  std::string title;
  Markup markup = Markup::Markdown;
  std::string text;                            // The package's constants are filled in.
  std::vector<StatementFile> sources;          // The setter edits these, so messages name them.
  std::vector<std::filesystem::path> folders;  // Its pictures are in these, and it is in the last.
  std::filesystem::path pdf;                   // It is empty unless the package has a PDF of it.
  recipe::FigureKind figures;
  judge::Warnings* losses =
      nullptr;  // A preview goes on without what it cannot show, and notes it here.

  // Notes a loss if that is allowed, and otherwise refuses.
  void lose(std::string_view excerpt, const std::string& cause) const;

  // Throws an InputError at the first line that holds `excerpt`, or else at the first source.
  [[noreturn]] void refuse(std::string_view excerpt, const std::string& cause) const;
};

// The English one comes first. A title is empty unless the statement itself gives it.
std::vector<Statement> find_statements(const judge::Package& package);

// Turns a code such as "en" into Polygon's name for the language, such as "english".
std::string polygon_language(const std::string& code);

}  // namespace joink::packager
