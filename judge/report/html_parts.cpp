#include "judge/report/html_parts.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/report/html_style.hpp"

namespace joink::judge::html {
namespace {

std::string paragraph(std::string_view kind, std::string_view bytes) {
  return bytes.empty() ? "" : fmt::format("<p class=\"{}\">{}</p>\n", kind, line(trim(bytes)));
}

}  // namespace

std::string line(std::string_view bytes) { return escape_xml(escape(bytes)); }

std::string name(std::string_view bytes) {
  const std::string whole = line(bytes);
  std::string parts;
  for (const char c : whole) {
    parts += c;
    if (c == '/') parts += "</span><span>";
    if (c == '_') parts += "<wbr>";
  }
  return fmt::format(R"(<span class="name" title="{}"><span>{}</span></span>)", whole, parts);
}

std::string pre(std::string_view bytes) {
  return bytes.empty() ? "" : "<pre>\n" + escape_xml(bytes) + "</pre>";
}

std::string note(std::string_view bytes) { return paragraph("note", bytes); }

std::string alarm(std::string_view bytes) { return paragraph("alarm", bytes); }

std::string fold(std::string_view title_html, std::string_view html, bool open) {
  if (html.empty()) return "";
  return fmt::format("<details{}><summary>{}</summary><div>{}</div></details>\n",
                     open ? " open" : "", title_html, html);
}

std::string badge(Verdict verdict, std::string_view bytes) {
  return fmt::format(R"(<span class="badge {}">{}</span>)", verdict_names[verdict],
                     bytes.empty() ? verdict_names[verdict] : line(bytes));
}

std::string banner(Verdict verdict, std::string_view bytes) {
  return paragraph("banner " + verdict_names[verdict], bytes);
}

std::string image(const Picture& picture) {
  std::string url = "data:" + picture.media_type + ",";
  for (const char c : picture.bytes) {
    const bool plain =
        c >= ' ' && c <= '~' && std::string_view("\"#%&<>").find(c) == std::string_view::npos;
    url += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return fmt::format(R"(<img alt="The validator's picture of the failure" src="{}">)", url);
}

std::string page(std::string_view title_bytes, std::string_view html) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{}</title>
<style>{}</style>
{}</html>
)",
                     line(title_bytes), html_style, html);
}

}  // namespace joink::judge::html
