#include "resources/engines/cpp/cell_codecs.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <filesystem>

#include "core/model/error.h"
#include "resources/engines/cpp/cell_code.h"
#include "resources/engines/cpp/codec.h"
#include "resources/engines/cpp/memory_streams.h"
#include "resources/engines/cpp/shape_export.h"

namespace jsongauge {
namespace {

/// All that one variant's codecs are made from.
struct CellRecipe {
    CodecVariant variant;
    CellTexts texts;
    CellFactories cells;
    /// For both operations.
    std::string note;

    CodecDescription describe() const {
        const bool isShape = variant.model == "typed" && variant.builtin.empty();
        const auto codeOf = [&](std::string_view op) {
            return codeOfCell(texts.source(), {"timed", op, variant.model, variant.io, isShape ? "shape" : "all"});
        };
        return {.decodeCode = codeOf("decode"),
                .encodeCode = cells.encodes ? codeOf("encode") : "",
                .decodeNote = note,
                .encodeNote = texts.encodeNote + (note.empty() || texts.encodeNote.empty() ? "" : " ") + note};
    }
};

class BufferCodec final : public Codec {
public:
    explicit BufferCodec(CellRecipe recipe) : recipe_(std::move(recipe)), cell_(recipe_.cells.makeBuffer()) {}

    CodecDescription describe() const override { return recipe_.describe(); }
    void decode(const Documents& documents) override { cell_->decode({documents.begin(), documents.end()}); }
    void walk(ValueVisitor& visitor) override { cell_->walk(visitor); }
    void encode() override { cell_->encode(); }
    std::string output() const override { return cell_->output(); }

private:
    CellRecipe recipe_;
    std::unique_ptr<BufferCell> cell_;
};

class StreamCodec final : public Codec {
public:
    explicit StreamCodec(CellRecipe recipe) : recipe_(std::move(recipe)), cell_(recipe_.cells.makeStream()) {}

    CodecDescription describe() const override {
        CodecDescription about = recipe_.describe();
        about.decodeCode.insert(0, MemoryInput::comment());
        about.encodeCode.insert(0, MemoryOutput::comment());
        return about;
    }

    void decode(const Documents& documents) override { cell_->read(input_.open(documents.wholeText())); }
    void walk(ValueVisitor& visitor) override { cell_->walk(visitor); }

    void encode() override {
        cell_->write(output_.open());
        output_.close();
    }

    std::string output() const override { return output_.text(); }
    StreamCalls streamCalls() const override { return {.reads = input_.reads(), .writes = output_.writes()}; }

private:
    CellRecipe recipe_;
    std::unique_ptr<StreamCell> cell_;
    MemoryInput input_;
    MemoryOutput output_;
};

void addCodecs(const std::string& id, CellRecipe recipe) {
    CodecVariants& variants = registeredCodecs()[id];
    if (recipe.cells.makeBuffer != nullptr) {
        recipe.variant.io = "buffer";
        variants[recipe.variant] = [recipe] { return std::make_unique<BufferCodec>(recipe); };
    }
    if (recipe.cells.makeStream != nullptr) {
        recipe.variant.io = "stream";
        variants[recipe.variant] = [recipe] { return std::make_unique<StreamCodec>(recipe); };
    }
}

/// By the engine's id.
std::map<std::string, CellTexts>& textsOfTypedCells() {
    static std::map<std::string, CellTexts> texts;
    return texts;
}

/// `hello` names the worker's library and compiler, and the user's may be others.
std::string noteOnBuild(const ShapeExport& shape, const CodecDescription& worker) {
    const std::string headers = fmt::format("{}.{}.{}", shape.version[0], shape.version[1], shape.version[2]);
    const std::string linked = worker.version.substr(0, worker.version.find(' '));
    if (headers != linked && !worker.sharedLibrary.empty()) {
        throw Error(fmt::format("the structs were built with the headers of {} {}, but this engine has version {}",
                                worker.library, headers, linked));
    }
    if (headers == linked && std::string_view(shape.compiler) == __VERSION__) {
        return {};
    }
    return fmt::format("These structs were built with {} {} and the compiler {}.", worker.library, headers,
                       shape.compiler);
}

}  // namespace

void registerTypedCells(const std::string& id, const CellTexts& texts, CellFactories notes, CellFactories records) {
    textsOfTypedCells()[id] = texts;
    addCodecs(id, {{.model = "typed", .builtin = "notes"}, texts, notes});
    addCodecs(id, {{.model = "typed", .builtin = "records"}, texts, records});
}

void registerGenericCells(const std::string& id, const CellTexts& texts, CellFactories cells) {
    addCodecs(id, {{.model = "generic"}, texts, cells});
}

void loadShape(const std::string& id, const std::string& path) {
    const auto texts = textsOfTypedCells().find(id);
    if (texts == textsOfTypedCells().end()) {
        throw Error(fmt::format("{} has no typed cells", id));
    }
    // It stays loaded to the end. Given a bare name, dlopen would search the system's folders.
    void* object = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW);
    const auto* shape = object != nullptr ? static_cast<const ShapeExport*>(dlsym(object, "jsongaugeShape")) : nullptr;
    if (shape == nullptr) {
        throw Error(fmt::format("cannot load the structs: {}", dlerror()));
    }
    CodecVariants& variants = registeredCodecs()[id];
    const std::string note = noteOnBuild(*shape, variants.at({})()->describe());
    std::erase_if(variants, [](const auto& entry) { return entry.first.model == "typed"; });
    addCodecs(id, {{.model = "typed"}, texts->second, shape->cells, note});
}

}  // namespace jsongauge
