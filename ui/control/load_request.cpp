#include "ui/control/load_request.h"

#include "core/analysis/report/units.h"
#include "core/input/load.h"
#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge::ui {
namespace {

/// The form reads it while the name is being typed, so it must not be a pipe, a device or huge.
std::string readBody(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw InputError(file.string() + ": no body can be read from it: " + error.message());
    }
    if (size > largestBodyBytes) {
        throw InputError(file.string() + ": over the limit of " + formatBytes(largestBodyBytes) + " for an HTTP body");
    }
    return readFile(file);
}

}  // namespace

PreparedLoad prepare(const LoadRequest& request, const std::stop_token& stop) {
    PreparedLoad prepared{.plan = request.plan};
    for (const Corpus& payload : request.payloads) {
        prepared.corpora.push_back(reloadCorpus(payload.info, stop, {payload}));
    }
    if (!request.bodyFile.empty()) {
        prepared.plan.service.body = readBody(request.bodyFile);
    }
    return prepared;
}

}  // namespace jsongauge::ui
