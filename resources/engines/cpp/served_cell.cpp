#include "resources/engines/cpp/served_cell.h"

#include <boost/json/value.hpp>
#include <fmt/core.h>

#include "core/model/error.h"
#include "core/system/files.h"
#include "resources/engines/cpp/cell_code.h"
#include "resources/engines/cpp/linux/folded.h"

namespace jsongauge {
namespace {

bool supports(const BodyCodec& codec, std::string_view op, std::string_view model, std::string_view io) {
    const bool knownModel = model == "typed" || model == "generic";
    const bool knownOp = op == "decode" || (op == "encode" && (model == "typed" || codec.describe().encodesValues));
    const bool streams = dynamic_cast<const StreamingBodyCodec*>(&codec) != nullptr;
    return knownModel && knownOp && (io == "buffer" || (io == "stream" && streams));
}

std::shared_ptr<const Documents> documentsOf(const Message& files) {
    return std::make_shared<const Documents>(readFile(textField(files, "corpus")),
                                             readFile(textField(files, "documents")));
}

std::int64_t countOrZero(const Message& request, const char* name) {
    return request.contains(name) ? countField(request, name, 0) : 0;
}

std::vector<server::PayloadRoute> routesOf(const Message& request) {
    if (!request.contains("routes")) {
        const std::shared_ptr<const Documents> corpus = documentsOf(request);
        if (corpus->size() != 1) {
            throw Error(fmt::format("a server takes one document, not {}", corpus->size()));
        }
        return {{"GET", "/corpus", false, corpus}, {"POST", "/corpus", true, nullptr}};
    }
    std::vector<server::PayloadRoute> routes;
    for (const boost::json::value& each : request.at("routes").as_array()) {
        const Message& route = each.as_object();
        routes.push_back({textField(route, "method"), textField(route, "path"), route.contains("body"),
                          route.contains("reply") ? documentsOf(route.at("reply").as_object()) : nullptr});
    }
    return routes;
}

}  // namespace

Message describeServer(const BodyCodec& codec, const std::string& heading) {
    const std::string source = codec.describe().source;
    boost::json::array cells;
    for (const std::string_view io : {"buffer", "stream"}) {
        for (const std::string_view model : {"typed", "generic"}) {
            for (const std::string_view op : {"decode", "encode"}) {
                if (supports(codec, op, model, io)) {
                    // A posted note is also encoded, for the reply.
                    const std::string code =
                        codeOfCell(source, {"served", op, model, io, model == "typed" ? "encode" : op});
                    cells.push_back(Message{{"op", op}, {"model", model}, {"io", io}, {"code", heading + code}});
                }
            }
        }
    }
    return {{"stack", "Boost.Beast"}, {"cells", cells}, {"mix", boost::json::array{"generic"}}};
}

ServedCell::ServedCell(const BodyCodecFactory& makeCodec, const Message& request) {
    const CellRequest cell(request);
    const bool isMix = request.contains("routes");
    if (!supports(*makeCodec(), isMix ? "decode" : cell.op, cell.model, cell.io) ||
        (isMix && cell.model != "generic")) {
        cell.refuse();
    }
    encodes_ = cell.op == "encode";
    const std::int64_t maxBodyBytes = countField(request, "max_body_bytes", 1);
    routes_ = routesOf(request);
    if (cell.model == "typed") {
        notes_ = std::make_unique<server::NoteStore>(makeCodec()->decodeNotes((*routes_.front().replies)[0]));
    }

    const bool streams = cell.io == "stream";
    std::vector<std::unique_ptr<server::Routes>> routesByThread;
    for (std::int64_t thread = 0; thread < cell.threads; ++thread) {
        if (notes_) {
            routesByThread.push_back(std::make_unique<server::NoteRoutes>(makeCodec, streams, *notes_));
        } else {
            auto routes = std::make_unique<server::PayloadRoutes>(makeCodec, streams, routes_);
            payloadRoutes_.push_back(routes.get());
            routesByThread.push_back(std::move(routes));
        }
    }
    address_ = request.contains("address") ? textField(request, "address") : "127.0.0.1";
    server_ = std::make_unique<server::HttpServer>(std::move(routesByThread), maxBodyBytes, address_,
                                                   countOrZero(request, "port"));
}

Message ServedCell::endpoint() const {
    return {{"address", address_}, {"port", server_->port()}};
}

Message ServedCell::counters() const {
    using server::Traffic;
    return {{"responses", server_->total(&Traffic::responses)},
            {"writes", server_->total(&Traffic::writes)},
            {"write_syscalls", server_->total(&Traffic::writeSyscalls)},
            {"response_bytes", server_->total(&Traffic::responseBytes)}};
}

Message ServedCell::verify(const Message& request) {
    if (notes_) {
        throw Error("a typed server has nothing to verify: check its replies");
    }
    const auto lastPoster = std::ranges::max_element(payloadRoutes_, {}, &server::PayloadRoutes::lastPostNumber);
    server::PayloadRoutes& routes = **lastPoster;
    const bool encodes = request.contains("op") ? textField(request, "op") == "encode" : encodes_;
    Message reply;
    server_->runBetweenRequests(lastPoster - payloadRoutes_.begin(), [&] {
        BodyCodec* holder =
            encodes ? &routes.replyOf(countOrZero(request, "route"), countOrZero(request, "turn")) : routes.posted();
        const auto walk = [&](ValueVisitor& visitor) {
            if (holder != nullptr) {
                holder->walk(visitor);
            }
        };
        reply = reportValues(request, walk, holder != nullptr ? holder->counts() : std::nullopt);
        if (request.contains("output")) {
            overwrite(textField(request, "output"), encodes ? routes.encode(*holder) + '\n' : "");
        }
    });
    return reply;
}

Message ServedCell::profile(const Message& request, const HostChannel& host) const {
    const std::chrono::nanoseconds duration(countField(request, "duration_ns", 0));
    const std::string path = textField(request, "path");
    Sampler sampler(server_->threads());
    if (host.endsWithin(duration)) {
        throw Error("the host has gone");
    }
    const SampledStacks sampled = sampler.stop();
    overwrite(path, foldedText(sampled));
    return {{"format", "folded"}, {"period_ns", sampled.period.count()}};
}

}  // namespace jsongauge
