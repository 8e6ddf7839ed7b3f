package save

// Storage is a store of strings such as localStorage. Other tabs may change it
// between any two calls, and other sites keep their own keys in it.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
	Keys() ([]string, error)
}
