#include "judge/package/model/excerpt.hpp"

#include <algorithm>
#include <utility>

namespace joink::judge {
namespace {

// `kept_before` tells for each old index of a test how many of the tests before it are kept.
void renumber(Group& group, const std::vector<std::size_t>& kept_before) {
  group.first = kept_before[group.first];
  group.end = kept_before[group.end];
  group.scoring.static_validation.reset();
  for (Group& inner : group.groups) renumber(inner, kept_before);
  std::erase_if(group.groups, [](const Group& inner) { return inner.first == inner.end; });
}

}  // namespace

Package excerpt_of(Package package, const std::vector<Glob>& patterns) {
  std::vector<std::size_t> kept_before = {0};
  for (Test& test : std::exchange(package.tests, {})) {
    if (std::ranges::any_of(patterns, [&](const Glob& glob) { return glob.matches(test.name); })) {
      package.tests.push_back(std::move(test));
    }
    kept_before.push_back(package.tests.size());
  }
  renumber(package.root, kept_before);
  package.is_excerpt = true;
  package.metadata.scored = false;
  return package;
}

}  // namespace joink::judge
