# Language level, warnings and sanitizers for every target.

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
# Assertions stay on in optimised builds: a judge that stops is better than one that is wrong.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # False alarms inside std::string under C++20, such as GCC bug 105329.
  add_compile_options(-Wno-restrict -Wno-array-bounds -Wno-stringop-overread)
endif()
if(JOINK_WERROR)
  add_compile_options(-Werror)
endif()

# Each program loads only the libraries that it calls, which keeps start-up short.
add_link_options(LINKER:--as-needed)

if(JOINK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS JOINK_SANITIZE)
  add_link_options(-fsanitize=address,undefined)
endif()
if(JOINK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
