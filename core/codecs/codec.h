#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/codecs/documents.h"
#include "core/model/corpus_info.h"
#include "core/protocol/value_visitor.h"

namespace jsongauge {

/// What a codec adds to the worker's `hello`.
struct CodecDescription {
    std::string library;
    std::string version;
    /// Whether part of the timed code is in the system's shared library, which the worker's flags do not reach.
    bool sharedLibrary = false;
    std::string settings;
    std::string caveat;
    /// Source text with the very call that is measured. Empty when the codec cannot do that operation.
    std::string decodeCode;
    std::string encodeCode;
};

/// One library with one set of settings. `decode` and `encode` are the timed operations: each frees its previous
/// result, holds the new one for all the documents, and throws with the library's own message on an error.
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
};

using CodecFactories = std::map<std::string, std::function<std::unique_ptr<Codec>()>, std::less<>>;

/// The codecs that are linked into this program, by id.
CodecFactories& registeredCodecs();

/// A constant of this type in a codec's file adds the codec to the program.
template <typename Implementation>
struct CodecRegistration {
    explicit CodecRegistration(const char* id) {
        registeredCodecs()[id] = [] { return std::make_unique<Implementation>(); };
    }
};

/// Codec::output for a library that returns one string for each document.
std::string joinLines(const std::vector<std::string>& documents);

}  // namespace jsongauge
