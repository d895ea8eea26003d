// Matches a regular expression with one look into a table for each byte. The table is that of a
// deterministic automaton, and is filled in as the input needs it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "common/text/regex.hpp"

namespace joink::ctd {

// It gives what `longest_match` gives, and leaves to that what no small automaton can do.
class Matcher {
 public:
  explicit Matcher(Regex regex);

  std::optional<std::size_t> match(std::string_view text);

 private:
  // A node of the nondeterministic automaton takes one of its bytes, or else none at all.
  struct Node {
    std::optional<std::bitset<256>> bytes;
    std::vector<std::size_t> next;
  };

  // A state of the deterministic one is a set of nodes.
  using Nodes = std::vector<std::size_t>;
  using State = std::uint16_t;

  std::size_t add_node(Node node);
  std::size_t add_nodes(const Regex& regex, std::size_t next);
  std::size_t add_repeat(const Regex& repeat, std::size_t next);
  State state_of(Nodes pending);
  State step(State from, unsigned char byte);

  Regex regex_;
  bool has_automaton_ = true;
  std::size_t parts_ = 0;  // So many parts of the expression have been written out.
  // A large count is taken for no limit at all, which is the same on a text of this length.
  std::size_t sure_length_ = Regex::unbounded;
  std::vector<Node> nodes_ = {Node()};  // The first one accepts.
  std::map<Nodes, State> states_;
  std::vector<const Nodes*> nodes_of_state_;
  std::vector<char> accepts_;
  std::vector<std::array<State, 256>> table_;
  State start_ = 0;
};

}  // namespace joink::ctd
