#include "resources/engines/cpp/server/note_store.h"

#include <algorithm>

namespace jsongauge::server {

NoteStore::NoteStore(Notes notes) : notes_(std::move(notes)) {
    std::ranges::sort(notes_, {}, &codecs::Note::id);
    lastId_ = notes_.empty() ? 0 : notes_.back().id;
}

std::shared_ptr<const NoteStore::Notes> NoteStore::list() {
    const std::scoped_lock lock(mutex_);
    if (!listed_) {
        listed_ = std::make_shared<const Notes>(notes_);
    }
    return listed_;
}

void NoteStore::add(codecs::Note& note) {
    const std::scoped_lock lock(mutex_);
    note.id = ++lastId_;
    notes_.push_back(note);
    listed_.reset();
}

bool NoteStore::remove(std::int64_t id) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::lower_bound(notes_, id, {}, &codecs::Note::id);
    if (found == notes_.end() || found->id != id) {
        return false;
    }
    notes_.erase(found);
    listed_.reset();
    return true;
}

}  // namespace jsongauge::server
