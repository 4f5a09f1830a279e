#pragma once

// Parsing these takes most of the time of every file in ui/. Each file still includes what it uses.

#include <qcustomplot.h>

#include <QtWidgets>

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <vector>
