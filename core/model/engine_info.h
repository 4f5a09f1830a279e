#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/model/cell.h"
#include "core/model/clock.h"
#include "core/model/migration.h"

namespace jsongauge {

/// One kind of work that an engine can do.
struct Capability {
    Op op = Op::Decode;
    Model model = Model::Generic;
    Io io = Io::Buffer;
    /// Source text with the import, the version and the very call that is measured.
    std::string code;
    /// Whether it can run on more than one thread.
    bool parallel = false;
    /// The built-in samples that a typed cell is compiled for. Empty means that it builds its types from a shape.
    std::vector<std::string> types;
    /// Takes the place of the engine's caveat.
    std::string caveat;
    /// A sentence to show beside its figures.
    std::string note;

    bool operator==(const Capability&) const = default;
};

/// The one for the work of `cell`, or null.
inline const Capability* findCapability(const std::vector<Capability>& capabilities, const Cell& cell) {
    const auto found = std::ranges::find_if(capabilities, [&](const Capability& each) {
        return cell.is(each.op) && cell.is(each.model) && cell.is(each.io);
    });
    return found == capabilities.end() ? nullptr : &*found;
}

/// What an engine's manifest and its `hello` say about it.
struct EngineInfo {
    std::string id;
    /// What its users call it. It may be empty.
    std::string title;
    /// Its place in lists, from 0. It also chooses the engine's colour.
    int order = 0;
    bool defaultBaseline = false;
    /// Whether it is the codec that most programs in its language use.
    bool usual = false;
    /// What it asks of a machine or a toolchain. It completes "it needs …", and is mostly empty.
    std::string needs;
    /// Why it cannot run, with the fix. Empty when it can.
    std::string unavailable;

    /// Where it comes from, such as "registered" or "variant of goccy". Empty for one that ships with the application.
    std::string origin;
    /// Whether its library is part of its language. Absent where the engine does not say.
    std::optional<bool> standardLibrary;

    /// Whether it is set up only when the user asks, and the tool that then downloads its library, if any. Like the
    /// next two, they are facts of this machine, and are not stored.
    bool isOnRequest = false;
    std::string fetcher;
    /// Whether its typed cells are compiled for each shape, and what the machine lacks for that, with the fix.
    bool compilesTypes = false;
    std::string lackForTypes;

    /// Whether it has a garbage collector. One that does not say is given the time for one.
    bool collects = true;
    /// Whether it can hold a live heap beside its work.
    bool holdsHeap = false;
    /// How long a fresh process works before it is timed, where that is more than the method's own warm-up.
    Seconds warmUp{0};
    /// About how much longer its JIT then takes. It is only for planning.
    Seconds jitWait{0};

    std::string language;
    std::string library;
    std::string version;
    std::string toolchain;
    std::string buildFlags;
    std::string settings;
    /// A few words to show beside its figures, such as "builds no value".
    std::string caveat;
    std::vector<Capability> capabilities;
    /// Such as "net/http". Empty when it cannot serve.
    std::string httpStack;
    /// What it can do behind that stack: `typed` is the notes API, and `generic` a corpus.
    std::vector<Capability> served;
    /// Those with which it can serve a mix.
    std::vector<Model> mixModels;
    /// Why each further cell that it offers means nothing to this version. It is not stored.
    std::vector<std::string> unknownCells;
    /// The options that it can be started with.
    std::vector<Remedy> remedies;
    /// For each operation of a run: the work that probes showed it to skip, such as "unsorted keys".
    std::map<Op, std::vector<std::string>> skips;

    const std::string& shownTitle() const { return title.empty() ? id : title; }
    bool available() const { return unavailable.empty(); }

    bool operator==(const EngineInfo&) const = default;
};

}  // namespace jsongauge
