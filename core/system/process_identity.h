#pragma once

#include <string>

namespace jsongauge {

/// Names this process and no other, even after its id is reused or the machine restarts.
std::string ownIdentity();

/// Whether the process with that identity still runs on this machine.
bool isAlive(const std::string& identity);

}  // namespace jsongauge
