package parallel

import "sync"

// A Cache makes each of its values once, however many goroutines ask for it.
// The zero Cache is ready, and keeps everything.
type Cache[K comparable, V any] struct {
	// Max, if set, is the number of values at which the cache starts again.
	Max int

	mutex  sync.Mutex
	values map[K]func() (V, error)
}

// Get returns what create returns, or what it returned for the same key before.
// Values for different keys are made at the same time.
func (c *Cache[K, V]) Get(key K, create func() (V, error)) (V, error) {
	c.mutex.Lock()
	get, known := c.values[key]
	if !known {
		if c.values == nil || len(c.values) == c.Max {
			c.values = map[K]func() (V, error){}
		}
		get = sync.OnceValues(create)
		c.values[key] = get
	}
	c.mutex.Unlock()
	return get()
}
