// Package savetest stands in for the browser's storage in tests.
package savetest

import (
	"maps"
	"slices"
)

// Memory is a save.Storage that never fails.
type Memory map[string]string

// Get returns the value of a key.
func (m Memory) Get(key string) (value string, found bool, err error) {
	value, found = m[key]
	return value, found, nil
}

// Set stores a value.
func (m Memory) Set(key, value string) error {
	m[key] = value
	return nil
}

// Remove deletes a key, if it is there.
func (m Memory) Remove(key string) error {
	delete(m, key)
	return nil
}

// Keys lists the keys in order.
func (m Memory) Keys() ([]string, error) { return slices.Sorted(maps.Keys(m)), nil }
