package harness

import (
	"runtime"
	"unsafe"
)

// heldRecord stands for a service's own data, which every collection has to trace.
type heldRecord struct {
	left, right *heldRecord
	_           [112]byte
}

var (
	heldRecords *heldRecord
	litter      []byte
)

func treeOf(records int64) *heldRecord {
	if records == 0 {
		return nil
	}
	return &heldRecord{left: treeOf(records / 2), right: treeOf((records - 1) / 2)}
}

// holdHeap keeps that many bytes alive until the process ends.
func holdHeap(bytes int64) {
	if bytes <= 0 {
		return
	}
	heldRecords = treeOf(bytes / int64(unsafe.Sizeof(heldRecord{})))
	runtime.GC()
	// A running service has touched all the room up to its next collection, and takes no more page faults.
	const piece, page = 8192, 4096
	for before, left := collections(), 2*bytes; left > 0 && collections() == before; left -= 64 * piece {
		for range 64 {
			litter = make([]byte, piece)
			litter[0], litter[page] = 1, 1
		}
	}
}
