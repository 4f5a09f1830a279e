#include "ui/control/job_lane.h"

#include "core/model/error.h"

namespace jsongauge::ui {

JobLane::JobLane() {
    thread_.setMaxThreadCount(1);
}

JobLane::~JobLane() {
    thread_.clear();
    thread_.waitForDone();
}

void JobLane::add(Job job) {
    thread_.start([this, number = ++latest_, job = std::move(job)] {
        Delivery delivery;
        try {
            delivery = job();
        } catch (const Cancelled&) {
            delivery = nullptr;
        } catch (const std::exception& error) {
            delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        }
        const auto deliver = [this, number, delivery = std::move(delivery)] {
            if (number < firstWanted_) {
                return;
            }
            delivered_ = number;
            if (delivery) {
                delivery();
            }
            emit finished();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void JobLane::replace(Job job) {
    thread_.clear();
    firstWanted_ = latest_ + 1;
    add(std::move(job));
}

}  // namespace jsongauge::ui
