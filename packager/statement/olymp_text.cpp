#include "packager/statement/olymp_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "common/text/words.hpp"

namespace joink::packager {
namespace {

using Marks = std::pair<std::string_view, std::string_view>;

// Returns the length of the formula, code, comment or escaped sign that the text starts with, or 0.
std::size_t literal_length(std::string_view text) {
  const auto through = [&](std::string_view closer, std::size_t from) {
    return std::min(text.find(closer, from), text.size() - closer.size()) + closer.size();
  };
  if (text.starts_with("\\verb") && text.size() > 5) return through(text.substr(5, 1), 6);
  for (const auto& [opener, closer] : {Marks{"$$", "$$"},
                                       {"$", "$"},
                                       {"\\(", "\\)"},
                                       {"\\[", "\\]"},
                                       {"%", "\n"},
                                       {"\\t{", "}"},
                                       {"\\texttt{", "}"},
                                       {"{\\tt ", "}"},
                                       {"\\begin{verbatim}", "\\end{verbatim}"},
                                       {"\\begin{lstlisting}", "\\end{lstlisting}"}}) {
    if (text.starts_with(opener)) return through(closer, opener.size());
  }
  return text.size() > 1 && text[0] == '\\' && !is_alphanumeric(text[1]) ? 2 : 0;
}

}  // namespace

std::string standard_latex(std::string_view text) {
  std::string switched(text);
  for (const std::string& name :
       split_words("bf it tt em sl tiny scriptsize small normalsize large Large LARGE huge Huge")) {
    switched =
        replace_all(std::move(switched), fmt::format("\\{}{{", name), fmt::format("{{\\{} ", name));
  }
  constexpr std::array<Marks, 3> signs = {{{"<<", "«"}, {">>", "»"}, {"\"---", "---"}}};
  std::string latex;
  for (std::string_view rest = switched; !rest.empty();) {
    const auto* const sign =
        std::ranges::find_if(signs, [&](const Marks& one) { return rest.starts_with(one.first); });
    const std::size_t length =
        sign != signs.end() ? sign->first.size() : std::max<std::size_t>(literal_length(rest), 1);
    latex += sign != signs.end() ? sign->second : rest.substr(0, length);
    rest.remove_prefix(length);
  }
  return latex;
}

}  // namespace joink::packager
