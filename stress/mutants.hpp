// Small changes to a program's source, one at a time. Comments, strings, includes and imports are
// left alone. No parser is needed: a change that makes no sense does not compile, and is dropped.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "judge/program/source/lexer.hpp"

namespace joink::stress {

using judge::Syntax;

struct Mutation {
  std::size_t offset = 0;
  int line = 0;
  int column = 0;
  std::string from;
  std::string to;

  std::string apply(std::string source) const { return source.replace(offset, from.size(), to); }
};

// They come in the order of the source.
std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax);

}  // namespace joink::stress
