#include "core/measure/migrate/reactions.h"

#include "core/engines/engine_process.h"
#include "core/model/text.h"
#include "core/system/memory_file.h"

namespace jsongauge {
namespace {

constexpr std::size_t longestError = 160;

/// Keeps one process for as long as it lives and suits the input.
class Witness {
public:
    Witness(const Engine& engine, std::stop_token stop) : engine_(engine), stop_(std::move(stop)) {}

    Reactions to(const MigrationInput& input) {
        const MemoryFile text(*input.corpus.text);
        const MemoryFile documents(documentIndex(input.corpus));
        const MemoryFile shape(input.shape);
        const CorpusPaths paths{text.path(), documents.path(), shape.path(),
                                std::string(input.corpus.info.sampleName())};
        if (std::exchange(corpus_, input.cell[parameter::corpus]) != corpus_) {
            process_.reset();
        }
        Reactions reactions;
        for (const Op op : {Op::Decode, Op::Encode}) {
            for (const Io io : {Io::Buffer, Io::Stream}) {
                Cell cell = input.cell;
                cell.set(op, io);
                const auto decoded = reactions.find({Io::Buffer, Op::Decode});
                if (findCapability(engine_.info.capabilities, cell) != nullptr &&
                    (op == Op::Decode || (decoded != reactions.end() && !decoded->second.failed))) {
                    reactions[{io, op}] = attempt(cell, paths, input.corpus.text->size());
                }
            }
        }
        return reactions;
    }

private:
    Reaction attempt(const Cell& cell, const CorpusPaths& paths, std::size_t bytes) {
        try {
            if (!process_) {
                process_.emplace(engine_.launchFor(cell), Seconds(30 + static_cast<double>(bytes) / 1e6), stop_);
            }
            const MemoryFile result;
            process_->prepare(cell, paths);
            process_->sample({1});
            const VerifyReply reply = process_->verify(cell.is(Op::Encode) ? VerifyRequest{.output = result.path()}
                                                                           : VerifyRequest{.values = result.path()});
            return {.text = result.read(), .finalNewline = reply.finalNewline};
        } catch (const EngineRefusal& refusal) {
            return {true, "an error: " + excerpt(refusal.what(), longestError)};
        } catch (const EngineFailure& failure) {
            process_.reset();
            return {true, "a crash: " + excerpt(failure.what(), longestError)};
        }
    }

    const Engine& engine_;
    std::stop_token stop_;
    std::optional<EngineProcess> process_;
    std::string corpus_;
};

}  // namespace

std::vector<Reactions> reactionsOf(const Engine& engine, const std::vector<MigrationInput>& inputs,
                                   const std::stop_token& stop) {
    Witness witness(engine, stop);
    std::vector<Reactions> all;
    std::ranges::transform(inputs, std::back_inserter(all),
                           [&](const MigrationInput& input) { return witness.to(input); });
    return all;
}

}  // namespace jsongauge
