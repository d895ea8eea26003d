#include "common/text/escape.hpp"

#include <algorithm>

#include "common/text/words.hpp"

namespace joink {
namespace {

// Characters that a reader cannot see, that change the order of text, or that XML forbids.
bool is_hidden(char32_t code) {
  return code <= 0xA0 || code == 0xAD || code == 0x61C || (code >= 0x200B && code <= 0x200F) ||
         (code >= 0x2028 && code <= 0x202F) || (code >= 0x2060 && code <= 0x206F) ||
         (code >= 0xD800 && code <= 0xDFFF) || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

// The length of the printable character that starts `bytes`, or 0 if none does.
std::size_t printable_length(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead < 0x80) return lead >= ' ' && lead != 0x7F ? 1 : 0;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (bytes.size() < length) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if (!is_continuation(byte)) return 0;
    code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  return overlong || code > 0x10FFFF || is_hidden(code) ? 0 : length;
}

std::string escape_byte(char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  constexpr std::string_view digits = "0123456789ABCDEF";
  const auto value = static_cast<unsigned char>(byte);
  return {'\\', 'x', digits[value / 16], digits[value % 16]};
}

std::string escape_except(std::string_view bytes, std::string_view kept) {
  std::string text;
  while (!bytes.empty()) {
    const bool keep = kept.find(bytes.front()) != std::string_view::npos;
    const std::size_t length = keep ? 1 : printable_length(bytes);
    if (length == 0) text += escape_byte(bytes.front());
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

}  // namespace

std::string escape(std::string_view bytes) { return escape_except(bytes, ""); }

std::string escape_lines(std::string_view bytes) { return escape_except(bytes, "\n\t"); }

std::string quote(std::string_view bytes, std::size_t limit) {
  if (bytes.size() <= limit) return "'" + escape(bytes) + "'";
  std::size_t end = limit;
  while (end > 0 && limit - end < 3 && is_continuation(bytes[end])) --end;
  return "'" + escape(bytes.substr(0, end)) + "...'";
}

std::string escape_xml(std::string_view bytes) {
  std::string text;
  for (const char c : escape_lines(bytes)) {
    switch (c) {
      case '&': text += "&amp;"; break;
      case '<': text += "&lt;"; break;
      case '>': text += "&gt;"; break;
      case '"': text += "&quot;"; break;
      case '\'': text += "&#39;"; break;
      default: text += c;
    }
  }
  return text;
}

std::string shell_word(std::string_view bytes) {
  constexpr std::string_view plain =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+.,/:@";
  if (!bytes.empty() && bytes.find_first_not_of(plain) == std::string_view::npos) {
    return std::string(bytes);
  }
  // Only $'...' can spell a byte that must not reach the terminal.
  const bool printable = escape(bytes) == bytes;
  std::string inner;
  for (const char c : bytes) {
    if (printable && c == '\'') {
      inner += R"('\'')";
    } else {
      if (!printable && (c == '\'' || c == '\\')) inner += '\\';
      inner += c;
    }
  }
  return (printable ? "'" : "$'") + escape(inner) + "'";
}

}  // namespace joink
