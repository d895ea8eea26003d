// Makes legal boards that meet a request, or says why not. It never hands back something else.
// Every long step throws cli::Interrupted soon after the program has caught an interrupt.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/random/random.hpp"
#include "common/text/error.hpp"
#include "generator/request.hpp"

namespace joink {

// No board can meet the request.
class ImpossibleRequest : public Error {
 public:
  explicit ImpossibleRequest(const std::string& reason) : Error("impossible request: " + reason) {}
};

// No board that meets the request was found in bounded effort.
class UnmetRequest : public Error {
 public:
  using Error::Error;
};

class Generator {
 public:
  // Sizes at which the request is impossible are left out of its ranges. If that is all of them,
  // throws ImpossibleRequest.
  explicit Generator(const Request& request);

  // Throws UnmetRequest, or ImpossibleRequest if trying every small board has proved it so.
  Case next(Random& random);

 private:
  // A size holds the values of K that are worth trying for one N.
  struct Size {
    int n;
    int low_k;
    int high_k;
  };

  std::optional<Case> make(int n, int k, Random& random) const;
  bool can_try_every_board(int n) const;

  Request request_;
  std::vector<Size> sizes_;
  bool failures_are_proofs_ = true;
};

}  // namespace joink
