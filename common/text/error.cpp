#include "common/text/error.hpp"

#include <cerrno>
#include <system_error>

#include "common/text/escape.hpp"

namespace joink {

std::string to_string(const Location& where) {
  std::string text = escape(where.file);
  if (where.line > 0) text += ":" + std::to_string(where.line);
  if (where.line > 0 && where.column > 0) text += ":" + std::to_string(where.column);
  return text;
}

InputError::InputError(const Location& where, const std::string& cause)
    : Error(to_string(where) + ": " + cause), cause_start_(to_string(where).size() + 2) {}

void throw_system_error(const std::string& action) {
  const int code = errno;
  throw Error(action + ": " + std::generic_category().message(code));
}

}  // namespace joink
