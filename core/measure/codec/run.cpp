#include "core/measure/codec/run.h"

#include <algorithm>

#include "core/measure/codec/group.h"
#include "core/measure/own_type.h"

namespace jsongauge {
namespace {

/// The scheduler's world, of real processes and the real clock.
class EngineSampler final : public Sampler {
public:
    EngineSampler(Measurement& measurement, const CodecInputs& inputs, const Catalogue& catalogue,
                  std::int64_t requiredLatencies = 0)
        : measurement_(measurement), inputs_(inputs), catalogue_(catalogue), requiredLatencies_(requiredLatencies) {}

    Moment now() const override { return jsongauge::now(); }
    void measureRound(const Cells& cells, Seconds wanted) override { enter(cells).measureRound(cells, wanted); }
    Seconds roundTime(const Cells& cells) const override { return groups_.at(nameOf(cells)).roundTime(cells); }
    Seconds leastOfLastPasses(const Cells& group) const override {
        return groups_.at(nameOf(group)).leastOfLastPasses();
    }
    void measureLastPasses(const Cells& group, Moment deadline) override {
        enter(group).measureLastPasses(deadline, requiredLatencies_);
    }

private:
    const std::string& nameOf(const Cells& cells) const { return measurement_.cell(cells.front()).group; }

    /// Only the corpus that is being measured has a copy for the engines. A group's first round has all its cells.
    CodecGroup& enter(const Cells& cells) {
        const std::string& name = measurement_.cell(cells.front())[parameter::corpus];
        const Corpus& corpus =
            *std::ranges::find(inputs_.corpora, name, [](const Corpus& each) { return each.info.name; });
        Verifier& verifier =
            verifiers_.try_emplace(name, corpus, valueOf(inputs_.shapes, name), measurement_.stop()).first->second;
        if (Verifier* before = std::exchange(current_, &verifier); before != nullptr && before != &verifier) {
            before->release();
        }
        if (!groups_.contains(nameOf(cells))) {
            compareOwnType(measurement_, cells, catalogue_, verifier);
        }
        return groups_.try_emplace(nameOf(cells), measurement_, cells, catalogue_, verifier).first->second;
    }

    Measurement& measurement_;
    const CodecInputs& inputs_;
    const Catalogue& catalogue_;
    std::int64_t requiredLatencies_;
    std::map<std::string, Verifier> verifiers_;
    Verifier* current_ = nullptr;
    std::map<std::string, CodecGroup> groups_;
};

}  // namespace

void measureCodecs(Measurement& measurement, const CodecPlan& plan, const Timetable& timetable,
                   const CodecInputs& inputs, const Catalogue& catalogue) {
    EngineSampler sampler(measurement, inputs, catalogue, plan.latencyOperations.value_or(0));
    followTimetable(measurement.run(), timetable, sampler);
}

void resolveCodecs(Measurement& measurement, Seconds budget, const CodecInputs& inputs, const Catalogue& catalogue) {
    measurement.expectEnd(now() + budget);
    // A coarse precision gives up on near ties, which are just what is now asked for.
    Method method = measurement.run().method;
    method.precision = std::min(method.precision, Method().precision);
    EngineSampler sampler(measurement, inputs, catalogue);
    resolveOpen(measurement.run(), method, budget, sampler);
}

}  // namespace jsongauge
