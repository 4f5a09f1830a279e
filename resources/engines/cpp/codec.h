#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/corpus_info.h"
#include "resources/engines/cpp/documents.h"
#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge {

/// What a codec adds to the worker's `hello`. The library and its settings are taken from the generic buffer codec.
struct CodecDescription {
    std::string library;
    std::string version;
    /// The start of the file name of a shared library that has part of the timed code, if any. The worker's flags do
    /// not reach that part.
    std::string_view sharedLibrary;
    std::string settings;
    /// A few words beside the figures of this codec's cells.
    std::string caveat;
    /// Source text with the very call that is measured. Empty when the codec cannot do that operation.
    std::string decodeCode;
    std::string encodeCode;
    /// A sentence beside the figures of that operation.
    std::string decodeNote;
    std::string encodeNote;
};

struct StreamCalls {
    std::int64_t reads = 0;
    std::int64_t writes = 0;
};

/// One library with one set of settings. `decode` and `encode` are the timed operations: each frees its previous
/// result, holds the new one for all the documents, and throws with the library's own message on an error. An
/// instance belongs to one thread.
class Codec {
public:
    virtual ~Codec() = default;

    virtual CodecDescription describe() const = 0;

    /// `documents` outlives the codec.
    virtual void decode(const Documents& documents) = 0;
    /// Visits the values of the last `decode`, without the library's encoder.
    virtual void walk(ValueVisitor& visitor) = 0;
    /// What the last `decode` saw, from a parser that builds no value.
    virtual std::optional<ValueCounts> counts() const { return std::nullopt; }

    /// Gets the values that `encode` will be given, outside the timer.
    virtual void prepareEncode(const Documents& documents) { decode(documents); }
    virtual void encode() {}
    /// The text of the last `encode`, with a newline after each document.
    virtual std::string output() const { return {}; }
    /// Running totals, from a codec that streams.
    virtual StreamCalls streamCalls() const { return {}; }
};

/// Which of an engine's cells a codec runs.
struct CodecVariant {
    std::string model = "generic";
    std::string io = "buffer";
    /// The built-in type that a typed codec is compiled for.
    std::string builtin;

    auto operator<=>(const CodecVariant&) const = default;
};

/// One engine's codecs. The default variant is always among them.
using CodecVariants = std::map<CodecVariant, std::function<std::unique_ptr<Codec>()>>;
using CodecFactories = std::map<std::string, CodecVariants, std::less<>>;

/// The codecs that are linked into this program, by the id of their engine.
CodecFactories& registeredCodecs();

/// A constant of this type in a codec's file adds the codec to the program.
template <typename Implementation>
struct CodecRegistration {
    explicit CodecRegistration(const char* id, const CodecVariant& variant = {}) {
        registeredCodecs()[id][variant] = [] { return std::make_unique<Implementation>(); };
    }
};

/// Codec::output for a library that returns one string for each document.
std::string joinLines(const std::vector<std::string>& documents);

}  // namespace jsongauge
