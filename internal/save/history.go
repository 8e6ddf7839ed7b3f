package save

import (
	"cmp"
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

	unwritten  map[string]string // records that wait in an older release's keys
	dailies    []Entry
	met        []Meeting // the races, and the daily deals that were watched
	dailiesErr error     // why they could not be read
	reads      int       // how often the database has answered about them
	synced     bool
	syncedAt   int64 // the last order when dailies was read
}

func (h *History) forget() {
	clear(h.unwritten)
	h.dailies = nil
	h.met = nil
	h.synced = false
}

func (h *History) lastOrder() int64 {
	order, _ := strconv.ParseInt(h.local.get(orderName), 10, 64) // Without it, the clock alone decides.
	return order
}

// advance takes the next place in the history, at or after the given one. It is
// also the sign to other tabs that the history has changed.
func (h *History) advance(least int64) int64 {
	order := max(h.lastOrder()+1, placeAt(least))
	h.local.set(orderName, strconv.FormatInt(order, 10))
	return order
}

// placeAt is the place in the history of a time.
func placeAt(unixMilli int64) int64 {
	const farFuture = 1 << 53 // leaves room to count on from any time that a file gives
	return min(unixMilli, farFuture)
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

// sync commits what is waiting and reads the dailies and the races, if anything has changed.
func (h *History) sync() {
	if h.synced && h.syncedAt == h.lastOrder() {
		return
	}
	h.synced = true
	h.syncedAt = h.lastOrder()
	// Reading first gives news of an erasure time to arrive, which would make what is waiting void.
	h.readEach([]string{dailyPrefix, racePrefix}, func(archive Archive, err error) {
		h.dailiesErr = err
		h.reads++
		if err != nil { // Those that were read before still hold.
			archive.Games = append(archive.Games, h.dailies...)
		}
		h.dailies = newGameSet(archive.Games).inOrder()
		h.met = append(h.met, meetingsBesides(h.met, archive.Met)...)
		if err == nil {
			h.commitWaiting()
		}
	})
}

// Retry has the dailies read again, if that failed.
func (h *History) Retry() { h.synced = h.synced && h.dailiesErr == nil }

// Answered reports whether the first reading of the dailies has ended, well or badly.
func (h *History) Answered() bool { return h.reads > 0 }

// Reads grows each time that the dailies are read again.
func (h *History) Reads() int { return h.reads }

// DailiesErr is why Store.Dailies may lack some attempts, or nil.
func (h *History) DailiesErr() error { return h.dailiesErr }

func (h *History) commitWaiting() {
	records := h.waiting()
	if len(records) == 0 || h.local.readErasures() != h.local.erasures {
		return
	}
	h.write(records, func(err error) {
		if err == nil {
			for key := range records {
				h.local.set(waitingPrefix+key, "")
			}
		}
	})
}

func (h *History) write(records map[string]string, done func(error)) {
	h.database.Write(records, func(err error) {
		h.local.notices.fault(NoDatabase, err != nil)
		done(err)
	})
}

// read gives the records whose keys start with prefix, waiting or committed, in
// no order and perhaps twice. With an error, it gives only those that are waiting.
func (h *History) read(prefix string, done func(Archive, error)) {
	// These are listed first, since they may be committed and gone by the time of the answer.
	waiting := h.waiting()
	maps.Copy(waiting, h.unwritten)
	erasures := h.local.erasures
	h.readDatabase(prefix, func(lines string, err error) {
		if h.local.readErasures() != erasures { // All of it has been erased meanwhile.
			done(Archive{}, nil)
			return
		}
		// Growing the list would take several times the memory that it needs.
		archive := Archive{Games: make([]Entry, 0, strings.Count(lines, "\n")+1+len(waiting))}
		for line := range strings.SplitSeq(lines, "\n") {
			archive.add(line, h.parser)
		}
		for _, key := range slices.Sorted(maps.Keys(waiting)) {
			if strings.HasPrefix(key, prefix) {
				archive.add(waiting[key], h.parser)
			}
		}
		if err != nil {
			h.local.notices.fault(NoDatabase, true)
			err = Error{Problem: DatabaseUnreadable}
		}
		done(archive, err)
	})
}

// readEach is read for several prefixes, which it asks for together.
func (h *History) readEach(prefixes []string, done func(Archive, error)) {
	var all Archive
	var firstErr error
	left := len(prefixes)
	for _, prefix := range prefixes {
		h.read(prefix, func(archive Archive, err error) {
			all.Games = append(all.Games, archive.Games...)
			all.Met = append(all.Met, archive.Met...)
			firstErr = cmp.Or(firstErr, err)
			left--
			if left == 0 {
				done(all, firstErr)
			}
		})
	}
}

// readDatabase first finishes an erasure, if one was cut off.
func (h *History) readDatabase(prefix string, done func(lines string, err error)) {
	if h.local.erasing() == "" {
		h.database.Read(prefix, done)
		return
	}
	h.clear(func(err error) { done("", err) })
}
