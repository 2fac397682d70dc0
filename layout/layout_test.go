package layout_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"kitpress/game/kit"
	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
	"kitpress/internal/testtool"
	"kitpress/layout"
	"kitpress/layout/asset"
	"kitpress/layout/fonts"
	"kitpress/templates"
)

// edition starts on a game of one piece, which draws these elements on 100 × 60 mm.
func edition(t *testing.T, o layout.Options, draw string) (*layout.Edition, *diag.List) {
	t.Helper()
	yaml := "components: {c: {template: t}}\ntemplates: {t: {size: 100x60mm, draw: " + draw + "}}"
	files := fstest.MapFS{"g/game.yaml": {Data: []byte(yaml)}}
	var list diag.List
	g, _ := load.Game(load.Bundled("g"), load.Options{Bundled: files, Press: templates.FS}, &list)
	if g == nil {
		t.Fatal(list.String())
	}
	k := kit.NewResolver(g, 1, nil).Resolve(0, &list)
	return layout.NewLibrary(k, asset.NewStore(g.Files, fonts.Local{}), &list).Edition(o), &list
}

func TestElementLimitOfAKit(t *testing.T) {
	const each = 2000
	for extra, isRefused := range []bool{false, true} {
		e, list := edition(t, layout.Options{}, fmt.Sprintf("[{shape: rect, repeat: %d}]", each))
		component := e.Kit.Components[0]
		batch := layout.Batch{Component: component, Pieces: slices.Repeat(component.Pieces, limit.KitElements/each+extra)}
		if err := e.Forecast([]layout.Batch{batch}); isRefused != (err != nil) {
			t.Errorf("the forecast for %d pieces is %v", len(batch.Pieces), err)
		}
		e.CountElements(limit.KitElements - each + extra)
		if e.NewWorker().Piece(component, component.Pieces[0], list); isRefused != list.Has(diag.Limit) {
			t.Errorf("%d past the limit: got %q", extra, list)
		}
	}
}

func TestAPieceThatKeepsItsInkIsAWarning(t *testing.T) {
	testtool.SkipIfShort(t)
	var low layout.Options
	low.LowInk = true
	const ring = `"M0 0H100V60H0zM10 10V50H90V10z"`
	for repeat, isWarned := range map[int]bool{1: false, 20_000: true} {
		e, list := edition(t, low, fmt.Sprintf("[{shape: %s, fill: navy, repeat: %d}]", ring, repeat))
		e.NewWorker().Piece(e.Kit.Components[0], e.Kit.Components[0].Pieces[0], list)
		if list.Has(diag.FullInk) != isWarned || list.HasErrors() {
			t.Errorf("%d rings give %q", repeat, list)
		}
	}
}
