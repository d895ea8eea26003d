// Multiples of the number of buckets all land in one bucket.
#include <cstdio>
#include <unordered_map>
int main() {
  int n, a;
  std::unordered_map<int, int> counts;
  for (std::scanf("%d", &n); n--;) std::scanf("%d", &a), counts[a]++;
  std::printf("%zu\n", counts.size());
}
