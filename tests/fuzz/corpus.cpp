// A user's file: compression, encodings, HAR, the diagnosis of a fault, and all that is made of a corpus.

#include "core/engines/toolchains/go_types.h"
#include "core/input/load.h"
#include "core/input/scale.h"
#include "core/measure/verify/compare.h"
#include "core/measure/verify/disagreements.h"
#include "core/measure/verify/text_digest.h"
#include "tests/fuzz/target.h"

void jsongauge::fuzz::feed(std::string_view bytes) {
    // An engine's output is compared whatever it is.
    const std::string_view half = bytes.substr(0, bytes.find('\n'));
    compareValues(half, bytes.substr(half.size()), Nulls::MayBeMissing);
    listDisagreements(half, bytes.substr(half.size()), "{}");

    const Corpus corpus = corpusFromBytes("input", std::string(bytes));
    require(digestOfText(*corpus.text).has_value(), "a corpus has a digest");
    require(compareValues(*corpus.text, *corpus.text).verdict == Verdict::Exact, "a corpus equals itself");
    require(inferShape(corpus).anyShare <= 1, "the share of any is a share");
    require(scaleCorpus(corpus, 300).info.documents > 0, "a scaled corpus has a document");
}
