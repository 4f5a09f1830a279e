#pragma once

#include <string>

#include "resources/engines/cpp/note.h"
#include "resources/engines/cpp/record.h"
#include "resources/engines/cpp/typed_cell.h"

namespace jsongauge {

// These turn the cells of typed_cell.h into an engine's codecs.
//
// `Library` has the template `Calls`, and `source()`, its text in the sections of `codeOfCell`. For generic streams it
// has `walk(value, visitor)`, and it may have a sentence `encodeNote`.

/// What `hello` says of a library's cells, whatever their type.
struct CellTexts {
    std::string (*source)() = nullptr;
    std::string encodeNote;

    template <typename Library>
    static CellTexts of() {
        if constexpr (requires { Library::encodeNote; }) {
            return {Library::source, Library::encodeNote};
        } else {
            return {Library::source};
        }
    }
};

void registerTypedCells(const std::string& id, const CellTexts& texts, CellFactories notes, CellFactories records);
void registerGenericCells(const std::string& id, const CellTexts& texts, CellFactories cells);

/// Replaces the typed cells of the engine `id` with those of a shared object that was compiled from its
/// libraries/*_shape.cpp. Throws Error.
void loadShape(const std::string& id, const std::string& path);

/// Adds the typed cells of the engine `id`, for each built-in type.
template <typename Library>
struct TypedRegistration {
    explicit TypedRegistration(const char* id) {
        registerTypedCells(id, CellTexts::of<Library>(),
                           typedCells<Library::template Calls, std::vector<codecs::Note>>(),
                           typedCells<Library::template Calls, std::vector<codecs::Record>>());
    }
};

/// Adds its stream cells with the generic `Value`.
template <typename Library, typename Value>
struct StreamRegistration {
    explicit StreamRegistration(const char* id) {
        using Streamed = StreamCellOf<typename Library::template Calls<Value>, Value, Library::walk>;
        registerGenericCells(id, CellTexts::of<Library>(), {.makeStream = Streamed::make});
    }
};

}  // namespace jsongauge
