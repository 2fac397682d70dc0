package picture

import (
	"container/list"
	"fmt"
	"image"
	"sync"

	"golang.org/x/sync/singleflight"

	"kitpress/internal/limit"
)

// A stage names some pixels of a file: as decoded, reduced by a factor, or a finished part at a size.
type stage struct {
	id     identity
	factor int
	part   image.Rectangle
	size   image.Point
}

// A pixelCache keeps the stages that were last used. What it holds never changes a result.
type pixelCache struct {
	mutex       sync.Mutex
	room, bytes int
	entries     map[stage]*list.Element
	// order has the most recently used in front.
	order  list.List
	making singleflight.Group
}

type entry struct {
	stage  stage
	pixels image.Image
	bytes  int
}

var recent = &pixelCache{room: limit.KeptPixelBytes, entries: map[stage]*list.Element{}}

// Keep sets how many bytes of decoded and shrunk pictures are kept for their next use, by any game.
func Keep(bytes int) {
	recent.mutex.Lock()
	defer recent.mutex.Unlock()
	recent.room = bytes
}

// remember returns a stage that is kept, or else makes it, once for all who are waiting.
func remember[T image.Image](s stage, create func() (T, error)) (T, error) {
	made, err, _ := recent.making.Do(fmt.Sprint(s), func() (any, error) {
		if kept := recent.get(s); kept != nil {
			return kept, nil
		}
		pixels, err := create()
		if err == nil {
			recent.put(s, pixels)
		}
		return pixels, err
	})
	return made.(T), err
}

func (c *pixelCache) get(s stage) image.Image {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	found := c.entries[s]
	if found == nil {
		return nil
	}
	c.order.MoveToFront(found)
	return found.Value.(entry).pixels
}

func (c *pixelCache) put(s stage, pixels image.Image) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	bytes := 4 * pixels.Bounds().Dx() * pixels.Bounds().Dy()
	if bytes > c.room || c.entries[s] != nil {
		return
	}
	c.entries[s] = c.order.PushFront(entry{s, pixels, bytes})
	c.bytes += bytes
	for c.bytes > c.room {
		oldest := c.order.Remove(c.order.Back()).(entry)
		delete(c.entries, oldest.stage)
		c.bytes -= oldest.bytes
	}
}
