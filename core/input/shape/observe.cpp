#include "core/input/shape/observe.h"

#include <algorithm>
#include <charconv>

#include "core/input/walk.h"

namespace jsongauge::shape {
namespace {

using Kind = Position::Kind;

// Vast types are slow to build.
constexpr std::size_t maxMembersWithin = 20'000;

unsigned sortOf(std::string_view token) {
    const bool isNegative = token.front() == '-';
    const char* end = token.data() + token.size();
    std::uint64_t size = 0;
    const auto [stopped, error] = std::from_chars(token.data() + (isNegative ? 1 : 0), end, size);
    // Only a float keeps the sign of -0.
    if (stopped != end || token == "-0") {
        return Position::Fraction;
    }
    constexpr std::uint64_t int64Limit = std::uint64_t{1} << 63;
    if (error != std::errc() || (isNegative && size > int64Limit)) {
        return Position::BeyondUint64;
    }
    return (isNegative ? Position::Negative : 0U) | (size > std::uint64_t{1} << 53 ? Position::BeyondDouble : 0U) |
           (!isNegative && size >= int64Limit ? Position::BeyondInt64 : 0U);
}

class Observer final : public JsonVisitor {
public:
    explicit Observer(Limits limits) : limits_(limits) {}

    Position root;

    void null() override {
        if (Position* position = arrive()) {
            ++position->nulls;
        }
    }
    void number(std::string_view token) override {
        if (Position* position = arrive(Kind::Number)) {
            position->numbers |= sortOf(token);
        }
    }
    void boolean(bool /*value*/) override { arrive(Kind::Boolean); }
    void string(std::string_view /*text*/) override { arrive(Kind::String); }
    void beginArray() override { open(Kind::Array); }
    void endArray() override { close(); }
    void beginObject() override { open(Kind::Record); }
    void endObject() override { close(); }

    void key(std::string_view text) override {
        if (depthUnderMixed_ > 0) {
            return;
        }
        Frame& frame = open_.back();
        Position& object = *frame.container;
        if (object.kind == Kind::Record) {
            // A struct would blend the two values of a duplicate key, where a map keeps one of them.
            if (Position::Member* member = memberFor(frame, text); member && member->lastObject != object.values) {
                member->lastObject = object.values;
                frame.next = member->position.get();
                return;
            }
            object.becomeMap();
            recountOpen();
        }
        frame.next = object.element.get();
    }

private:
    struct Frame {
        Position* container = nullptr;
        /// Where the next value goes.
        Position* next = nullptr;
        /// Records tend to repeat their order, which saves looking the key up.
        std::size_t likelyMember = 0;
    };

    /// Null when the object cannot stay a record.
    Position::Member* memberFor(Frame& frame, std::string_view key) {
        Position& record = *frame.container;
        if (record.membersWithin > maxMembersWithin) {
            return nullptr;
        }
        std::size_t index = frame.likelyMember;
        if (index >= record.members.size() || record.members[index].key != key) {
            const auto known = record.memberByKey.find(key);
            index = known == record.memberByKey.end() ? record.members.size() : known->second;
        }
        if (index == record.members.size()) {
            if (index >= maxFields || !limits_.canBeField(key)) {
                return nullptr;
            }
            record.addMember(std::string(key));
            for (const Frame& each : open_) {
                ++each.container->membersWithin;
            }
        }
        frame.likelyMember = index + 1;
        return &record.members[index];
    }

    /// Counts a value, and returns its position unless it lies under a mixed one.
    Position* arrive(Kind kind = Kind::Nothing) {
        Position* position = open_.empty() ? &root : open_.back().next;
        if (depthUnderMixed_ > 0) {
            ++position->valuesUnderMixed;
            return nullptr;
        }
        ++position->values;
        if (kind != Kind::Nothing && kind != position->kind) {
            const std::size_t before = position->membersWithin;
            position->meet(kind);
            if (position->membersWithin != before) {
                recountOpen();
            }
        }
        return position;
    }

    void open(Kind kind) {
        Position* position = arrive(open_.size() < limits_.depth ? kind : Kind::Mixed);
        if (position == nullptr || position->kind == Kind::Mixed) {
            ++depthUnderMixed_;
        } else {
            open_.push_back({.container = position, .next = position->element.get()});
        }
    }

    void close() {
        if (depthUnderMixed_ > 0) {
            --depthUnderMixed_;
        } else {
            open_.pop_back();
        }
    }

    void recountOpen() {
        std::for_each(open_.rbegin(), open_.rend(), [](const Frame& each) { each.container->recountMembers(); });
    }

    Limits limits_;
    std::vector<Frame> open_;
    std::size_t depthUnderMixed_ = 0;
};

}  // namespace

Position observe(std::string_view text, Limits limits, const std::stop_token& stop) {
    Observer observer(limits);
    walkDocuments(text, observer, stop);
    return std::move(observer.root);
}

}  // namespace jsongauge::shape
