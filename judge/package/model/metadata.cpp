#include "judge/package/model/metadata.hpp"

namespace joink::judge {

std::string with_constants(std::string_view text, const Metadata& metadata) {
  constexpr std::size_t longest_use = 2 * longest_constant_name + 3;  // This fits NAME.FORM}}.
  std::string filled;
  for (std::size_t at = 0; (at = text.find("{{")) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at + 2, longest_use);
    const std::size_t end = rest.find("}}");
    const auto constant = metadata.constants.find(std::string(rest.substr(0, end)));
    const bool known = end != std::string_view::npos && constant != metadata.constants.end();
    filled.append(text.substr(0, at)).append(known ? constant->second : "{");
    text.remove_prefix(at + (known ? end + 4 : 1));
    if (filled.size() > 16 * mebibyte) throw Error("constants make a file larger than 16 MiB");
  }
  return filled.append(text);
}

}  // namespace joink::judge
