#pragma once

#include "core/model/verdict.h"

namespace jsongauge {

// Schema 3 and run file 1 do not say what a text quotes. Those that could quote anything count as private as a whole.

inline Outcome outcomeOfFirstRelease(Verdict verdict, const std::string& reason) {
    const bool mayQuote = verdict == Verdict::Wrong || verdict == Verdict::Failed || verdict == Verdict::Crashed ||
                          verdict == Verdict::TimedOut || reason.find("encoding/json") != std::string::npos;
    return {verdict, mayQuote ? Remark::quoting(reason) : reason};
}

inline Remark noticeOfFirstRelease(const std::string& notice) {
    const bool mayQuote = notice.starts_with("The bare value ") || notice.find("The first ") != std::string::npos;
    return mayQuote ? Remark::quoting(notice) : notice;
}

}  // namespace jsongauge
