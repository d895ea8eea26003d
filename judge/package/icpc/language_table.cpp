#include "judge/package/icpc/language_table.hpp"

#include <algorithm>

#include "common/text/words.hpp"

namespace joink::judge {

bool is_language_code(const std::string& name) {
  const std::vector<std::string> codes = split_words(
      "ada algol68 apl bash c cgmp cobol cpp cppgmp crystal csharp d dart elixir erlang forth "
      "fortran fsharp gerbil go haskell java javaalgs4 javascript julia kotlin lisp lua modula2 "
      "nim objectivec ocaml octave odin pascal perl php prolog python2 python3 python3numpy "
      "racket ruby rust scala simula smalltalk snobol swift typescript visualbasic zig");
  return std::ranges::count(codes, name) > 0;
}

bool is_language_extension(const std::string& extension) {
  const std::vector<std::string> extensions = split_words(
      ".4th .a68 .adb .ads .apl .c .c++ .cc .cl .cob .cpp .cr .cs .cxx .d .dart .def .erl .ex "
      ".f90 .forth .frt .fs .fth .go .hs .java .jl .js .kt .lisp .lua .m .ml .mod .nim .odin "
      ".pas .php .pl .pm .py .py2 .py3 .rb .rkt .rs .scala .sh .sim .sno .ss .st .swift .ts .vb "
      ".zig");
  return std::ranges::count(extensions, to_lower(extension)) > 0;
}

}  // namespace joink::judge
