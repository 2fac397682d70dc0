package twocities

import (
	"kitpress/game/kit"
	"kitpress/internal/diag"
)

// Model is the rule model of A Tale of Two Cities.
type Model struct{}

// Check proves that the board makes a lap, that the notes can pay every amount
// and that the cities can afford their cards.
func (Model) Check(k *kit.Kit, list *diag.List) {
	if r, ok := decode(k, list); ok {
		r.check(list)
	}
}
