// The best stretch that ends at a village either starts there, or extends the one before it.
#include <algorithm>
#include <climits>
#include <cstdio>

int main() {
  int n = 0;
  long long gain = 0, ending_here = 0, best = LLONG_MIN;
  if (std::scanf("%d", &n) != 1) return 1;
  while (n-- > 0 && std::scanf("%lld", &gain) == 1) {
    ending_here = std::max(ending_here, 0LL) + gain;
    best = std::max(best, ending_here);
  }
  std::printf("%lld\n", best);
}
