#include "solver/solver.hpp"

#include <utility>

#include "common/board/case_file.hpp"
#include "common/board/rules.hpp"
#include "solver/portable.hpp"
#include "solver/reference.hpp"
#include "solver/vectorised.hpp"

namespace joink {
namespace {

bool uses_vectors(Method method) { return method == Method::Fast && has_vector_instructions(); }

// Solves the case whose header was just read, and reuses the storage of `test`.
Outcome solve_rows(CaseReader& reader, Case& test, Rotation rotation, Method method) {
  if (uses_vectors(method)) {
    if (const auto outcome =
            solve_vectorised(reader.peek_rows(), reader.n(), reader.k(), rotation)) {
      reader.skip_rows();
      return *outcome;
    }
  }
  reader.read_rows(test);
  return solve(test, rotation, method);
}

}  // namespace

Outcome solve(const Case& test, Rotation rotation, Method method) {
  if (method == Method::Reference) return solve_by_reference(test, rotation);
  if (method == Method::Literal) return solve_literally(test, rotation);
  if (uses_vectors(method)) {
    const Board& board = test.board;
    if (const auto outcome = solve_vectorised(board.text(), board.size(), test.k, rotation)) {
      return *outcome;
    }
  }
  return solve_portably(test, rotation);
}

void solve_all(CaseReader& reader, Rotation rotation, Method method,
               const std::function<void(std::string_view)>& write) {
  constexpr std::size_t block_size = 32768;
  std::string block;
  AnswerLines lines;
  Case test;
  try {
    while (reader.next_header()) {
      lines.next();
      block += lines.line(solve_rows(reader, test, rotation, method));
      if (block.size() < block_size) continue;
      write(block);
      block.clear();
    }
  } catch (const InputError&) {
    write(block);
    throw;
  }
  write(block);
}

std::string answer_file(Source input, Rotation rotation, Method method) {
  CaseReader reader(std::move(input));
  std::string answers;
  solve_all(reader, rotation, method, [&](std::string_view block) { answers += block; });
  return answers;
}

}  // namespace joink
