package save

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	waitingPrefix = "waiting:"
	orderName     = "order"
)

// History keeps past games in the database. Each waits in the Storage until its
// record is committed, since that is written before a closing tab can stop it.
type History struct {
	local    *local
	database Database
	parser   *Parser
	now      Clock

	unwritten map[string]string // records that wait in an older release's keys
	dailies   []Entry
	synced    bool
	syncedAt  int64 // the last order when dailies was read
}

func (h *History) forget() {
	h.unwritten = nil
	h.dailies = nil
	h.synced = false
}

func (h *History) lastOrder() int64 {
	order, _ := strconv.ParseInt(h.local.get(orderName), 10, 64) // Without it, the clock alone decides.
	return order
}

// advance takes the next place in the history, at or after the given one. It is
// also the sign to other tabs that the history has changed.
func (h *History) advance(least int64) int64 {
	order := placeAfter(h.lastOrder(), least)
	h.local.set(orderName, strconv.FormatInt(order, 10))
	return order
}

// placeAfter is the time of an end, unless that would not come after the last place.
func placeAfter(last, ended int64) int64 {
	const farFuture = 1 << 53 // leaves room to count on from any time that a file gives
	return max(last+1, min(ended, farFuture))
}

// end dates a game, and gives it its place.
func (h *History) end(g Entry) Entry {
	now, today := h.now()
	if !g.Daily {
		g.Date = today
	}
	g.Ended = now
	g.Order = h.advance(now)
	return g
}

func (h *History) add(g Entry) { h.wait(g.record()) }

// setAside keeps a copy of a damaged value, so that its name can be used again.
func (h *History) setAside(name, value string) {
	h.local.notices.tell(Damaged)
	h.wait(Aside{OwnPrefix + name, value}.record())
}

func (h *History) wait(key, line string) {
	h.local.set(waitingPrefix+key, line)
	h.synced = false
}

func (h *History) waiting() map[string]string {
	records := map[string]string{}
	for _, name := range h.local.names(waitingPrefix) {
		line := h.local.get(name)
		if line != "" {
			records[strings.TrimPrefix(name, waitingPrefix)] = line
		}
	}
	return records
}

// sync commits what is waiting and reads the dailies, if anything has changed.
func (h *History) sync() {
	if h.synced && h.syncedAt == h.lastOrder() {
		return
	}
	h.synced = true
	h.syncedAt = h.lastOrder()
	// Reading first gives news of an erasure time to arrive, which would make what is waiting void.
	h.read(dailyPrefix, func(archive Archive, _ error) {
		h.dailies = inOrder(archive.Games)
		h.commitWaiting()
	})
}

func (h *History) commitWaiting() {
	if h.local.readErasures() != h.local.erasures {
		return
	}
	records := h.waiting()
	if len(records) == 0 {
		return
	}
	h.database.Write(records, func(err error) {
		h.local.notices.fault(NoDatabase, err != nil)
		if err == nil {
			for key := range records {
				h.local.set(waitingPrefix+key, "")
			}
		}
	})
}

// read gives the records whose keys start with prefix, waiting or committed, in
// no order and perhaps twice. With an error, it gives those that are waiting.
func (h *History) read(prefix string, done func(Archive, error)) {
	// Listed first, since they may be committed and gone by the time of the answer.
	waiting := h.waiting()
	maps.Copy(waiting, h.unwritten)
	h.database.Read(prefix, func(lines string, err error) {
		if err != nil {
			h.local.notices.fault(NoDatabase, true)
		}
		var archive Archive
		for line := range strings.SplitSeq(lines, "\n") {
			archive.add(line, h.parser)
		}
		for _, key := range slices.Sorted(maps.Keys(waiting)) {
			if strings.HasPrefix(key, prefix) {
				archive.add(waiting[key], h.parser)
			}
		}
		done(archive, err)
	})
}
