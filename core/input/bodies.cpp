#include "core/input/bodies.h"

#include "core/input/diagnose.h"
#include "core/input/sniff.h"
#include "core/input/walk.h"

namespace jsongauge {

void Bodies::take(std::string_view body, std::string_view name, const std::stop_token& stop) {
    IgnoringVisitor nothing;
    if (const std::optional<SyntaxFault> fault = walkDocuments(body, nothing, stop); !fault) {
        ++taken;
        text.append(body).push_back('\n');
    } else if (damaged++ == 0) {
        try {
            refuseOtherFormats(body);
            firstDamage = diagnose(body, *fault).remarkFor(name);
        } catch (const Refusal& refusal) {
            firstDamage = refusal.remarkFor(name);
        }
    }
}

bool opensAsJson(std::string_view text) {
    const std::size_t start = text.find_first_not_of(jsonWhitespace);
    return start != std::string_view::npos && (text[start] == '{' || text[start] == '[');
}

}  // namespace jsongauge
