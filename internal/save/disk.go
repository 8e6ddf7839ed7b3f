package save

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Every key starts with keyPrefix, and every value with header.
const (
	keyPrefix   = "cardtable:"
	asidePrefix = keyPrefix + "aside:"
	version     = 1
	header      = "v1\n"
)

var (
	errCannotWrite = Error{Problem: StorageFull}
	errNewerData   = Error{Problem: StorageNewer}
)

// A disk is a Storage that does not fail. What it cannot write, or must not,
// it remembers. A missing key reads as "".
type disk struct {
	storage Storage
	pending []change          // still to be written, in this order
	shadows map[string]string // stand-ins for the values of a newer release
	notices []Notice
	told    map[Notice]bool
}

// A change sets a key, or removes it if the value is "".
type change struct {
	key, value string
	was        string // what it replaces
}

func newDisk(storage Storage) *disk {
	return &disk{storage: storage, shadows: map[string]string{}, told: map[Notice]bool{}}
}

// fault gives notice of a fault, the first time only.
func (d *disk) fault(notice Notice) {
	if !d.told[notice] {
		d.told[notice] = true
		d.notices = append(d.notices, notice)
	}
}

func isNewer(value string) bool {
	first, _, _ := strings.Cut(value, "\n")
	number, versioned := strings.CutPrefix(first, "v")
	n, err := strconv.Atoi(number)
	return versioned && err == nil && n > version
}

// stored is what the storage itself holds.
func (d *disk) stored(key string) string {
	value, _, err := d.storage.Get(key)
	if err != nil {
		d.fault(CannotSave)
		return ""
	}
	return value
}

func (d *disk) pendingAt(key string) int {
	return slices.IndexFunc(d.pending, func(c change) bool { return c.key == key })
}

func (d *disk) get(key string) string {
	if i := d.pendingAt(key); i >= 0 {
		return d.pending[i].value
	}
	value := d.stored(key)
	if isNewer(value) {
		d.fault(Newer)
		return d.shadows[key]
	}
	return value
}

// keys lists the keys that start with prefix, in order.
func (d *disk) keys(prefix string) []string {
	keys, err := d.storage.Keys()
	if err != nil {
		d.fault(CannotSave)
	}
	for _, c := range d.pending {
		keys = append(keys, c.key)
	}
	keys = slices.DeleteFunc(keys, func(key string) bool {
		i := d.pendingAt(key)
		return !strings.HasPrefix(key, prefix) || i >= 0 && d.pending[i].value == ""
	})
	slices.Sort(keys)
	return slices.Compact(keys)
}

// set writes a key, or removes it if the value is "". Writes reach the storage
// in order, so one that replaces data never overtakes the one that keeps a copy.
func (d *disk) set(key, value string) {
	c := change{key: key, value: value, was: d.stored(key)}
	if i := d.pendingAt(key); i >= 0 {
		c.was = d.pending[i].was
		d.pending = slices.Delete(d.pending, i, i+1)
	}
	if isNewer(c.was) {
		d.fault(Newer)
		d.shadows[key] = value
		return
	}
	d.pending = append(d.pending, c)
	if !d.flush() {
		d.fault(CannotSave)
	}
}

// flush writes what is pending, and reports whether it all went.
func (d *disk) flush() bool {
	for ; len(d.pending) > 0; d.pending = d.pending[1:] {
		c := d.pending[0]
		now, _, err := d.storage.Get(c.key)
		// If another tab has written the key meanwhile, its value stays.
		if err == nil && now == c.was {
			err = d.write(c.key, c.value)
		}
		if err != nil {
			return false
		}
	}
	return true
}

func (d *disk) write(key, value string) error {
	if value == "" {
		return d.storage.Remove(key)
	}
	return d.storage.Set(key, value)
}

// commit makes all of the changes in the storage itself, or none.
func (d *disk) commit(changes []change) error {
	if !d.flush() {
		return errCannotWrite
	}
	for i, c := range changes {
		was, _, err := d.storage.Get(c.key)
		if err != nil {
			return errCannotWrite
		}
		if isNewer(was) {
			return errNewerData
		}
		changes[i].was = was
	}
	for i, c := range changes {
		if d.write(c.key, c.value) == nil {
			continue
		}
		// Going backwards needs only room that there was a moment ago.
		for _, done := range slices.Backward(changes[:i]) {
			if d.write(done.key, done.was) != nil {
				d.fault(CannotSave)
			}
		}
		return errCannotWrite
	}
	return nil
}

// setAside keeps a copy of a damaged value, so that its key can be used again.
func (d *disk) setAside(key, value string) {
	d.fault(Damaged)
	c := asideChange(key, value)
	d.set(c.key, c.value)
}

func asideChange(key, value string) change {
	kept := header + key + "\n" + value
	return change{key: asidePrefix + checksum(kept), value: kept}
}

func checksum(value string) string { return strconv.FormatUint(hash(value), 36) }

// erase removes every key of ours, whichever release wrote it.
func (d *disk) erase() error {
	d.pending = nil
	clear(d.shadows)
	keys, err := d.storage.Keys()
	for _, key := range keys {
		if strings.HasPrefix(key, keyPrefix) {
			err = errors.Join(err, d.storage.Remove(key))
		}
	}
	if err != nil {
		return Error{Problem: StorageBlocked}
	}
	return nil
}
