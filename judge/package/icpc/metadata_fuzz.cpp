// The readers of a package's YAML files. Each either takes the input or throws an Error whose
// message is safe to print; so are the warnings.
#include <cassert>
#include <cstdint>

#include "common/text/escape.hpp"
#include "judge/jury/expectations.hpp"
#include "judge/package/icpc/problem_yaml.hpp"
#include "judge/package/icpc/rules.hpp"
#include "judge/package/model/test_data.hpp"

namespace joink::judge {
namespace {

template <class Read>
void attempt(Read read) {
  Warnings messages;
  try {
    read(messages);
  } catch (const Error& error) {
    messages.emplace_back(error.what());
  }
  for (const std::string& message : messages) assert(escape(message) == message);
}

void read_as_each_file(const std::string& bytes) {
  attempt([&](Warnings& warnings) {
    const Metadata metadata = parse_metadata(bytes, "problem.yaml", warnings);
    assert(metadata.limits.time > Seconds(0) && metadata.limits.memory_bytes() > 0);
    with_constants(bytes, metadata);
    comparison_for(metadata, {});
  });
  attempt([&](Warnings&) {
    const Yaml yaml = Yaml::parse(bytes, "file.yaml");
    const Metadata metadata{.scored = true};
    for (const ScoringStyle style : {ScoringStyle::Legacy, ScoringStyle::Current}) {
      attempt([&](Warnings& warnings) {
        comparison_for(metadata,
                       read_group_rules("secret/a", {}, yaml, metadata, style, warnings).arguments);
      });
    }
    attempt([&](Warnings& warnings) {
      expectations_for(read_expectations(yaml, metadata, warnings), "mixed/a.c", {{"a.c", {bytes}}},
                       warnings);
    });
  });
}

}  // namespace
}  // namespace joink::judge

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  joink::judge::read_as_each_file({reinterpret_cast<const char*>(data), size});
  return 0;
}
