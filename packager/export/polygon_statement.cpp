#include "packager/export/polygon_statement.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "packager/statement/latex.hpp"

namespace joink::packager {
namespace {

// Importers read the statement as one file, in the style of olymp.sty.
std::string whole_statement(const ExportedProblem& exported, const Statement& statement,
                            const judge::FileSet& sections, const std::string& examples) {
  const auto section = [&](const char* name, const char* heading) {
    const auto file = sections.find(name);
    return file == sections.end() ? "" : fmt::format("{}\n{}\n", heading, file->second.bytes);
  };
  return fmt::format(
      "\\begin{{problem}}{{{}}}{{standard input}}{{standard output}}{{{:g} s}}{{{} "
      "megabytes}}\n{}{}{}{}{}{}{}\\end{{problem}}\n",
      escape_latex(statement.title), exported.limits.time.count(), exported.limits.memory_mib,
      section("legend.tex", ""), section("input.tex", "\\InputFile"),
      section("output.tex", "\\OutputFile"), section("interaction.tex", "\\Interaction"),
      section("scoring.tex", "\\Scoring"),
      examples.empty() ? "" : "\\Examples\n\n\\begin{example}\n" + examples + "\\end{example}\n\n",
      section("notes.tex", "\\Note"));
}

// An interaction is shown as what the submission reads, beside what it writes.
std::pair<Archive::Open, Archive::Open> shown_example(const ExportedProblem& exported,
                                                      const ExportedTest& test) {
  const judge::Package& package = exported.package;
  const auto first_of = [&](std::initializer_list<const char*> extensions) {
    const auto has = [&](const char* extension) { return exists(package.file(test, extension)); };
    return exported.test_file(test, *std::find_if(extensions.begin(), extensions.end() - 1, has));
  };
  if (!exists(package.file(test, ".interaction"))) {
    return {first_of({".in.statement", ".in"}), first_of({".ans.statement", ".out", ".ans"})};
  }
  const auto lines_after = [interaction = exported.test_file(test, ".interaction")](char mark) {
    std::string text;
    for (const std::string& line : split_lines(interaction().bytes())) {
      text += (line.starts_with(mark) ? line.substr(1) : "") + "\n";
    }
    return judge::Data(text);
  };
  return {std::bind_front(lines_after, '<'), std::bind_front(lines_after, '>')};
}

}  // namespace

std::string add_polygon_statement(const ExportedProblem& exported, const Statement& statement,
                                  Archive& files) {
  const std::string language = polygon_language(statement.language);
  if (statement.markup == Markup::Pdf) {
    std::string path = "statements/.pdf/" + language + "/problem.pdf";
    files.add_copy(path, statement.pdf);
    return path;
  }
  judge::FileSet sections = polygon_sections(exported.host, statement);
  std::erase_if(sections, [](const auto& file) { return file.first.starts_with("example.0"); });
  const std::string folder = "statements/" + language + "/";
  const std::string sections_folder = "statement-sections/" + language + "/";
  std::string examples;
  for (std::size_t i = 0; i < exported.tests.size() && exported.tests[i].is_sample(); ++i) {
    const auto [input, output] = shown_example(exported, exported.tests[i]);
    const std::string name = fmt::format("example.{:02}", i + 1);
    files.add(folder + name, input);
    files.add(folder + name + ".a", output);
    examples += fmt::format("\\exmpfile{{{0}}}{{{0}.a}}%\n", name);
  }
  files.add_files(sections_folder, sections);
  files.add_text(folder + "problem.tex", whole_statement(exported, statement, sections, examples));
  std::erase_if(sections, [](const auto& file) { return file.first.ends_with(".tex"); });
  files.add_files(folder, sections);
  return folder + "problem.tex";
}

}  // namespace joink::packager
