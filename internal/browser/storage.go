package browser

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// Storage is localStorage, with its exceptions as errors.
type Storage struct{}

// localStorage is kept once it has been found, since every change to the table reads several keys.
var localStorage app.Value

func withStorage(use func(storage app.Value)) error {
	return try(func() {
		if localStorage == nil {
			localStorage = property("localStorage")
		}
		use(localStorage)
	})
}

// Get returns the value of a key, and whether there is one.
func (Storage) Get(key string) (value string, found bool, err error) {
	err = withStorage(func(storage app.Value) {
		item := storage.Call("getItem", key)
		if !item.IsNull() {
			value, found = item.String(), true
		}
	})
	return value, found, err
}

// Set stores a value.
func (Storage) Set(key, value string) error {
	return withStorage(func(storage app.Value) { storage.Call("setItem", key, value) })
}

// Remove deletes a key.
func (Storage) Remove(key string) error {
	return withStorage(func(storage app.Value) { storage.Call("removeItem", key) })
}

// Keys lists every key of the origin, other sites' included.
func (Storage) Keys() (keys []string, err error) {
	err = withStorage(func(storage app.Value) {
		for _, name := range list(global("Object").Call("keys", storage)) {
			keys = append(keys, name.String())
		}
	})
	return keys, err
}
