package save

import (
	"maps"
	"slices"
)

// Storage is a store of strings such as localStorage. Other tabs may change it
// between any two calls, and other sites keep their own keys in it.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
	Keys() ([]string, error)
}

// Memory is a Storage that never fails, for tests.
type Memory struct{ values map[string]string }

// NewMemory returns an empty Memory.
func NewMemory() *Memory { return &Memory{values: map[string]string{}} }

// Get returns the value of a key.
func (m *Memory) Get(key string) (value string, found bool, err error) {
	value, found = m.values[key]
	return value, found, nil
}

// Set stores a value.
func (m *Memory) Set(key, value string) error {
	m.values[key] = value
	return nil
}

// Remove deletes a key, if it is there.
func (m *Memory) Remove(key string) error {
	delete(m.values, key)
	return nil
}

// Keys lists the keys in order.
func (m *Memory) Keys() ([]string, error) { return slices.Sorted(maps.Keys(m.values)), nil }
