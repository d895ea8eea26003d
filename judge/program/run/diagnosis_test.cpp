#include "judge/program/run/diagnosis.hpp"

#include "common/testing/testing.hpp"

namespace joink::judge {
namespace {

TEST_CASE("a diagnosis is the fault and the innermost line of the program's own") {
  Program program{.own_files = {"a.c"},
                  .is_sanitized = true,
                  .fault_marks = {"runtime error: ", "ERROR: AddressSanitizer"}};
  const auto found_in = [&](const std::string& err) { return diagnosis(Data(err), program); };
  const std::string chatter = std::string(1 << 20, 'x') + "\ndebug a.c:1\n";
  CHECK(found_in(chatter +
                 "==2==ERROR: AddressSanitizer: heap-use-after-free on address 0x60 at pc 0x55\n"
                 "  #0 0x7f in memcpy ../libsanitizer/data.c:827\n"
                 "  #1 0x55 in copy /scratch/a.c:7\n"
                 "  #2 0x55 in main /scratch/a.c:12\n"
                 "freed by thread T0 here:\n  #1 0x55 in main /scratch/a.c:11\n") ==
        "a.c:7: AddressSanitizer: heap-use-after-free");
  CHECK(found_in(chatter + "a.c:3:9: runtime error: division by zero\n  #0 in main a.c:3\n") ==
        "a.c:3: runtime error: division by zero");
  CHECK(found_in("a.c:5:1: runtime error: load of address 0x55c6 with insufficient space\n") ==
        "a.c:5: runtime error: load of address with insufficient space");
  CHECK(found_in("File \"/program/a.c\", line 9\nFile \"/program/a.c\", line 4\nKeyError: 1\n") ==
        "a.c:4: KeyError: 1");
  CHECK(found_in(chatter + std::string(1 << 20, 'y')).size() < 1000);
  CHECK(with_diagnosis("it failed", Data("\n"), program) == "it failed");
  program.is_sanitized = false;
  CHECK(found_in("a.c:3:9: runtime error: division by zero\n").empty());
}

}  // namespace
}  // namespace joink::judge
