// The HTML of booklet.hpp: one page, which needs no other file.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/text/escape.hpp"
#include "packager/preview/booklet.hpp"
#include "packager/statement/headings.hpp"

namespace joink::packager {
namespace {

constexpr const char* booklet_style = R"(h1, header, .limits { text-align: center }
nav { width: fit-content; margin: auto }
nav ~ article { border-top: 1px solid #9aa3ae; margin-top: 3em; break-before: page }
.balloon { display: inline-block; width: .8em; height: .8em; border: 1px solid; border-radius: 50% }
)";

std::string full_title(const Sheet& sheet) {
  if (sheet.label.empty()) return sheet.statement.title;
  return fmt::format("{} {}. {}", headings_in(sheet.statement.language).at("problem"), sheet.label,
                     sheet.statement.title);
}

std::string cover_html(const Booklet& booklet) {
  std::string html = fmt::format("<header><p>{}</p><p>{}</p></header>\n<nav><h2>{}</h2>\n",
                                 escape_xml(booklet.subtitle), escape_xml(booklet.author),
                                 headings_in(booklet.sheets[0].statement.language).at("problems"));
  for (std::size_t i = 0; i < booklet.sheets.size(); ++i) {
    const Sheet& sheet = booklet.sheets[i];
    if (!sheet.rgb.empty()) {
      html += fmt::format(R"(<span class="balloon" style="background: #{}"></span> )", sheet.rgb);
    }
    html += fmt::format("<a href=\"#p{}\">{}. {}</a><br>\n", i + 1, escape_xml(sheet.label),
                        escape_xml(sheet.statement.title));
  }
  return html + "</nav>\n";
}

std::string subtasks_html(const Sheet& sheet) {
  if (sheet.subtasks.empty()) return "";
  std::string html = "<table>\n";
  for (const std::vector<std::string>& row : sheet.subtasks) {
    const char* const tag = &row == sheet.subtasks.data() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) {
      html += fmt::format("<{0}>{1}</{0}>", tag, escape_xml(cell));
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

std::string sheet_html(const judge::Host& host, const Sheet& sheet, const std::string& id,
                       judge::Warnings& warnings) {
  Statement statement = sheet.statement;
  statement.losses = &warnings;
  if (statement.markup == Markup::Pdf) {
    statement.lose("", "a web page cannot show this statement, and a PDF can");
    statement.markup = Markup::Markdown;
  }
  return fmt::format("<p class=\"limits\">{}</p>\n{}{}",
                     escape_xml(fmt::format("{}", fmt::join(sheet.limits, " · "))),
                     html_body(host, statement, sheet.samples, id + "-"), subtasks_html(sheet));
}

}  // namespace

std::string booklet_as_html(const judge::Host& host, const Booklet& booklet,
                            judge::Warnings& warnings) {
  std::string style = booklet_style;
  std::string body = booklet.has_cover ? cover_html(booklet) : "";
  for (std::size_t i = 0; i < booklet.sheets.size(); ++i) {
    const Sheet& sheet = booklet.sheets[i];
    const std::string id = fmt::format("p{}", i + 1);
    style += sheet.statement.figures.style_sheet;
    body += fmt::format("<article id=\"{}\" lang=\"{}\">\n{}{}</article>\n", id,
                        escape_xml(sheet.statement.language),
                        booklet.has_cover ? "<h1>" + escape_xml(full_title(sheet)) + "</h1>\n" : "",
                        sheet_html(host, sheet, id, warnings));
  }
  const Sheet& first = booklet.sheets.front();
  return html_page(first.statement.language, booklet.has_cover ? booklet.name : full_title(first),
                   style, body);
}

}  // namespace joink::packager
