#include "packager/statement/html.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "packager/statement/headings.hpp"
#include "packager/statement/pictures.hpp"

namespace joink::packager {
namespace {

constexpr const char* statement_page = R"(<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
body { font: 16px/1.5 sans-serif; max-width: 46em; margin: 2em auto; padding: 0 1em }
pre { background: #eceff3; padding: .6em; overflow-x: auto }
pre.writes { margin-left: 50% }
pre.reads { margin-right: 50% }
.sample { display: flex; flex-wrap: wrap; column-gap: 1em }
.sample > div { flex: 1; max-width: 100% }
img { max-width: 100% }
math { font-size: 110% }
.center { text-align: center }
table:not([class]) { border-collapse: collapse; margin: 1em auto }
table:not([class]) :is(td, th) { border: 1px solid #9aa3ae; padding: .2em .7em }
{style}</style>
<h1>{title}</h1>
{body}</html>
)";

std::string escape_html(const std::string& text) { return escape_xml(text); }

// Lines that go the same way share a box.
std::string interaction_html(const std::string& interaction, const Headings& headings) {
  std::string html =
      judge::fill_in(R"(<p><b>{read}</b><b style="float: right">{write}</b></p>)", headings);
  char speaker = 0;
  for (const std::string& line : split_lines(interaction)) {
    if (line.empty()) continue;
    if (line.front() != speaker) {
      if (speaker != 0) html += "</pre>\n";
      speaker = line.front();
      html += speaker == '<'   ? R"(<pre class="reads">)"
              : speaker == '>' ? R"(<pre class="writes">)"
                               : "<pre>";
    }
    html += (line == "---" ? headings.at("next_pass") : escape_xml(line.substr(1))) + "\n";
  }
  return html + (speaker != 0 ? "</pre>\n" : "");
}

std::string sample_html(const std::vector<Sample>& samples, std::size_t index,
                        const Headings& headings) {
  const Sample& sample = samples[index];
  const std::string number = samples.size() > 1 ? fmt::format(" {}", index + 1) : "";
  if (!sample.interaction.empty()) {
    return fmt::format("<h2>{}{}</h2>\n{}", headings.at("sample_interaction"), number,
                       interaction_html(sample.interaction, headings));
  }
  // A browser drops the line feed that follows <pre>, so an empty first line of a sample stays.
  const auto box = [](const std::string& text) {
    return fmt::format("<pre>{}{}</pre>\n", text.starts_with('\n') ? "\n" : "", escape_xml(text));
  };
  return fmt::format(
      "<div "
      "class=\"sample\"><div><h2>{1}{0}</h2>\n{2}</div><div><h2>{3}{0}</h2>\n{4}</div></div>\n",
      number, headings.at("sample_input"), box(sample.input), headings.at("sample_output"),
      box(sample.output));
}

void add_samples(Node& document, const std::vector<Sample>& samples, const Headings& headings) {
  document["blocks"].push_back(
      make_node("Para", Node::array({make_node("Str", remaining_samples)})));
  std::size_t shown = 0;
  for_each_node(document, "Para", [&](Node& paragraph) {
    const std::string text = plain_text(paragraph);
    if (text != next_sample && text != remaining_samples) return;
    const std::size_t end =
        text == next_sample ? std::min(shown + 1, samples.size()) : samples.size();
    std::string html;
    while (shown < end) html += sample_html(samples, shown++, headings);
    paragraph = raw_block("html", html);
  });
}

bool is_harmless(const Node& attribute) {
  if (attribute[0] == "width" || attribute[0] == "height") return true;
  return attribute[0] == "style" &&
         attribute[1].get<std::string>().find_first_of("(\\") == std::string::npos;
}

// Pandoc gives the attributes of any element as its identifier, its classes and its other pairs.
void keep_harmless_attributes(Node& tree) {
  if (!tree.is_structured()) return;
  if (tree.is_array() && tree.size() == 3 && tree[0].is_string()) {
    std::erase_if(tree[2].get_ref<Node::array_t&>(), std::not_fn(is_harmless));
  }
  for (Node& child : tree) keep_harmless_attributes(child);
}

// The page stands on the judge's own site, so nothing in it may run or fetch anything.
void disarm(Node& document) {
  keep_harmless_attributes(document);
  for_each_node(document, "Link", [](Node& link) {
    const std::string target = link["c"][2][0];
    const bool is_web = target.starts_with("http://") || target.starts_with("https://");
    if (!is_web && !target.starts_with('#')) link["c"][2][0] = "#";
  });
}

}  // namespace

std::string html_body(const judge::Host& host, const Statement& statement,
                      const std::vector<Sample>& samples, const std::string& id_prefix) {
  Node document = read_document(host, statement);
  Conversion conversion{
      .arguments = {"--to=html", "--mathml", "--no-highlight", "--shift-heading-level-by=1",
                    "--self-contained", "--template=body.html", "--metadata=pagetitle:-",
                    "--id-prefix=" + id_prefix},
      .files = take_pictures(host, statement, document, Medium::Browser)};
  conversion.files["body.html"] = {"$body$\n"};
  disarm(document);
  draw_figures(document, statement, "html", statement.figures.as_html, escape_html);
  add_samples(document, samples, headings_in(statement.language));
  return write_document(host, statement, document, std::move(conversion));
}

std::string html_page(const std::string& language, const std::string& title,
                      const std::string& style, const std::string& body) {
  return judge::fill_in(statement_page, {{"language", escape_xml(language)},
                                         {"title", escape_xml(title)},
                                         {"style", style},
                                         {"body", body}});
}

}  // namespace joink::packager
