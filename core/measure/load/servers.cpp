#include "core/measure/load/servers.h"

#include "core/measure/own_type.h"

namespace jsongauge {

Servers::Servers(const LoadSetup& setup, const Catalogue& catalogue, const std::stop_token& stop)
    : setup_(setup), catalogue_(catalogue), stop_(stop) {
    if (!setup.services.empty()) {
        for (const Cells& group : groupsOf(setup.run)) {
            for (const std::size_t cell : group) {
                UserService* baseline = cell == group.front() ? nullptr : services_.at(group.front()).get();
                services_[cell] = std::make_shared<UserService>(setup, setup.run.cells[cell].cell, baseline, stop);
            }
        }
    } else if (!setup.mix.empty()) {
        mixVerifier_.emplace(setup, stop);
    } else {
        const GoType& own = setup.plan.goType;
        verifier_.emplace(*setup.payload, own.name.empty() ? "" : ownShapeOf(own, setup.payload->info), stop);
    }
}

std::unique_ptr<ServingEngine> Servers::start(std::size_t cell) {
    const Cell& served = setup_.run.cells[cell].cell;
    const Launch& launch = catalogue_.at(served[parameter::engine]).launch;
    if (mixVerifier_) {
        return std::make_unique<MixServer>(setup_, served, launch, *mixVerifier_, stop_);
    }
    return std::make_unique<EngineServer>(setup_, served, launch, *verifier_, stop_);
}

std::shared_ptr<Server> Servers::of(std::size_t cell) {
    return services_.empty() ? std::shared_ptr<Server>(start(cell)) : services_.at(cell);
}

}  // namespace jsongauge
