#include "app/cli/terminal.h"

#include <fmt/core.h>
#include <unistd.h>

#include "core/exchange/export/text_table.h"
#include "core/system/files.h"

namespace jsongauge::cli {

void notify(std::string_view message) {
    writeAll(STDERR_FILENO, fmt::format("jsongauge: {}\n", printable(message)));
}

void notifyOfNotices(const CorpusInfo& corpus) {
    for (const Remark& notice : corpus.notices) {
        notify(corpus.name + ": " + notice.text());
    }
}

}  // namespace jsongauge::cli
