#include "packager/export/testlib_adapter.hpp"

#include <set>

#include <fmt/ranges.h>

#include "common/text/words.hpp"
#include "judge/program/source/lexer.hpp"

namespace joink::packager {
namespace {

// Puts each local header in the place of its first #include, and drops the later ones.
std::string with_headers(const judge::FileSet& files, const std::filesystem::path& name,
                         std::set<std::string>& included) {
  if (!included.insert(name).second) return "";
  std::string text;
  for (const std::string& line : split_lines(source_text(files.at(name)))) {
    const std::string bare = replace_all(std::string(trim(line)), " ", "");
    constexpr std::string_view directive = "#include\"";
    const std::string header =
        bare.starts_with(directive)
            ? (name.parent_path() /
               bare.substr(directive.size(), bare.find('"', directive.size()) - directive.size()))
                  .lexically_normal()
                  .string()
            : "";
    if (files.contains(header)) {
      text += with_headers(files, header, included);
    } else if (bare != "#pragmaonce") {
      text += line + "\n";
    }
  }
  return text;
}

// Only a function that is called main may end without a return, and this one is to be renamed.
std::string with_final_return(std::string_view source) {
  std::string text;
  int depth = 0;
  bool is_in_main = false;
  while (!source.empty()) {
    const std::string_view token = judge::take_token(source, judge::Syntax::CLike).text;
    if (depth == 0 && (token == "main" || token == ";")) is_in_main = token == "main";
    if (token == "{") ++depth;
    if (token == "}" && --depth == 0 && std::exchange(is_in_main, false)) text += "return 0; ";
    text += token;
  }
  return text;
}

std::string cpp_program(const ExportedProgram& program) {
  std::set<std::string> included;
  std::string text;
  for (const std::string& source : program.sources) {
    text += with_headers(program.files, source, included);
  }
  return with_final_return(text);
}

std::string python_files(const ExportedProgram& program) {
  std::string text;
  for (const auto& [name, file] : program.files) {
    text += fmt::format("    b{}: b\"\"\n", byte_literal(name));
    for (const std::string& line : split_lines(file.bytes)) {
      text += fmt::format("        b{}\n", byte_literal(line + "\n"));
    }
    text += "    ,\n";
  }
  return text;
}

std::string flag_table(const Adaptation& adaptation, bool is_python) {
  std::string table;
  for (auto [group, flags] : adaptation.flags) {
    for (std::string& flag : flags) flag = (is_python ? "b" : "") + byte_literal(flag);
    table += is_python
                 ? fmt::format("    b{}: [{}],\n", byte_literal(group), fmt::join(flags, ", "))
                 : fmt::format("    {{{}, Flags{{{}}}}},\n", byte_literal(group),
                               fmt::join(flags, ", "));
  }
  return table;
}

}  // namespace

std::string as_testlib_source(const ExportedProgram& program, const Adaptation& adaptation) {
  constexpr Names<TestlibRole, 3> roles{{"validator", "checker", "interactor"}};
  constexpr Names<TestlibScore, 3> scores{{"none", "points", "percent"}};
  const bool is_python = program.is_python();
  return judge::fill_in(adapter_file(is_python ? "as_testlib.py.in" : "as_testlib.cpp.in"),
                        {{"role", roles[adaptation.role]},
                         {"score", scores[adaptation.score]},
                         {"flags", flag_table(adaptation, is_python)},
                         {"entry", byte_literal(program.entry)},
                         {"program", is_python ? python_files(program) : cpp_program(program)}});
}

}  // namespace joink::packager
