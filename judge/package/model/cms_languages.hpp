// The languages in which a CMS task can have graders and solutions.
#pragma once

#include <array>

namespace joink::judge {

struct CmsLanguage {
  const char* extension;
  const char* code;  // The ICPC format calls the language this.
};

inline constexpr std::array<CmsLanguage, 10> cms_languages = {{{".c", "c"},
                                                               {".cpp", "cpp"},
                                                               {".cs", "csharp"},
                                                               {".go", "go"},
                                                               {".hs", "haskell"},
                                                               {".java", "java"},
                                                               {".pas", "pascal"},
                                                               {".php", "php"},
                                                               {".py", "python3"},
                                                               {".rs", "rust"}}};

}  // namespace joink::judge
