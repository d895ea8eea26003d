find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_library(csv_library csv REQUIRED)
find_path(csv_headers csv.h REQUIRED)

joink_library(classroom . joink_search PkgConfig::utf8proc ${csv_library})
target_include_directories(joink_classroom SYSTEM PRIVATE ${csv_headers})
joink_optimise_lightly(joink_classroom)
