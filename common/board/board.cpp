#include "common/board/board.hpp"

#include <algorithm>
#include <cassert>

namespace joink {

Board::Board(int size) { clear(size); }

Board::Board(std::initializer_list<std::string_view> rows) : Board(static_cast<int>(rows.size())) {
  int row = 0;
  for (const std::string_view cells : rows) {
    assert(cells.size() == rows.size());
    cells.copy(&text_[index({row++, 0})], cells.size());
  }
}

int Board::count(Cell cell) const {
  const std::string_view cells = text();
  return static_cast<int>(std::count(cells.begin(), cells.end(), static_cast<char>(cell)));
}

void Board::clear(int size) {
  resize(size);
  std::fill_n(text_.begin(), text().size(), static_cast<char>(Cell::Empty));
  for (int row = 0; row < size; ++row) text_[index({row, size})] = '\n';
}

void Board::assign(int size, std::string_view text) {
  resize(size);
  assert(text.size() == this->text().size());
  text.copy(text_.data(), text.size());
}

void Board::resize(int size) {
  size_ = size;
  const std::size_t needed = index({size, 0}) + padding;
  if (needed <= text_.size()) return;
  std::string().swap(text_);  // Growing in place would hold two large boards at once.
  text_.resize(needed);
}

}  // namespace joink
