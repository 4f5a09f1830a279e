#include "app/cli/bad_files.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/cli/terminal.h"

namespace jsongauge::cli {

void notifyOfBadFiles(const std::vector<std::string>& errors, bool anyWasGood) {
    if (!anyWasGood && errors.size() == 1) {
        throw InputError(errors.front());
    }
    std::ranges::for_each(errors, notify);
}

void failForBadFiles(Reply& reply, const std::vector<std::string>& errors, std::size_t files, const char* done) {
    if (!errors.empty()) {
        reply.status = ExitStatus::BadInput;
        reply.error = fmt::format("{} of {} files could not be {}", errors.size(), files, done);
        reply.json["error"] = fmt::format("{}", fmt::join(errors, "; "));
    }
}

}  // namespace jsongauge::cli
