package web

import (
	"slices"
	"sync"
)

// maxEditions are kept: enough for two languages, with and without bleed, in two windows.
const maxEditions = 8

// A shelf holds the latest editions, the most recently used first.
type shelf struct {
	mutex    sync.Mutex
	editions []*edition
}

// take returns an order's edition if it is of this version, or nil.
func (s *shelf) take(o order, version int) *edition {
	for _, e := range s.all() {
		if e.command == o.command && e.version == version {
			s.put(e)
			return e
		}
	}
	return nil
}

// nearest returns the edition whose pictures best stand in for an order's: its
// own last one, else the latest of that game and language. It may be nil.
func (s *shelf) nearest(o order) *edition {
	var similar *edition
	for _, e := range slices.Backward(s.all()) {
		if e.command == o.command {
			return e
		}
		if e.location == o.location && e.options.Lang == o.options.Lang {
			similar = e
		}
	}
	return similar
}

// put adds an edition, in place of any other of its order.
func (s *shelf) put(e *edition) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	kept := []*edition{e}
	for _, other := range s.editions {
		if other.command != e.command && len(kept) < maxEditions {
			kept = append(kept, other)
		}
	}
	s.editions = kept
}

func (s *shelf) all() []*edition {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.editions
}

// picture returns the picture at an address, or nil.
func (s *shelf) picture(url string) *picture {
	for _, e := range s.all() {
		for _, component := range e.pieces.Components {
			for _, piece := range component.Pieces {
				if found := pictureAt(url, piece.Front, piece.Back); found != nil {
					return found
				}
			}
		}
		for _, page := range e.pages() {
			if page.URL == url {
				return page.picture
			}
		}
	}
	return nil
}
