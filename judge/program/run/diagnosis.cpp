#include "judge/program/run/diagnosis.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "common/text/words.hpp"

namespace joink::judge {
namespace {

constexpr std::size_t max_report_bytes = 256 * 1024;
constexpr std::size_t max_headline_bytes = 300;
constexpr std::size_t nowhere = std::string_view::npos;

// Returns the offset of the word that holds the last use of the first mark that occurs. Without
// one, the last line tells of the fault.
std::size_t headline_start(std::string_view report, const std::vector<std::string>& marks) {
  for (const std::string& mark : marks) {
    const std::size_t at = report.rfind(mark);
    if (at != nowhere) return report.find_last_of(" \n=", at) + 1;
  }
  return report.rfind('\n') + 1;
}

// Addresses differ from run to run, so the headline leaves them out.
std::string headline_of(std::string_view text) {
  std::size_t end = text.find('\n');
  if (text.substr(0, end).ends_with(':') && end != nowhere) end = text.find('\n', end + 1);
  for (const std::string_view address :
       {" on address", " on unknown address", " on 0x", " (pc ", " at $"}) {
    end = std::min(end, text.find(address));
  }
  std::string headline(text.substr(0, std::min(end, max_headline_bytes)));
  std::ranges::replace(headline, '\n', ' ');
  if (const std::size_t at = headline.find(" 0x"); at != nowhere) {
    headline.erase(at, headline.find(' ', at + 1) - at);
  }
  return headline.starts_with("ERROR: ") ? headline.substr(headline.find(' ') + 1) : headline;
}

// Returns the line number that `text` starts with, in any runtime's way of writing it after a name.
std::string_view line_number_in(std::string_view text) {
  for (const std::string_view lead : {":", "(", "\", line ", " line ", " on line "}) {
    if (!text.starts_with(lead)) continue;
    text.remove_prefix(lead.size());
    return {text.begin(), std::ranges::find_if_not(text, is_digit)};
  }
  return {};
}

// Pascal writes "line 7 of" before the name.
std::string_view line_number_before(std::string_view text) {
  const std::string_view link = " of ";
  if (!text.ends_with(link)) return {};
  text.remove_suffix(link.size());
  return text.substr(text.find_last_not_of("0123456789") + 1);
}

// Returns each mention of a line of the program's own sources, by its offset.
std::map<std::size_t, std::string> places_in(std::string_view report, const Program& program) {
  std::map<std::size_t, std::string> places;
  for (const std::string& path : program.own_files) {
    const std::string name = std::filesystem::path(path).filename();
    for (std::size_t at = 0; (at = report.find(name, at)) != nowhere; at += name.size()) {
      if (at > 0 && (is_alphanumeric(report[at - 1]) || report[at - 1] == '_')) continue;
      std::string_view line = line_number_in(report.substr(at + name.size()));
      if (line.empty()) line = line_number_before(report.substr(0, at));
      if (!line.empty() && line != "0") places[at] = fmt::format("{}:{}", path, line.substr(0, 9));
    }
  }
  return places;
}

}  // namespace

std::string diagnosis(const Data& err, const Program& program) {
  if (!program.is_sanitized) return "";
  const std::string tail = err.tail(max_report_bytes);
  const std::string_view report = trim(tail);
  if (report.empty()) return "";
  const std::size_t start = headline_start(report, program.fault_marks);
  std::string headline = headline_of(report.substr(start));
  if (headline.find("'__n < this->size()'") != nowhere) headline += " An index is out of bounds.";
  const std::map<std::size_t, std::string> places = places_in(report, program);
  if (places.empty()) return headline;
  // Most runtimes list the calls after the headline, from the innermost. Python lists them before.
  auto place = places.lower_bound(report.rfind('\n', start) + 1);
  if (place == places.end()) --place;
  return place->second + ": " + headline;
}

std::string with_diagnosis(const std::string& message, const Data& err, const Program& program) {
  const std::string found = diagnosis(err, program);
  return found.empty() ? message : message + "; " + found;
}

}  // namespace joink::judge
