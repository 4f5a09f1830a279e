#include "core/engines/approval.h"

#include <fmt/core.h>

#include "core/engines/short_digest.h"
#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

fs::path recordOf(const std::string& subject) {
    return registeredEngineFolder() / (shortDigest(subject) + ".approved");
}

bool isApproved(const std::string& subject) {
    std::error_code missing;
    return fs::exists(recordOf(subject), missing) && readFile(recordOf(subject)) == subject;
}

void record(const std::string& subject) {
    if (!isApproved(subject)) {
        privateEngineFolder();
        writeFileAtomically(recordOf(subject), subject);
    }
}

std::string subjectOf(const fs::path& module) {
    std::error_code missing;
    return "Go module " + fs::weakly_canonical(module, missing).string() + '\n';
}

}  // namespace

void approve(const Manifest& variant) {
    record(manifestText(variant));
}

void approveModule(const fs::path& module) {
    record(subjectOf(module));
}

void requireApproval(const Manifest& variant) {
    if (!isApproved(manifestText(variant))) {
        throw InputError(fmt::format(
            "a plan cannot bring in the new engine {}; if you trust it, add it with `jsongauge engines add`",
            variant.id));
    }
}

void requireModuleApproval(const fs::path& module) {
    if (!isApproved(subjectOf(module))) {
        throw InputError(
            fmt::format("a plan cannot run the code in {}; if you trust it, allow that folder with "
                        "`jsongauge engines allow`, or under Engines, Use Your Go Type",
                        module.string()));
    }
}

fs::path privateEngineFolder() {
    fs::path folder = registeredEngineFolder();
    std::error_code reportedOnWriting;
    fs::create_directories(folder, reportedOnWriting);
    fs::permissions(folder, fs::perms::owner_all, reportedOnWriting);
    return folder;
}

}  // namespace jsongauge
