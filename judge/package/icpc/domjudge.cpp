#include "judge/package/icpc/domjudge.hpp"

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "judge/package/model/compare.hpp"

namespace joink::judge {
namespace {

void offer_time_limit(std::string_view text, const Location& where, Metadata& metadata,
                      Warnings& warnings) {
  const double seconds = parse_decimal(text).value_or(0);
  if (metadata.has_time_limit) {
    if (Seconds(seconds) == metadata.limits.time) return;
    warn(where,
         fmt::format("the time limit {} is ignored, since another file gives {:g} s", quote(text),
                     metadata.limits.time.count()),
         warnings);
    return;
  }
  if (seconds < 0.001 || seconds > max_limit_seconds) {
    throw InputError(where, "expected a time limit in seconds, found " + quote(text));
  }
  metadata.limits.time = Seconds(seconds);
  metadata.has_time_limit = true;
}

// A value stands in quotes, or ends where a comment starts.
std::string_view ini_value(std::string_view text) {
  text = trim(text);
  if (text.find_first_of("'\"") != 0) return trim(text.substr(0, text.find_first_of(";#")));
  return text.substr(1, text.find(text.front(), 1) - 1);
}

}  // namespace

void read_domjudge_files(const PackageFolder& folder, Metadata& metadata, Warnings& warnings) {
  const auto lines_of = [&](const char* name) {
    return is_regular_file(folder.path(name)) ? read_text(folder.path(name), Yaml::max_bytes) : "";
  };
  if (is_regular_file(folder.path(".timelimit"))) {
    offer_time_limit(trim(lines_of(".timelimit")), folder.place(".timelimit"), metadata, warnings);
  }
  Location where = folder.place("domjudge-problem.ini");
  for (const std::string& line : split_lines(lines_of("domjudge-problem.ini"))) {
    ++where.line;
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) continue;
    const std::string key(trim(line.substr(0, equals)));
    const std::string_view value = ini_value(std::string_view(line).substr(equals + 1));
    if (value.empty()) continue;
    if (key == "timelimit") offer_time_limit(value, where, metadata, warnings);
    if (key == "name" && metadata.name.empty()) metadata.name = value;
    if (key.starts_with("special_")) {
      warn(where, escape(key) + " is ignored, since it is about a program on a DOMjudge server",
           warnings);
    }
  }
}

}  // namespace joink::judge
