#include "judge/program/host/precompiled_header.hpp"

#include "common/testing/testing.hpp"
#include "judge/program/compile/compile.hpp"
#include "judge/program/run/worker.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;

TEST_CASE("only comments and some pragmas may come before a header that is read first") {
  const std::string header = "bits/stdc++.h";
  CHECK(prelude_of("/* a */ // b\n# include <bits/stdc++.h>\r\nint __x;", header) == "");
  CHECK_FALSE(prelude_of("#define NDEBUG\n#include <bits/stdc++.h>", header));
  CHECK_FALSE(prelude_of("#pragma pack(1)\n#include <bits/stdc++.h>", header));
  CHECK_FALSE(prelude_of("// a \\\n#include <bits/stdc++.h>", header));
  CHECK_FALSE(prelude_of("", header));

  const std::string start = "#pragma GCC target(\"avx2\") // Fast.\n#include <bits/stdc++.h>\n";
  CHECK(prelude_of(start + "__int128 x;", header) == "# pragma GCC target ( \"avx2\" )\n");
  CHECK_FALSE(prelude_of(start + "#ifdef __AVX2__\n#endif", header));
  CHECK_FALSE(prelude_of(start + "#include <immintrin.h>", header));
}

TEST_CASE("a header after pragmas is used only where a probe compiles to the same bytes") {
  const testing::Scratch files;
  // This compiler copies the source. With the header and "lossy" in a pragma, it adds a line.
  const std::string compiler = R"(for last; do :; done; cp "$last" a.out; echo "$1" > log;
if [ "$1" = -include ] && grep -q lossy a.out; then echo >> a.out; fi)";
  const Settings settings{
      .cache = files.path("cache"),
      .language_files = {files.write(
          "l.yaml", "{format: 1, languages: {cpp: {list_inputs: [], compile: [/bin/sh, -c, '" +
                        compiler + "', sh, '{sources}']}}}")}};
  for (const std::string option : {"O3", "lossy"}) {
    for (std::size_t use = 1; use <= PrecompiledHeaders::uses_to_pay + 1; ++use) {
      const std::string text =
          fmt::format("#pragma GCC optimize(\"{}\")\n#include <bits/stdc++.h>\n// {}", option, use);
      const Build build = compile(Host(settings), {.files = {{"a.cpp", {text}}}});
      CAPTURE(option, use, build.message);
      CHECK((build.program.files.at("log").bytes == "-include\n") ==
            (option == "O3" && use >= PrecompiledHeaders::uses_to_pay));
    }
  }
}

TEST_CASE("a header is precompiled once that pays, is used, and is made again after damage") {
  const testing::Scratch files;
  // A small header keeps this quick. With -H, GCC marks a precompiled one that it uses with "!".
  const Settings settings{
      .cache = files.path("cache"),
      .language_files = {files.write("l.yaml",
                                     "{format: 1, languages: {cpp: {precompiled_header: cstdio, "
                                     "compile: [/bin/sh, -c, 'g++ -H -o a.out \"$@\" 2> log', sh, "
                                     "'{sources}']}}}")}};
  int number = 0;
  const auto uses_header = [&](const std::string& first_line = "") {
    const Host host(settings);
    const std::string text = fmt::format(
        "{}\n#include <cstdio>\nint main() {{ std::printf(\"{}\"); }}", first_line, ++number);
    const Build build = compile(host, {.files = {{"a.cpp", {text}}}});
    REQUIRE(build.verdict == Verdict::Accepted);
    CHECK(Worker(host, build.program).run({}).out.bytes() == std::to_string(number));
    return build.program.files.at("log").bytes.starts_with('!');
  };
  for (std::size_t use = 1; use < PrecompiledHeaders::uses_to_pay; ++use) {
    CHECK_FALSE(uses_header());
  }
  CHECK(uses_header());
  CHECK_FALSE(uses_header("#define _FILE_OFFSET_BITS 64"));

  for (const fs::path& entry : fs::directory_iterator(files.path("cache/programs-1"))) {
    if (entry.extension() == ".gch") fs::resize_file(entry, fs::file_size(entry) / 2);
  }
  CHECK(uses_header());
}

}  // namespace
}  // namespace joink::judge
