// Small changes to a program's source, one at a time: the slips that people make. Comments,
// strings, includes and imports are left alone. A change that makes no sense does not compile, and
// those that plainly cannot are not made.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "search/mutants/code.hpp"

namespace joink::search {

// Where only some mutants can be had, the earlier kinds come first.
enum class MutationKind {
  NarrowedType,  // This is also `float` for `double`.
  SmallArray,
  SmallInfinity,
  DroppedModulus,
  MissingReset,
  Comparison,
  Constant,
  Arithmetic,
  Logic,
  DroppedJump,
  SwappedArguments,
};

struct Mutation {
  std::size_t offset = 0;
  int line = 0;
  int column = 0;
  std::string from;
  std::string to;
  MutationKind kind = MutationKind::Constant;
  TokenSpan tokens;  // These make up `from`.

  std::string apply(std::string source) const { return source.replace(offset, from.size(), to); }
};

// They come in the order of the source.
std::vector<Mutation> find_mutations(const Code& code);

}  // namespace joink::search
