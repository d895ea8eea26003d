#include "problem/problem.hpp"

#include <fmt/format.h>

namespace joink::problem {

std::string describe_verdict(judge::Verdict verdict) {
  switch (verdict) {
    case judge::Verdict::TimeLimit: return "time limit exceeded (TLE)";
    case judge::Verdict::MemoryLimit: return "memory limit exceeded (MLE)";
    case judge::Verdict::OutputLimit: return "output limit exceeded (OLE)";
    case judge::Verdict::RunTimeError: return "run-time error (RTE)";
    case judge::Verdict::WrongAnswer: return "wrong answer (WA)";
    default: return judge::verdict_names[verdict];
  }
}

std::string free_test_name(const std::string& wish,
                           const std::function<bool(const std::string&)>& is_taken) {
  std::string stem;
  for (const char c : to_lower(wish.substr(0, 80))) {
    if (is_alphanumeric(c)) {
      stem += c;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (stem.empty()) stem = "regression";
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", stem, number);
  return name;
}

}  // namespace joink::problem
