// Looks up each plank's partner among the planks before it.
#include <cstdio>
#include <map>

int main() {
  int n, width;
  if (std::scanf("%d %d", &n, &width) != 2) return 1;
  std::map<int, int> plank_of_length;
  for (int j = 1, length; j <= n && std::scanf("%d", &length) == 1; ++j) {
    const auto partner = plank_of_length.find(width - length);
    if (partner != plank_of_length.end()) {
      std::printf("%d %d\n", partner->second, j);
      return 0;
    }
    plank_of_length[length] = j;
  }
  std::puts("impossible");
}
