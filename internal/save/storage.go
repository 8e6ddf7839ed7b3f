package save

// Storage is a store of strings such as localStorage. Other tabs may change it
// between any two events, and other sites keep their own keys in it.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
	Keys() ([]string, error)
}

// A Database is a large store of strings such as IndexedDB. It does what it is
// asked in order, each as one transaction, and calls done later.
type Database interface {
	// Read returns the values whose keys start with prefix, one on each line.
	Read(prefix string, done func(lines string, err error))
	// Write stores records, and removes those whose value is "".
	Write(records map[string]string, done func(error))
	Clear(done func(error))
}
