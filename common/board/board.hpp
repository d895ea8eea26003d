// Defines the square board, and the words of the game.
//
//            column 0 1 2
//     row 0         . R .      Rows count down from the top and columns from the left.
//     row 1         . B R      Pieces fall towards the last row. Messages count both from 1.
//     row 2         . B R
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

#include "common/text/names.hpp"

namespace joink {

enum class Cell : char { Empty = '.', Red = 'R', Blue = 'B' };

constexpr Cell opponent(Cell colour) { return colour == Cell::Red ? Cell::Blue : Cell::Red; }

// An outcome says who has K in a line. Each colour has one bit, so outcomes combine with |.
enum class Outcome : unsigned char { Neither, Red, Blue, Both };
inline constexpr Names<Outcome, 4> outcome_names{{"Neither", "Red", "Blue", "Both"}};

constexpr Outcome operator|(Outcome a, Outcome b) {
  return static_cast<Outcome>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr Outcome outcome_of(bool red_wins, bool blue_wins) {
  return static_cast<Outcome>((red_wins ? 1 : 0) + (blue_wins ? 2 : 0));
}
constexpr Outcome win_for(Cell colour) {
  return outcome_of(colour == Cell::Red, colour == Cell::Blue);
}
constexpr bool wins(Cell colour, Outcome outcome) { return (outcome | win_for(colour)) == outcome; }

inline std::string colour_name(Cell colour) { return outcome_names[win_for(colour)]; }

// Under Either, a colour wins if it wins under at least one of the two turns.
enum class Rotation { Clockwise, Counterclockwise, Either };
inline constexpr Names<Rotation, 3> rotation_names{{"cw", "ccw", "either"}};

struct Position {
  int row = 0;
  int column = 0;
};

// A board is kept as the text of its rows, so that reading or writing it is one copy.
class Board {
 public:
  static constexpr std::size_t padding = 64;  // So many bytes after text() may be read.

  Board() : Board(0) {}
  explicit Board(int size);  // The board starts empty.
  Board(std::initializer_list<std::string_view> rows);

  int size() const { return size_; }
  bool contains(Position at) const {
    return at.row >= 0 && at.row < size_ && at.column >= 0 && at.column < size_;
  }
  Cell at(Position at) const { return static_cast<Cell>(text_[index(at)]); }
  void set(Position at, Cell cell) { text_[index(at)] = static_cast<char>(cell); }
  int count(Cell cell) const;

  std::string_view row(int row) const { return text().substr(index({row, 0}), size_); }
  // Gives the rows, top first, each followed by a line feed.
  std::string_view text() const { return {text_.data(), index({size_, 0})}; }

  // Both keep the storage, so that a stream of boards needs one allocation.
  void clear(int size);
  void assign(int size, std::string_view text);

  bool operator==(const Board& other) const { return text() == other.text(); }

 private:
  std::size_t index(Position at) const {
    return static_cast<std::size_t>(at.row) * (size_ + 1) + at.column;
  }
  void resize(int size);

  int size_ = 0;
  std::string text_;
};

// A test case is a board, and the number K of pieces in a line that wins.
struct Case {
  Board board;
  int k = 0;
};

}  // namespace joink
