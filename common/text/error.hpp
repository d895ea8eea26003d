// The exceptions for a bad file or a broken host. Each message is complete and fit to print.
// A contestant's failure is never one of these: it is a returned verdict.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace joink {

// A place in a file. Lines and columns count from 1; 0 means "not known".
struct Location {
  std::string file;
  std::int64_t line = 0;
  std::int64_t column = 0;
};

// "file:line:column", without the parts that are not known.
std::string to_string(const Location& where);

// The program cannot do its job.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A file was read, and what it holds is wrong.
class InputError : public Error {
 public:
  InputError(const Location& where, const std::string& cause);

  std::string cause() const { return what() + cause_start_; }  // Without the place.

 private:
  std::size_t cause_start_;
};

// Throws an Error that reads "<action>: <the text for errno>".
[[noreturn]] void throw_system_error(const std::string& action);

}  // namespace joink
