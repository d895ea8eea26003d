#include "judge/package/files/zip.hpp"

#include <zip.h>

#include "common/testing/problem.hpp"
#include "common/testing/testing.hpp"
#include "judge/package/load.hpp"
#include "judge/package/model/package.hpp"

namespace joink::judge {
namespace {

namespace fs = std::filesystem;
using testing::has;

struct Entry {
  std::string name;
  std::string bytes;
  zip_uint32_t mode = 0100644;
};

std::string write_zip(const testing::Scratch& files, const std::vector<Entry>& entries) {
  std::string path = files.path("p.zip");
  zip_t* const zip = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes, mode] : entries) {
    const zip_int64_t index =
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U);
  }
  REQUIRE(zip_close(zip) == 0);
  return path;
}

TEST_CASE("a zip may hold notes beside its one package, but not a second package") {
  const testing::Scratch files;
  std::vector<Entry> entries = {
      {"README.md", ""}, {"notes/a", ""}, {"one/problem.yaml", "name: One"}};
  CHECK(open_package(write_zip(files, entries)).metadata.name == "One");
  entries.push_back({"two/problem.yaml", ""});
  CHECK_THROWS_WITH(open_package(write_zip(files, entries)), has("it holds several packages"));
}

TEST_CASE("a zip is judged with or without a wrapping folder, and is then removed") {
  const std::string top = GENERATE("", "double/", "double\\");
  const testing::Problem files;
  write_zip(files, {{top + "problem.yaml", "nam: x"},
                    {top + "data/secret/1.in", "2\n"},
                    {top + "data/secret/1.ans", "4\n"}});
  testing::Launch launch = files.launch();
  fs::create_directory(files.path("tmp"));
  launch.environment.push_back("TMPDIR=" + files.path("tmp"));
  const auto judged =
      testing::run({"joink-judge", "run", files.solution("a"), "--package=p.zip"}, launch);
  CHECK(judged.status == 0);
  CHECK_THAT(judged.err, has("p.zip/problem.yaml:1:1: ignoring"));
  CHECK(fs::is_empty(files.path("tmp")));
}

TEST_CASE("a zip that leads outside, or passes a limit, is refused before anything is written") {
  const testing::Scratch files;
  fs::create_directory(files.path("out"));
  const auto unpack = [&](const Entry& entry, const ZipLimits& limits = {}) {
    unzip(write_zip(files, {{"first", "x"}, entry}), files.path("out"), limits);
  };
  CHECK_THROWS_WITH(unpack({"a/../../canary"}), has("'a/../../canary': the name leads out"));
  CHECK_THROWS_WITH(unpack({"..\\canary"}), has("the name leads out"));
  CHECK_THROWS_WITH(unpack({files.path("canary")}), has("the name leads out"));
  CHECK_THROWS_WITH(unpack({"link", "..", 0120777}), has("links are not supported"));
  CHECK_THROWS_WITH(unpack({"a/b/c/d"}, {.depth = 2}), has("more than 2 folders deep"));
  CHECK_THROWS_WITH(unpack({"second"}, {.entries = 1}), has("more than 1 entries"));
  CHECK_THROWS_WITH(unpack({"big", std::string(999, 'x')}, {.bytes = 999}),
                    has("more than 999 bytes"));
  CHECK(fs::is_empty(files.path("out")));
  CHECK(!fs::exists(files.path("canary")));
}

TEST_CASE("a zip that lies about a size, or is none, is refused") {
  const testing::Scratch files;
  write_zip(files, {{"bomb", std::string(0x123456, 'x')}});
  std::string bytes = files.read("p.zip");
  for (std::size_t at = 0; (at = bytes.find("\x56\x34\x12")) != std::string::npos;) {
    bytes[at + 2] = 0;
  }
  CHECK_THROWS_WITH(unzip(files.write("p.zip", bytes), files.path("out")), has("p.zip: 'bomb': "));
  CHECK(fs::file_size(files.path("out/bomb")) <= 0x3456);
  CHECK_THROWS_WITH(unzip(files.write("text", "hello"), files.path("out")),
                    has("expected a folder or a zip"));
}

}  // namespace
}  // namespace joink::judge
