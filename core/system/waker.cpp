#include "core/system/waker.h"

#include <sys/eventfd.h>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {

Waker::Waker() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (!event_) {
        throw Error("cannot wait for sockets: " + lastSystemError());
    }
}

void Waker::wake() const {
    eventfd_write(event_.get(), 1);
}

}  // namespace jsongauge
