// A small problem set in a folder of its own, built by the real joink-package.
#pragma once

#include "common/testing/testing.hpp"

namespace joink::testing {

struct SmallSet {
  Scratch files;

  SmallSet() {
    std::filesystem::copy(source_path("testdata/fixtures/small-set"), files.path("set"),
                          std::filesystem::copy_options::recursive);
    for (const std::string name :
         {"generators/statement.md", "data/invalid_input/unreachable.in",
          "submissions/accepted/turn_and_fall.cpp", "submissions/wrong_answer/no_horizontal.c",
          "submissions/wrong_answer/k_in_five_bits.c"}) {
      write(name, read_file(source_path("testdata/rotate/" + name)));
    }
    REQUIRE(build().status == 0);
  }

  // Runs in the folder that holds the set, which is named "set".
  Finished command(const std::string& line) const {
    return run(split_words(line), {.folder = files.path()});
  }
  Finished build() const { return command("joink-package build set"); }

  bool holds(const std::string& name) const {
    return std::filesystem::exists(files.path("set/" + name));
  }
  std::string read(const std::string& name) const { return files.read("set/" + name); }
  void write(const std::string& name, std::string_view bytes) const {
    files.write("set/" + name, bytes);
  }
  void edit(const std::string& name, std::string_view from, std::string_view to) const {
    std::string text = read(name);
    write(name, text.replace(text.find(from), from.size(), to));
  }
};

}  // namespace joink::testing
