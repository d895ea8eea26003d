#include "judge/package/polygon/problem_xml.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/model/compare.hpp"

namespace joink::judge {

ProblemXml::ProblemXml(const PackageFolder& folder)
    : file_(folder.place("problem.xml")), text_(read_text(folder.path("problem.xml"), max_bytes)) {
  const pugi::xml_parse_result parsed =
      document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError(place(parsed.offset), "this is not XML: " + to_lower(parsed.description()));
  }
  child(document_, "problem");
}

pugi::xml_node ProblemXml::child(const pugi::xml_node& node, const char* name) const {
  const pugi::xml_node found = node.child(name);
  if (found.empty()) fail(node, fmt::format("the element <{}> is missing", name));
  return found;
}

double ProblemXml::number(const pugi::xml_node& node, std::string_view text, double low,
                          double high) const {
  const std::optional<double> value = parse_decimal(trim(text));
  if (value && *value >= low && *value <= high) return *value;
  fail(node,
       fmt::format("expected a number from {:.0f} to {:.0f}, found {}", low, high, quote(text)));
}

std::string ProblemXml::path(const pugi::xml_node& node, std::string_view text) const {
  std::string relative(trim(text));
  std::ranges::replace(relative, '\\', '/');
  if (!relative.empty() && stays_inside(relative)) return relative;
  fail(node, "expected a path inside the package, found " + quote(text));
}

void ProblemXml::fail(const pugi::xml_node& node, const std::string& cause) const {
  throw InputError(place(node), cause);
}

Location ProblemXml::place(std::ptrdiff_t offset) const {
  const std::string_view before = std::string_view(text_).substr(0, std::max(offset, {}));
  return {.file = file_.file, .line = 1 + std::ranges::count(before, '\n')};
}

}  // namespace joink::judge
