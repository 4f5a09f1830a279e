#pragma once

#include <QObject>
#include <QThreadPool>

#include <cstdint>
#include <functional>

namespace jsongauge::ui {

/// Runs jobs off the GUI thread, one at a time and in order.
class JobLane : public QObject {
    Q_OBJECT

public:
    /// What a job leaves to be done on the GUI thread, with its result. It may be empty.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery()>;

    JobLane();
    /// Forgets the jobs that have not started, and waits for the one that has.
    ~JobLane() override;

    void add(Job job);
    /// Makes all earlier jobs stale: they do not start, and their results are dropped.
    void replace(Job job);
    /// Whether a job has yet to deliver.
    bool busy() const { return delivered_ < latest_; }

signals:
    /// In place of the delivery of a job that threw, unless it threw Cancelled.
    void failed(const QString& message);
    /// After each job that is not stale, however it ended.
    void finished();

private:
    std::uint64_t latest_ = 0;
    std::uint64_t firstWanted_ = 0;
    std::uint64_t delivered_ = 0;
    QThreadPool thread_;
};

}  // namespace jsongauge::ui
