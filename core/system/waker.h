#pragma once

#include "core/system/descriptor.h"

namespace jsongauge {

/// Lets any thread end another's wait for descriptors: its own is readable from the first `wake` on.
class Waker {
public:
    /// Throws Error.
    Waker();

    int descriptor() const { return event_.get(); }
    void wake() const;

private:
    Descriptor event_;
};

}  // namespace jsongauge
