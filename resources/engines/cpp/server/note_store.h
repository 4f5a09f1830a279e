#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "resources/engines/cpp/note.h"

namespace jsongauge::server {

/// The notes that all threads serve. They are kept by rising id, so that no request spends its time in a sort.
class NoteStore {
public:
    using Notes = std::vector<codecs::Note>;

    explicit NoteStore(Notes notes);

    /// A copy that nothing changes, so a slow reader holds no lock. It is made once after each change.
    std::shared_ptr<const Notes> list();
    /// Gives the note a new id.
    void add(codecs::Note& note);
    bool remove(std::int64_t id);

private:
    std::mutex mutex_;
    Notes notes_;
    std::int64_t lastId_ = 0;
    std::shared_ptr<const Notes> listed_;
};

}  // namespace jsongauge::server
