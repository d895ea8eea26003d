#include "recipe/build/context.hpp"

#include <future>
#include <memory>

namespace joink::recipe {

BuildContext context_for(const judge::Settings& settings, cli::Progress& progress) {
  const std::shared_future<std::unique_ptr<judge::Host>> host = std::async(
      std::launch::deferred, [settings] { return std::make_unique<judge::Host>(settings); });
  return {.settings = settings,
          .host = [host]() -> const judge::Host& { return *host.get(); },
          .on_progress = progress.as_callback()};
}

}  // namespace joink::recipe
