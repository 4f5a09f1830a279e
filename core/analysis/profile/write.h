#pragma once

#include <string>

#include "core/model/profile.h"

namespace jsongauge {

/// In pprof's format, gzipped.
std::string writePprof(const Profile& profile);

/// Lines of "outer;inner;leaf COUNT", sorted. In a name, ";" becomes "," and a control character a blank.
std::string writeFolded(const Profile& profile);

using ProfileWriter = std::string (*)(const Profile&);

/// For a name that ends in .pprof, .pb.gz or .folded, in either case. Null for any other.
ProfileWriter profileWriterFor(std::string fileName);

}  // namespace jsongauge
