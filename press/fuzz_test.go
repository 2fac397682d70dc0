package press

import (
	"io"
	"testing"
	"testing/fstest"

	"kitpress/internal/diag"
	"kitpress/layout/fonts"
	"kitpress/render/pdf"
)

var smallGames = []string{
	`players: {min: 1, max: 2}
settings: {a: "${players * 2}"}
tables: {s: [{id: x, c: red, column: 1, row: 2}, {id: y}]}
components:
  c: {for: {s: s, n: 2}, template: t, back: t, fields: {title: {plural: "${n}", one: a, other: b}}}
  d: {from: c, where: n > 1, template: t, items: [{id: z, count: 2}], kind: standees}
rules: [{of: c, unique: id}, {check: 'sum("c", "n") > settings.a'}, {of: c, refers: s, to: s}]
templates: {t: {size: 30x20mm, shape: hex, draw: [{text: "${title} <star>", box: [5, 5, 50%, 9]}]}}`,
	`components: {c: {template: t}}
templates:
  u: {size: 9, draw: [{icon: star, rotate: 9, flip: true}]}
  t: {extends: v, draw: [{grid: 4, cell: u, hex: true}, {track: 4, columns: 2, rows: 2, cell: u}, {id: a, remove: true}]}
  v: {draw: [{id: a, use: u}, {shape: M0 0L9 9, dash: [1, 2], fill: {linear: [red, blue], stops: [0, 1]}, clip: circle, view: [1, 1]}]}`,
	`components: {c: {template: t, kind: sheet}}
templates:
  t:
    draw:
      - table: [{row: [{text: a, grow: 1}, {shape: line, width: 9}], repeat: 2, optional: true}, {row: []}]
        header: true
      - column: [{row: [{text: b c, min-font-size: 6}], wrap: true, gap: 1, with: {x: 1}}, {stack: [], height: 10%, padding: [1, 2]}]`,
	`templates: {u: {size: 20, draw: [{piece: m, side: front}]}, v: {size: 20}}
components:
  m: {template: v, generate: {map: hex, rows: [2, 1], terrain: {a: 2, b: 1}, apart: {b: 2}}, kind: tiles}
  p: {template: u, generate: {sample: m, packs: 2, slots: [{draw: 1}]}, shuffle: true}
  b: {kind: box, holds: [p], thickness: 9}`,
}

// FuzzGame takes a game all the way: it gets pages or an error, and never a panic.
func FuzzGame(f *testing.F) {
	for _, game := range smallGames {
		f.Add(game)
	}
	options, _ := Parse(Choices{"lang": {"pseudo"}, "no-guide": {"true"}, "draft": {"true"}}, nil)
	options.Fonts = fonts.Local{}
	f.Fuzz(func(t *testing.T, game string) {
		var list diag.List
		printing := impose(t, fstest.MapFS{"game.yaml": {Data: []byte(game)}}, options, &list)
		switch said := list.String(); {
		case list.HasErrors():
		case printing == nil:
			t.Errorf("neither pages nor an error:\n%s", said)
		default:
			if err := pdf.Write(t.Context(), io.Discard, printing.Documents[0].Document); err != nil {
				t.Error(err)
			}
		}
	})
}
