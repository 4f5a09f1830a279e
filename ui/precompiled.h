#pragma once

// Parsing these takes most of the time of every file in ui/. Each file still includes what it uses.

#include <qcustomplot.h>

#include <QtWidgets>
