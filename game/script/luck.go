package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"kitpress/game/script/sandbox"
	"kitpress/internal/seed"
)

// luck is the rolls and picks of g and of a generator's random.
type luck struct {
	machine *sandbox.Machine
	stream  func() *seed.Stream
}

func (l luck) roll(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	var sides int
	if err := starlark.UnpackArgs("roll", args, named, "sides", &sides); err != nil {
		return nil, err
	}
	if sides < 1 {
		return nil, fmt.Errorf("a die cannot have %d sides", sides)
	}
	return starlark.MakeInt(1 + l.stream().IntN(sides)), nil
}

func (l luck) pick(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	items, err := l.items("pick", args, named)
	if err != nil {
		return nil, err
	}
	if items.Len() == 0 {
		return nil, errors.New("there is nothing to pick from")
	}
	return items.Index(l.stream().IntN(items.Len())), nil
}

func (l luck) shuffle(args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	items, err := l.items("shuffle", args, named)
	if err != nil {
		return nil, err
	}
	if err := l.machine.Weigh(items); err != nil {
		return nil, err
	}
	shuffled := itemsOf(items)
	seed.Shuffle(l.stream(), shuffled)
	return starlark.NewList(shuffled), nil
}

func (l luck) items(name string, args starlark.Tuple, named []starlark.Tuple) (starlark.Indexable, error) {
	var items starlark.Value
	if err := starlark.UnpackArgs(name, args, named, "items", &items); err != nil {
		return nil, err
	}
	return indexable(l.machine, items)
}

// indexable returns a list, tuple, range or pile as it is, and the items of a dict or set.
func indexable(m *sandbox.Machine, v starlark.Value) (starlark.Indexable, error) {
	items, isIterable := v.(starlark.Iterable)
	if !isIterable {
		return nil, fmt.Errorf("a list or a pile is needed here, not a %s", v.Type())
	}
	if direct, ok := v.(starlark.Indexable); ok {
		return direct, nil
	}
	if err := m.Weigh(v); err != nil {
		return nil, err
	}
	return starlark.Tuple(slices.Collect(starlark.Elements(items))), nil
}

func itemsOf(v starlark.Indexable) []starlark.Value {
	items := make([]starlark.Value, v.Len())
	for i := range items {
		items[i] = v.Index(i)
	}
	return items
}
