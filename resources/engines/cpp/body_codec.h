#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <streambuf>
#include <string>
#include <vector>

#include "core/model/corpus_info.h"
#include "resources/engines/cpp/note.h"
#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge {

struct BodyCodecDescription {
    /// What the engine's settings add about serving.
    std::string settings;
    /// The text of the header that holds the library's calls, in the sections of `codeOfCell`.
    std::string source;
    bool encodesValues = true;
};

/// One library's calls for single documents, such as the bodies of a server. An instance belongs to one thread, and
/// every call throws with the library's own message on an error.
///
/// A text to decode is padded like one of Documents. An encoded text is valid until the next call.
class BodyCodec {
public:
    using Note = codecs::Note;

    virtual ~BodyCodec() = default;

    virtual BodyCodecDescription describe() const = 0;

    virtual Note decodeNote(std::string_view text) = 0;
    virtual std::vector<Note> decodeNotes(std::string_view text) = 0;
    virtual std::string_view encodeNote(const Note& note) = 0;
    virtual std::string_view encodeNotes(const std::vector<Note>& notes) = 0;

    /// Replaces the generic value that the codec holds, and that the calls below need. `text` outlives that value.
    virtual void decodeValue(std::string_view text) = 0;
    virtual std::string_view encodeValue() { return {}; }
    /// As in Codec.
    virtual void walk(ValueVisitor& visitor) = 0;
    virtual std::optional<ValueCounts> counts() const { return std::nullopt; }
};

/// A library that also reads and writes piece by piece. While a stream waits, its thread may make other calls, so
/// these keep their parser or writer to themselves.
class StreamingBodyCodec : public BodyCodec {
public:
    virtual Note readNote(std::streambuf& input) = 0;
    virtual void readValue(std::streambuf& input) = 0;
    virtual void writeNote(const Note& note, std::streambuf& output) = 0;
    virtual void writeNotes(const std::vector<Note>& notes, std::streambuf& output) = 0;
    virtual void writeValue(std::streambuf& output) = 0;
};

using BodyCodecFactory = std::function<std::unique_ptr<BodyCodec>()>;

/// By the id of their engine. An engine without one does not serve.
std::map<std::string, BodyCodecFactory, std::less<>>& registeredBodyCodecs();

template <typename Implementation>
struct BodyCodecRegistration {
    explicit BodyCodecRegistration(const char* id) {
        registeredBodyCodecs()[id] = [] { return std::make_unique<Implementation>(); };
    }
};

}  // namespace jsongauge
