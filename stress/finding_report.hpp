// What find and replay tell their user. Other people's bytes are escaped in all of it.
#pragma once

#include <string>

#include "stress/find.hpp"

namespace joink::stress {

struct ReportStyle {
  Rotation rotation = Rotation::Clockwise;
  bool colour = false;
};

// The message, the boards before and after, and the submission's last words.
std::string describe_failure(const Failure& failure, ReportStyle style);

std::string describe_finding(const std::string& submission, const Finding& finding,
                             ReportStyle style);

}  // namespace joink::stress
