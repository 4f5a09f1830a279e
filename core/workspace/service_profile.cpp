#include "core/workspace/service_profile.h"

#include "core/exchange/import/passages.h"
#include "core/input/read.h"
#include "core/model/refusal.h"

namespace jsongauge {

Profile readServiceProfile(const std::filesystem::path& file, const std::stop_token& stop) {
    try {
        std::vector<ResultFile> files = readResults(readSource(file, stop), stop);
        if (files.front().tool != imported::pprof) {
            throw Refusal("it is no pprof profile");
        }
        return std::move(*files.front().results.front().profile);
    } catch (const Refusal& refusal) {
        throw InputError(refusal.messageFor(file.native()));
    } catch (const InputError& error) {
        throw InputError(Refusal(error.what()).messageFor(file.native()));
    }
}

}  // namespace jsongauge
