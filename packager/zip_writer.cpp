#include "packager/zip_writer.hpp"

#include <sys/stat.h>
#include <zip.h>

#include <memory>

#include "common/text/error.hpp"
#include "common/text/escape.hpp"

namespace joink::packager {
namespace {

bool add_file(zip_t* archive, const std::string& name, const std::string& bytes) {
  constexpr zip_uint16_t first_of_january_1980 = 1U << 5U | 1U;  // The earliest date in a zip.
  zip_source_t* const source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
  if (source == nullptr) return false;
  const zip_int64_t index = zip_file_add(archive, name.c_str(), source, ZIP_FL_ENC_GUESS);
  if (index < 0) {
    zip_source_free(source);
    return false;
  }
  const zip_uint32_t mode = S_IFREG | (bytes.starts_with("#!") ? 0755U : 0644U);
  return zip_file_set_dostime(archive, index, 0, first_of_january_1980, 0) == 0 &&
         zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0 &&
         zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 6) == 0;
}

}  // namespace

void write_zip(const FileContents& files, const std::filesystem::path& path) {
  const TemporaryFolder folder;
  const std::filesystem::path draft = folder.path() / "draft.zip";
  std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open(draft.c_str(), ZIP_CREATE, nullptr),
                                                   zip_discard);
  if (!archive) throw_system_error("cannot write " + escape(draft.string()));
  const auto require = [&](bool succeeded) {
    if (!succeeded) {
      throw Error("cannot write " + escape(draft.string()) + ": " + zip_strerror(archive.get()));
    }
  };
  for (const auto& [name, bytes] : files) require(add_file(archive.get(), name, bytes));
  require(zip_close(archive.get()) == 0);
  [[maybe_unused]] const zip_t* const freed = archive.release();
  replace_file(path, read_file(draft));
}

}  // namespace joink::packager
