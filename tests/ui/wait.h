#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace jsongauge::test {

/// Polls until the condition holds, and lets events through meanwhile. The limit only ends a test that has failed.
template <typename Condition>
[[nodiscard]] bool eventually(const Condition& condition, int pauseMs = 10) {
    const QDeadlineTimer limit(std::chrono::seconds(120));
    while (!condition()) {
        if (limit.hasExpired()) {
            return false;
        }
        QThread::msleep(pauseMs);
        QCoreApplication::processEvents();
    }
    return true;
}

}  // namespace jsongauge::test
