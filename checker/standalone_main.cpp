// This is Rotate's output checker for other people's judges. It needs only `g++ -std=c++17`.
//
//     check FILE... [--protocol testlib|icpc|cms] [--rotation cw|ccw|either] [--strict] [-appes]
//
// An exported package sets its own defaults by defining these first.
#ifndef JOINK_PROTOCOL
#define JOINK_PROTOCOL "icpc"
#endif
#ifndef JOINK_ROTATION
#define JOINK_ROTATION "cw"
#endif

#include <exception>
#include <string>
#include <vector>

#include "checker/protocol.hpp"
#include "common/text/error.hpp"
#include "common/text/escape.hpp"
#include "common/text/output.hpp"

namespace joink {
namespace {

template <class Enum, std::size_t Size>
Enum choose(const Names<Enum, Size>& names, const std::string& word) {
  if (const auto value = names.parse(word)) return *value;
  throw Error("expected " + list_choices(names.list()) + ", found " + quote(word));
}

CheckerCall read_call(const std::vector<std::string>& words) {
  CheckerCall call;
  call.protocol = choose(checker_protocol_names, JOINK_PROTOCOL);
  call.rules.rotation = choose(rotation_names, JOINK_ROTATION);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string& word = words[i];
    const bool has_value = i + 1 < words.size();
    if (word == "--strict") {
      call.rules.strict = true;
    } else if (equal_ignoring_case(word, "-appes")) {
      call.xml_report = true;
    } else if (word == "--protocol" && has_value) {
      call.protocol = choose(checker_protocol_names, words[++i]);
    } else if (word == "--rotation" && has_value) {
      call.rules.rotation = choose(rotation_names, words[++i]);
    } else if ((word == "--testset" || word == "--group") && has_value) {
      ++i;
    } else {
      call.operands.push_back(word);
    }
  }
  return call;
}

}  // namespace
}  // namespace joink

int main(int argc, char** argv) try {
  return joink::answer_call(joink::read_call({argv + 1, argv + argc}));
} catch (const std::exception& error) {
  joink::print_message("FAIL ");
  joink::print_message(error.what());
  joink::print_message("\n");
  return joink::exit_jury_fault;
}
