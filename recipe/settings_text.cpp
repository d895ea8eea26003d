#include "recipe/settings_text.hpp"

#include <yaml-cpp/emitter.h>

namespace joink::recipe {
namespace {

// Other tools would take a bare 100 or 1e-6 for a number, where the format asks for a string.
bool holds_strings(const std::string& key) {
  return key.ends_with("args") || key.ends_with("flags") || key == "description" || key == "hint";
}

void emit(const Yaml& value, bool is_string, YAML::Emitter& out) {
  switch (value.kind()) {
    case Yaml::Kind::Null: out << YAML::Null; break;
    case Yaml::Kind::Scalar:
      out << (is_string ? YAML::DoubleQuoted : YAML::Auto) << value.text();
      break;
    case Yaml::Kind::List:
      out << YAML::Flow << YAML::BeginSeq;
      for (const Yaml& item : value.items()) emit(item, is_string, out);
      out << YAML::EndSeq;
      break;
    case Yaml::Kind::Map:
      out << YAML::BeginMap;
      for (const Yaml& entry : value.entries()) {
        out << entry.key();
        emit(entry, is_string || holds_strings(entry.key()), out);
      }
      out << YAML::EndMap;
      break;
  }
}

}  // namespace

std::string settings_text(const Yaml& map) {
  YAML::Emitter out;
  emit(map, false, out);
  return std::string(out.c_str()) + "\n";
}

}  // namespace joink::recipe
