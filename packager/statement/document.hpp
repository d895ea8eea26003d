// A statement as pandoc's syntax tree. A node is an object with its type under "t" and its content
// under "c", as the Haskell module Text.Pandoc.Definition lays them out.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "packager/statement/converter.hpp"

namespace joink::packager {

using Node = nlohmann::json;

// A paragraph of only one of these words marks where samples are to be shown.
inline constexpr const char* next_sample = "{{nextsample}}";
inline constexpr const char* remaining_samples = "{{remainingsamples}}";

// The tree holds no raw markup and no title, and its top headings have the level 1. A statement
// that would lose some of its content on the way is refused.
Node read_document(const judge::Host& host, const Statement& statement);

// Has pandoc write the tree. `conversion` gives its arguments, and the pictures.
std::string write_document(const judge::Host& host, const Statement& statement,
                           const Node& document, Conversion conversion);

// Visits the nodes of this type, each after those that it holds.
void for_each_node(Node& tree, std::string_view type, const std::function<void(Node&)>& visit);

Node make_node(const char* type, Node content);
Node raw_inline(const char* format, const std::string& markup);
Node raw_block(const char* format, const std::string& markup);

// Returns the words and formulas in the tree, without their formatting.
std::string plain_text(const Node& tree);

// Replaces each code block that is one of the statement's figures with its drawing.
void draw_figures(Node& document, const Statement& statement, const char* format,
                  const recipe::FigureKind::Draw& draw, recipe::FigureKind::Escape escape_text);

}  // namespace joink::packager
