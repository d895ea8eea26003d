// Polygon's problem.xml as a document whose every complaint names its line.
#pragma once

#include <string>

#include <pugixml.hpp>

#include "judge/package/files/folder.hpp"

namespace joink::judge {

class ProblemXml {
 public:
  static constexpr std::size_t max_bytes = std::size_t{16} << 20U;

  explicit ProblemXml(const PackageFolder& folder);

  pugi::xml_node problem() const { return document_.child("problem"); }
  Location place(const pugi::xml_node& node) const { return place(node.offset_debug()); }

  // These throw InputError for what is missing or wrong. `text` is a value found in `node`.
  pugi::xml_node child(const pugi::xml_node& node, const char* name) const;
  double number(const pugi::xml_node& node, std::string_view text, double low, double high) const;
  std::string path(const pugi::xml_node& node, std::string_view text) const;

  [[noreturn]] void fail(const pugi::xml_node& node, const std::string& cause) const;

 private:
  Location place(std::ptrdiff_t offset) const;

  Location file_;
  std::string text_;
  pugi::xml_document document_;
};

}  // namespace joink::judge
