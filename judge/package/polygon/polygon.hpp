// Reads a Polygon package, which problem.xml describes, into the same model as an ICPC package.
#pragma once

#include "judge/package/model/package.hpp"

namespace joink::judge {

// Fills in all of `package` from its folder. The files of generated tests may still be missing.
void read_polygon_package(Package& package);

}  // namespace joink::judge
