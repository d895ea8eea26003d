#include "packager/statement/pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/text/escape.hpp"
#include "common/text/files.hpp"
#include "common/text/words.hpp"

namespace joink::packager {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t max_statement_picture_bytes = 32 * judge::mebibyte;

// LaTeX lets a picture be named without its extension.
fs::path find_picture(const Statement& statement, const std::string& name) {
  if (!stays_inside(name) || name.find(':') != std::string::npos) {
    statement.refuse(
        name, "the picture " + quote(name, 80) + " must be a file in the statement's folder");
  }
  for (const fs::path& folder : statement.folders) {
    for (const char* extension : {"", ".png", ".jpg", ".jpeg", ".pdf", ".svg"}) {
      fs::path path = folder / (replace_all(name, "%20", " ") + extension);
      if (is_regular_file(path)) return path;
    }
  }
  statement.refuse(name, "the statement's folder has no picture " + quote(name, 80));
}

struct ShowablePicture {
  std::string extension;
  std::string bytes;
  double zoom = 1;  // A drawing is rendered with this many pixels for each of its own.
};

ShowablePicture showable_picture(const judge::Host& host, const Statement& statement,
                                 const std::string& name, Medium medium) {
  const fs::path path = find_picture(statement, name);
  const std::string extension = to_lower(path.extension().string());
  std::string bytes = read_file(path, max_statement_picture_bytes);
  if (extension == ".png" || extension == ".jpg" || extension == ".jpeg" ||
      (medium == Medium::Browser && (extension == ".svg" || extension == ".gif"))) {
    return {extension, std::move(bytes)};
  }
  if (extension == ".svg") {
    const Conversion conversion{{"--zoom=3", "--background-color=white"}, bytes};
    return {"-svg.png",
            convert(host, statement, {"rsvg-convert", "librsvg2-bin"}, conversion).output, 3};
  }
  if (extension == ".pdf") {
    const Conversion conversion{{"-png", "-singlefile", "-cropbox", "-r", "192"}, bytes};
    return {"-pdf.png", convert(host, statement, {"pdftoppm", "poppler-utils"}, conversion).output,
            2};
  }
  statement.refuse(name, "the picture " + quote(name, 80) + " must be a PNG, JPEG, SVG or PDF");
}

// LaTeX would let a large picture run off the page, so a PNG gets the width that a browser shows.
// A width that the statement gives comes earlier, and wins.
void add_own_width(const ShowablePicture& picture, Node& image) {
  constexpr double tallest = 600;
  if (!picture.bytes.starts_with("\x89PNG") || picture.bytes.size() < 24) return;
  const auto size_at = [&](std::size_t offset) {
    double size = 0;
    for (const char byte : picture.bytes.substr(offset, 4)) {
      size = 256 * size + static_cast<unsigned char>(byte);
    }
    return size / picture.zoom;
  };
  const double width = size_at(16) * tallest / std::max(size_at(20), tallest);
  image["c"][0][2].push_back(Node::array({"width", fmt::format("{:.0f}", width)}));
}

}  // namespace

judge::FileSet take_pictures(const judge::Host& host, const Statement& statement, Node& document,
                             Medium medium) {
  judge::FileSet pictures;
  for_each_node(document, "Image", [&](Node& image) {
    Node& target = image["c"][2][0];
    const std::string name = target;
    const ShowablePicture picture = showable_picture(host, statement, name, medium);
    if (medium == Medium::Latex) add_own_width(picture, image);
    std::string stem = fs::path(name).stem();
    std::ranges::replace_if(stem, [](char c) { return !is_alphanumeric(c) && c != '-'; }, '_');
    const judge::File file{picture.bytes};
    while (pictures.try_emplace(stem + picture.extension, file).first->second != file) stem += "_";
    target = stem + picture.extension;
  });
  return pictures;
}

}  // namespace joink::packager
