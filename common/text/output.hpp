// Writing that notices failure: a full disk or a closed pipe is an Error, never a short file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace joink {

// To standard output, which is buffered. Call flush_output before reporting success.
void print(std::string_view text);
void flush_output();

// To standard error, after what was printed so far. A failure here has nowhere to be reported.
void print_message(std::string_view text) noexcept;

// Each as a line of its own there, escaped.
void print_warnings(const std::vector<std::string>& warnings);

// Writes in place, so it suits paths that another program chose. See also replace_file.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace joink
