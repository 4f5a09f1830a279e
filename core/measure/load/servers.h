#pragma once

#include "core/measure/load/engine_server.h"
#include "core/measure/load/mix_server.h"
#include "core/measure/load/user_service.h"

namespace jsongauge {

/// What the cells of a load run send their requests to, and what judges the replies.
class Servers {
public:
    Servers(const LoadSetup& setup, const Catalogue& catalogue, const std::stop_token& stop);

    /// A fresh process for an engine's cell. Throws EngineFailure or Cancelled.
    std::unique_ptr<ServingEngine> start(std::size_t cell);
    /// That, or the user's service, which is the same each time.
    std::shared_ptr<Server> of(std::size_t cell);
    /// Null unless engines serve the notes or one corpus.
    Verifier* verifier() { return verifier_ ? &*verifier_ : nullptr; }

private:
    const LoadSetup& setup_;
    const Catalogue& catalogue_;
    std::stop_token stop_;
    std::optional<Verifier> verifier_;
    std::optional<MixVerifier> mixVerifier_;
    std::map<std::size_t, std::shared_ptr<UserService>> services_;
};

}  // namespace jsongauge
