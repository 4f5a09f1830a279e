package harness

import (
	"cmp"
	"slices"
	"sync"
	"time"
)

// Note is the value of typed cells.
type Note struct {
	ID        int64     `json:"id"`
	Title     string    `json:"title"`
	Body      string    `json:"body"`
	Tags      []string  `json:"tags"`
	Done      bool      `json:"done"`
	CreatedAt time.Time `json:"created_at"`
}

// noteStore keeps its notes by rising id, so that a request spends its time in the codec and not in a sort.
type noteStore struct {
	mutex  sync.Mutex
	notes  []Note
	lastID int64
	// listed is a copy that nothing changes, so a slow reader holds no lock. It is nil after a change.
	listed []Note
}

func newNoteStore(notes []Note) *noteStore {
	slices.SortStableFunc(notes, func(a, b Note) int { return cmp.Compare(a.ID, b.ID) })
	store := &noteStore{notes: notes}
	if len(notes) > 0 {
		store.lastID = notes[len(notes)-1].ID
	}
	return store
}

func (s *noteStore) list() []Note {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.listed == nil {
		s.listed = append([]Note{}, s.notes...)
	}
	return s.listed
}

// add gives the note a new id.
func (s *noteStore) add(note *Note) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.lastID++
	note.ID = s.lastID
	s.notes, s.listed = append(s.notes, *note), nil
}

func (s *noteStore) remove(id int64) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	at, found := slices.BinarySearchFunc(s.notes, id, func(note Note, id int64) int { return cmp.Compare(note.ID, id) })
	if found {
		s.notes, s.listed = slices.Delete(s.notes, at, at+1), nil
	}
	return found
}
