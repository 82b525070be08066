package paint

// cache remembers values until they take up a number of bytes, and then starts again.
type cache[K comparable, V any] struct {
	values map[K]V
	bytes  int
}

const (
	cacheLimit = 8 << 20
	entryBytes = 128 // about what an entry takes besides its contents
)

func (c *cache[K, V]) put(key K, value V, bytes int) {
	if c.values == nil || c.bytes > cacheLimit {
		c.values, c.bytes = map[K]V{}, 0
	}
	c.values[key] = value
	c.bytes += bytes + entryBytes
}
