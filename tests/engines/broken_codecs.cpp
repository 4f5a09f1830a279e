// Engines that are wrong on purpose, each in one way, so that tests can see the host give each its verdict.

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <thread>

#include "core/model/error.h"
#include "resources/engines/cpp/body_codec.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/libraries/boost_json_calls.h"
#include "resources/engines/cpp/libraries/boost_json_walk.h"

namespace jsongauge {
namespace {

namespace json = boost::json;

/// Removes the first field of the first object that has one, or else the last element of an array.
bool dropOneValue(json::value& value) {
    if (json::object* object = value.if_object(); object != nullptr && !object->empty()) {
        object->erase(object->begin());
        return true;
    }
    json::array* array = value.if_array();
    if (array == nullptr || array->empty()) {
        return false;
    }
    if (!std::ranges::any_of(*array, dropOneValue)) {
        array->pop_back();
    }
    return true;
}

/// Correct until a subclass says what a timed operation does.
class Faulty : public Codec {
public:
    CodecDescription describe() const override {
        return {.library = "test", .version = "1", .decodeCode = "decode();\n", .encodeCode = "encode();\n"};
    }

    void decode(const Documents& documents) override {
        if (beginOperation(values_)) {
            prepareEncode(documents);
        }
    }

    void prepareEncode(const Documents& documents) override {
        values_.clear();
        for (const std::string_view text : documents) {
            values_.push_back(json::parse(text));
        }
        spoilValues(values_);
    }

    void encode() override {
        if (beginOperation(texts_)) {
            texts_.clear();
            for (const json::value& value : values_) {
                texts_.push_back(textOf(value));
            }
        }
    }

    void walk(ValueVisitor& visitor) override {
        for (const json::value& value : values_) {
            codecs::visitBoostValue(value, visitor);
        }
    }

    std::string output() const override { return joinLines(texts_); }

protected:
    enum class Action { Work, LeaveEmpty, KeepResult };

    /// Called at the start of each timed operation.
    virtual Action act(bool /*first*/) { return Action::Work; }
    virtual void spoilValues(std::vector<json::value>& /*values*/) {}
    virtual std::string textOf(const json::value& value) { return json::serialize(value); }

private:
    template <typename Results>
    bool beginOperation(Results& results) {
        const Action action = act(std::exchange(first_, false));
        if (action == Action::LeaveEmpty) {
            results.clear();
        }
        return action == Action::Work;
    }

    std::vector<json::value> values_;
    std::vector<std::string> texts_;
    bool first_ = true;
};

class SkipsWork final : public Faulty {
    Action act(bool /*first*/) override { return Action::LeaveEmpty; }
};

class DropsField final : public Faulty {
    void spoilValues(std::vector<json::value>& values) override { dropOneValue(values.at(0)); }
};

/// Drops a field on one thread only: the first to start after the process's own.
class OneBadThread final : public Faulty {
public:
    ~OneBadThread() override {
        if (bad_) {
            taken = false;
        }
    }

private:
    void spoilValues(std::vector<json::value>& values) override {
        if (bad_) {
            dropOneValue(values.at(0));
        }
    }

    static inline std::atomic<bool> taken = false;
    bool bad_ = gettid() != getpid() && !taken.exchange(true);
};

class FirstOnly final : public Faulty {
    Action act(bool first) override { return first ? Action::Work : Action::LeaveEmpty; }
};

class CachesResult final : public Faulty {
    Action act(bool first) override { return first ? Action::Work : Action::KeepResult; }
};

class Crashes final : public Faulty {
    Action act(bool /*first*/) override {
        // The limit stops a core file, and the flag a core handler, which ignores the limit.
        const rlimit none{};
        setrlimit(RLIMIT_CORE, &none);
        prctl(PR_SET_DUMPABLE, 0);
        std::fputs("crashing on purpose\n", stderr);
        std::raise(SIGSEGV);
        return Action::Work;
    }
};

class Hangs final : public Faulty {
    Action act(bool /*first*/) override {
        // Longer than any timeout in a test, yet a test that dies leaves nothing behind for good.
        std::this_thread::sleep_for(std::chrono::minutes(10));
        std::_Exit(EXIT_FAILURE);
    }
};

class Fails final : public Faulty {
    Action act(bool /*first*/) override { throw Error("failing on purpose"); }
};

class BadEncoder final : public Faulty {
    std::string textOf(const json::value& value) override {
        json::value spoiled = value;
        dropOneValue(spoiled);
        return json::serialize(spoiled);
    }
};

/// Its second walk finds the right values, but its timed walk saw only the root.
class Miscounts final : public Faulty {
    std::optional<ValueCounts> counts() const override { return ValueCounts{.objects = 1}; }
};

/// Its replies lose a field, and keep their status, once it has encoded `goodReplies`.
template <int goodReplies, bool spoilsPostedNotes>
class WrongServer final : public StreamingBodyCodec {
public:
    BodyCodecDescription describe() const override { return {.settings = "wrong on purpose"}; }

    Note decodeNote(std::string_view text) override { return json::value_to<Note>(json::parse(text)); }
    std::vector<Note> decodeNotes(std::string_view text) override {
        return json::value_to<std::vector<Note>>(json::parse(text));
    }
    void decodeValue(std::string_view text) override { value_ = json::parse(text); }
    void walk(ValueVisitor& visitor) override { codecs::visitBoostValue(value_, visitor); }

    std::string_view encodeNote(const Note& note) override {
        json::value value = json::value_from(note);
        if (isWrongNow() && spoilsPostedNotes) {
            value.as_object().erase("title");  // The client needs the id to go on.
        }
        return text_ = json::serialize(value);
    }
    std::string_view encodeNotes(const std::vector<Note>& notes) override { return encode(json::value_from(notes)); }
    std::string_view encodeValue() override { return encode(value_); }

    Note readNote(std::streambuf& input) override { return decodeNote(allOf(input)); }
    void readValue(std::streambuf& input) override { decodeValue(allOf(input)); }
    void writeNote(const Note& note, std::streambuf& output) override { put(encodeNote(note), output); }
    void writeNotes(const std::vector<Note>& notes, std::streambuf& output) override {
        put(encodeNotes(notes), output);
    }
    void writeValue(std::streambuf& output) override { put(encodeValue(), output); }

private:
    static bool isWrongNow() {
        static std::atomic<std::int64_t> replies = 0;
        return ++replies > goodReplies;
    }

    static std::string allOf(std::streambuf& input) { return {std::istreambuf_iterator<char>(&input), {}}; }

    static void put(std::string_view text, std::streambuf& output) {
        // Another connection may encode while this one waits.
        const std::string copy(text);
        output.sputn(copy.data(), static_cast<std::streamsize>(copy.size()));
    }

    std::string_view encode(json::value value) {
        if (isWrongNow()) {
            dropOneValue(value);
        }
        return text_ = json::serialize(value);
    }

    json::value value_;
    std::string text_;
};

const CodecRegistration<SkipsWork> skipsWork("skips-work");
const CodecRegistration<DropsField> dropsField("drops-field");
const CodecRegistration<OneBadThread> oneBadThread("one-bad-thread");
const CodecRegistration<FirstOnly> firstOnly("first-only");
const CodecRegistration<CachesResult> cachesResult("caches-result");
const CodecRegistration<Crashes> crashes("crashes");
const CodecRegistration<Hangs> hangs("hangs");
const CodecRegistration<Fails> fails("fails");
const CodecRegistration<BadEncoder> badEncoder("bad-encoder");
const CodecRegistration<Miscounts> miscounts("miscounts");
const CodecRegistration<Faulty> servesWrong("serves-wrong");
const BodyCodecRegistration<WrongServer<0, false>> servesWrongBodies("serves-wrong");
const CodecRegistration<Faulty> servesWrongLater("serves-wrong-later");
const BodyCodecRegistration<WrongServer<20, true>> servesWrongLaterBodies("serves-wrong-later");

}  // namespace
}  // namespace jsongauge
