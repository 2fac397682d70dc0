package expression

import (
	"slices"

	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/seed"
)

// pick gives each key the entry that its hash chooses, so that editing one row
// changes no other. Among its peers, a key whose entry is taken moves on to the next free one.
func pick(r *run, args []value.Value) (value.Value, error) {
	items, key, peers := args[0].Items(), args[1], optional(args, 2).Items()
	if len(items) == 0 {
		return args[0], diag.Errorf(diag.Span{}, diag.BadValue, "there is nothing to pick from")
	}
	hashed := func(key value.Value) int { return seed.Seed(0).Stream(identity(key)).IntN(len(items)) }
	if !key.Map.Get("id").Exists() {
		if err := expectText(key); err != nil {
			return key, err
		}
	}
	peers = peers[:min(len(peers), len(items))]
	place := slices.IndexFunc(peers, func(peer value.Value) bool { return identity(peer) == identity(key) })
	chosen, isTaken := hashed(key), map[int]bool{}
	for _, peer := range peers[:place+1] {
		for chosen = hashed(peer); isTaken[chosen] && r.work <= limit.Evaluations; r.work++ {
			chosen = (chosen + 1) % len(items)
		}
		isTaken[chosen] = true
		r.work += visitCost + costToRead(&peer)
	}
	r.work += len(peers)
	return items[chosen], nil
}

// identity tells texts apart by themselves, and rows by their ids.
func identity(v value.Value) string {
	if v.Kind == value.Map {
		return v.Map.Get("id").Text
	}
	return v.Text
}
