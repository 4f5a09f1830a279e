#include "core/measure/verify/compare.h"

#include <fmt/core.h>

#include <string>

#include "core/input/diagnose.h"
#include "core/measure/verify/describe.h"
#include "core/measure/verify/differences.h"
#include "core/measure/verify/tape.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

using Node = Tape::Node;

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// The JSON Pointer of a value, and its document where there are several.
std::string whereIs(const Tape& tape, Node target) {
    std::string pointer;
    std::size_t document = 0;
    for (Node container = Tape::root; container != target;) {
        Node child = container + 1;
        std::size_t index = 0;
        for (; tape.after(child) <= target; child = tape.after(child)) {
            ++index;
        }
        if (container == Tape::root) {
            document = index + 1;
        } else {
            pointer += tape.kind(container) == Tape::Kind::Object ? pointerStep(tape.text(child - 1))
                                                                  : fmt::format("/{}", index);
        }
        container = child;
    }
    const std::string place = pointer.empty() ? "the top level" : excerpt(pointer, 160);
    return tape.childCount(Tape::root) > 1 ? fmt::format("{} of document {}", place, document) : place;
}

Remark wrongReason(const Tape& expected, const Tape& actual, const Mismatch& mismatch) {
    if (mismatch.expected == Tape::root) {
        return fmt::format("expected {}, got {}", counted(expected.childCount(Tape::root), "document"),
                           actual.childCount(Tape::root));
    }
    const std::string where = whereIs(expected, mismatch.expected);
    switch (mismatch.kind) {
        case Mismatch::Kind::Length:
            return fmt::format("at {}: expected {}, got {}", where,
                               counted(expected.childCount(mismatch.expected), "element"),
                               actual.childCount(mismatch.actual));
        case Mismatch::Kind::MissingKey:
            return fmt::format("{} is missing", where);
        case Mismatch::Kind::ExtraKey:
            return {fmt::format("at {}: an extra key, ", where), describe(actual, mismatch.actual, 0)};
        case Mismatch::Kind::RepeatedKey:
            return fmt::format("at {}: the key is repeated a different number of times", where);
        case Mismatch::Kind::Value:
            break;
    }
    const bool areStrings =
        expected.kind(mismatch.expected) == Tape::Kind::String && actual.kind(mismatch.actual) == Tape::Kind::String;
    const std::size_t from =
        areStrings ? nearFirstDifference(expected.text(mismatch.expected), actual.text(mismatch.actual)) : 0;
    return {fmt::format("at {}: expected ", where),
            describe(expected, mismatch.expected, from) + ", got " + describe(actual, mismatch.actual, from)};
}

std::string lossyReason(const Tape& expected, const Differences& found) {
    std::string changes;
    if (found.roundedIntegers > 0) {
        changes = fmt::format("{} rounded to {}", counted(found.roundedIntegers, "integer"),
                              found.roundedIntegers == 1 ? "a double" : "doubles");
    }
    if (found.inexactFloats > 0) {
        changes += fmt::format("{}{} off in the last digits", changes.empty() ? "" : " and ",
                               counted(found.inexactFloats, "float"));
    }
    return fmt::format("{}, {} {}", changes, found.lossy() == 1 ? "at" : "first at",
                       whereIs(expected, found.firstLossy));
}

Outcome compareTexts(std::string_view expected, std::string_view actual, Nulls nulls, NumberComparison numbers,
                     const std::stop_token& stop) {
    const Tape wanted(expected, stop);
    if (wanted.fault()) {
        return {Verdict::Wrong,
                diagnose(expected, *wanted.fault()).remarkFor("values").within("the reference is not JSON: ")};
    }
    const Tape got(actual, stop);
    if (got.fault()) {
        return {Verdict::Wrong, diagnose(actual, *got.fault()).remarkFor("output").within("the result is not JSON: ")};
    }
    const Differences found = findDifferences(wanted, got, nulls, numbers, stop);
    if (found.mismatch) {
        return {Verdict::Wrong, wrongReason(wanted, got, *found.mismatch)};
    }
    return found.lossy() > 0 ? Outcome{Verdict::Lossy, lossyReason(wanted, found)} : Outcome{};
}

}  // namespace

Outcome compareValues(std::string_view expected, std::string_view actual, Nulls nulls, const std::stop_token& stop) {
    return compareTexts(expected, actual, nulls, compareNumbers, stop);
}

Outcome compareOutput(std::string_view expected, std::string_view output, Nulls nulls, const std::stop_token& stop) {
    return compareTexts(expected, output, nulls, compareWritten, stop);
}

}  // namespace jsongauge
