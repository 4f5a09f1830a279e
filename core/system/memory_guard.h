#pragma once

#include <sys/types.h>

#include <string>
#include <thread>

namespace jsongauge {

/// Kills a child's process group when it passes engineMemoryLimit(), or is large while no memory is spare.
/// It must end before the child is waited for, since the id is then free for others.
class MemoryGuard {
public:
    explicit MemoryGuard(pid_t child);

    /// Ends the watch. Says why it killed the child, such as "it had grown to 812 MB…", or nothing.
    std::string finish();

private:
    std::string cause_;
    std::jthread watcher_;
};

}  // namespace jsongauge
