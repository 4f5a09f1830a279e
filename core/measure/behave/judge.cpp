#include "core/measure/behave/judge.h"

#include <fmt/core.h>

#include "core/input/encoding.h"
#include "core/measure/verify/compare.h"
#include "core/measure/verify/tape.h"
#include "core/measure/verify/text_digest.h"
#include "core/model/text.h"
#include "core/model/value_digest.h"

namespace jsongauge {
namespace {

/// Spells out the bytes that are not UTF-8, and those that a lone surrogate would have, so that strings which JSON
/// cannot hold can still be compared.
std::string withStraysSpelled(std::string_view text) {
    std::string spelled;
    while (!text.empty()) {
        const unsigned unit = unicodeEscape(text).value_or(0);
        std::size_t length = text.starts_with("\\\\") ? 2 : firstCharacter(text).length;
        if (unit >> 10 == 0xd800 >> 10 && unicodeEscape(text.substr(6)).value_or(0) >> 10 == 0xdc00 >> 10) {
            length = 12;
            spelled += text.substr(0, length);
        } else if (unit >> 11 == 0xd800 >> 11) {
            length = 6;
            spelled += fmt::format("<ED><{:02X}><{:02X}>", 0x80 | (unit >> 6 & 0x3f), 0x80 | (unit & 0x3f));
        } else if (length == 0) {
            length = 1;
            spelled += fmt::format("<{:02X}>", static_cast<unsigned char>(text.front()));
        } else {
            spelled += text.substr(0, length);
        }
        text.remove_prefix(length);
    }
    return spelled;
}

/// Empty when nothing changed, and for an input that is not JSON and so has no values to change.
std::string changeInValues(const std::string& unchanged, const std::string& returned) {
    const Tape wanted(unchanged);
    if (wanted.fault()) {
        return "";
    }
    if (Outcome outcome = compareValues(unchanged, returned); outcome.verdict != Verdict::Exact) {
        return outcome.reason.text();
    }
    // The one loss that a measurement tolerates.
    const bool isShorter = Tape(returned).after(Tape::root) < wanted.after(Tape::root);
    return isShorter ? "one value of a duplicate key is dropped" : "";
}

std::string changeInText(const Probe& probe, std::string_view returned) {
    if (probe.keeps.empty() ? returned == probe.unchanged : returned.find(probe.keeps) != std::string_view::npos) {
        return "";
    }
    const Outcome outcome = compareOutput(probe.unchanged, returned);
    return outcome.verdict == Verdict::Exact ? "only the text differs; the values are the same" : outcome.reason.text();
}

std::string digestOfBytes(std::string_view bytes) {
    ValueDigest digest;
    digest.string(bytes);
    return digest.hex();
}

}  // namespace

ProbeResult judgeReturned(const Probe& probe, std::string_view returned) {
    returned = returned.substr(0, returned.find_last_not_of(jsonWhitespace) + 1);
    ProbeResult result{.returned = displayable(returned)};
    if (probe.info.op == Op::Encode) {
        result.reason = changeInText(probe, returned);
        result.fingerprint = digestOfBytes(returned);
    } else {
        const std::string values = withStraysSpelled(returned);
        result.fingerprint = digestOfText(values).value_or(digestOfBytes(returned));
        if (probe.info.demand != Demand::Reject) {
            result.reason = changeInValues(withStraysSpelled(probe.unchanged), values);
        }
        if (result.reason.empty() && returned.find(probe.keeps) == std::string_view::npos) {
            result.reason = fmt::format("{} became {}", probe.info.input, result.returned);
        }
    }
    result.outcome = result.reason.empty() ? ProbeOutcome::Accepted : ProbeOutcome::Changed;
    return result;
}

}  // namespace jsongauge
