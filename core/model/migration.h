#pragma once

#include <string>
#include <vector>

#include "core/model/cell.h"
#include "core/model/difference.h"

namespace jsongauge {

/// An option that makes an engine behave as another does.
struct Remedy {
    /// As a user writes it.
    std::string code;
    /// The change that it undoes, such as "a nil slice".
    std::string cause;
    /// The option of a struct tag that does the same for one field. It is mostly empty.
    std::string tag;

    bool operator==(const Remedy&) const = default;
};

/// What a plan's engine is given if its id is that of another with this ending.
struct Remedies {
    static constexpr std::string_view ending = "+remedies";

    /// As in Remedy::code.
    std::vector<std::string> options;
    /// Fields of the user's types whose omitempty becomes omitzero, such as "example.com/shop.Order.Count".
    std::vector<std::string> retagged;

    bool operator==(const Remedies&) const = default;
};

/// One way in which a codec departs from today's, for one field.
struct Change {
    Difference::Stage stage = Difference::Stage::Value;
    Op op = Op::Decode;
    /// A stream only where a buffer does not show it.
    Io io = Io::Buffer;
    /// Whether a client that parses the output would see the same values.
    bool onlyBytes = false;
    std::string cause;
    /// Such as "Order.Tags". Empty where the change is of a whole document.
    std::string field;
    /// Further fields that change alike, and are not listed.
    std::size_t otherFields = 0;
    /// The first place, and how many there are.
    std::string pointer;
    std::uint64_t count = 1;
    std::string before;
    std::string after;
    /// The payload that shows it first, or else the made-up input that does, such as "a duplicate key".
    std::string file;
    std::string madeUp;
    /// A Remedy's code or tag. Empty for a change that remains.
    std::string remedy;

    bool operator==(const Change&) const = default;
};

/// What a switch from the first engine of a plan to its second does.
struct Migration {
    /// Those that a client could notice come first, and those of one cause are together.
    std::vector<Change> changes;
    /// Sentences on what could not be compared.
    std::vector<std::string> untried;
    /// Of the user's struct tags, for `git apply` in the module's folder.
    std::string patch;

    bool operator==(const Migration&) const = default;
};

}  // namespace jsongauge
