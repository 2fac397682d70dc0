package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/testtool"
	"kitpress/layout"
)

const oneCard = "components: {c: {fields: {title: A}}}\n"

func yaml(format string, args ...any) folder {
	return folder{"game.yaml": fmt.Sprintf(format, args...)}
}

// drawing is a game whose one card draws some elements, which stand on line 4.
func drawing(format string, args ...any) folder {
	return yaml("components: {c: {template: t}}\ntemplates:\n  t:\n    draw: "+format+"\n", args...)
}

// series repeats a text with # for each number from 1 to n, and @ for the number before.
func series(n int, format string) string {
	var all strings.Builder
	for i := 1; i <= n; i++ {
		all.WriteString(strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprint(i-1)).Replace(format))
	}
	return all.String()
}

// chain is a game whose file leads through n others by a key.
func chain(key string, n int) folder {
	files := yaml("%s: %d.yaml\n", key, n)
	for i := 2; i <= n; i++ {
		files[fmt.Sprint(i, ".yaml")] = fmt.Sprintf("%s: %d.yaml\n", key, i-1)
	}
	files["1.yaml"] = oneCard
	return files
}

type verdictJSON struct {
	Diagnostics []diag.Record
	Omitted     int
}

// examine runs a command on a game, and returns its status and its diagnostics.
func (f folder) examine(t *testing.T, command ...string) (exitStatus, verdictJSON) {
	t.Helper()
	dir := t.TempDir()
	f.write(t, dir)
	var (
		stdout, stderr bytes.Buffer
		said           verdictJSON
	)
	status := run(t.Context(), append(command, dir, "--format", "json"), &stdout, &stderr)
	if err := json.Unmarshal(stdout.Bytes(), &said); err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	return status, said
}

// refuse expects one limit to be passed, at a place such as game.yaml:3.
func (f folder) refuse(t *testing.T, place, message string, command ...string) {
	t.Helper()
	status, said := f.examine(t, command...)
	for _, d := range said.Diagnostics {
		if at := fmt.Sprint(filepath.Base(d.File), ":", d.Line); d.Code == diag.Limit && at == place && strings.Contains(d.Message, message) && status == exitFaulty {
			return
		}
	}
	t.Errorf("want %q at %s; got status %d and %.600s", message, place, status, fmt.Sprint(said))
}

// Tables, pictures, drawings, generators, pages and playtests have their limits
// tested in their own packages.
func TestLimitsAtTheirEdge(t *testing.T) {
	testtool.SkipIfShort(t)
	for _, test := range []struct {
		name string
		// command is list where nothing need be laid out.
		command        string
		most           int
		game           func(n int) folder
		place, message string
	}{
		{"file size", "list", limit.TextFileBytes, func(n int) folder {
			return folder{"game.yaml": oneCard + "include: a.yaml", "a.yaml": "#" + strings.Repeat("a, b: - c", n/9+1)[:n-1]}
		}, "game.yaml:2", "larger than 32 MB"},
		{"rulebook size", "check", limit.RulebookBytes, func(n int) folder {
			return folder{"game.yaml": oneCard + "rulebook: a.md", "a.md": "Win." + strings.Repeat(" ", n-4)}
		}, "game.yaml:2", "larger than 1 MB"},
		{"nesting", "list", limit.Nesting, func(n int) folder {
			return yaml(oneCard+"settings: {a: %s%s}", strings.Repeat("[", n-2), strings.Repeat("]", n-2))
		}, "game.yaml:2", "nested more than 100"},
		{"computed nesting", "list", limit.Nesting, func(n int) folder {
			return yaml(oneCard+"settings:\n  a0: x\n%s", series(n, "  a#: ${[settings.a@]}\n"))
		}, "game.yaml:104", "nested more than 100"},
		{"keys", "list", limit.Columns, func(n int) folder {
			return yaml(oneCard+"colors:\n%s", series(n, "  c#: red\n"))
		}, "game.yaml:16387", "16384 keys"},
		{"characters", "list", limit.Characters, func(n int) folder {
			return yaml(oneCard+"title: %s", strings.Repeat("é", n))
		}, "game.yaml:2", "100000 characters"},
		{"computed characters", "list", limit.Characters, func(n int) folder {
			return yaml(oneCard+"title: é${settings.a}\nsettings: {a: %s}", strings.Repeat("é", n-1))
		}, "game.yaml:2", "100000 characters"},
		{"expression", "list", limit.ExpressionParts, func(n int) folder {
			return yaml(oneCard+"title: ${len([%s])}", strings.Repeat("1,", n-2))
		}, "game.yaml:2", "1000 parts"},
		{"extends", "list", limit.Chain, func(n int) folder { return chain("extends", n) }, "2.yaml:1", "32 deep"},
		{"include", "list", limit.Chain, func(n int) folder { return chain("include", n) }, "2.yaml:1", "32 deep"},
		{"included files", "list", limit.Includes, func(n int) folder {
			files := yaml(oneCard+"include:\n%s", series(n, "- #.yaml\n"))
			for i := range n {
				files[fmt.Sprint(i+1, ".yaml")] = ""
			}
			return files
		}, "game.yaml:1003", "1000 files"},
		{"fields", "list", limit.Chain, func(n int) folder {
			return yaml("components:\n  c:\n    fields:\n%s      a%d: 1", series(n-1, "      a@: ${a#}\n")+fmt.Sprintf("      a%d: ${1}\n", n-1), n)
		}, "game.yaml:36", "32 deep"},
		{"template extends", "list", limit.Chain, func(n int) folder {
			return yaml(oneCard+"templates:\n  t0: {size: poker}\n%s", series(n, "  t#: {extends: t@}\n"))
		}, "game.yaml:4", "32 deep"},
		{"use", "check", limit.Chain, func(n int) folder {
			return drawing("[{use: t%d}]\n  t0: {draw: []}\n%s", n-1, series(n-1, "  t#: {draw: [{use: t@}]}\n"))
		}, "game.yaml:6", "32 deep"},
		{"values in several files", "list", limit.Values, func(n int) folder {
			// The game's file has 13 values, keys included, and this one 1,001 × 998 + 5 before its x's.
			return folder{"game.yaml": oneCard + "include: a.yaml\nsettings: {}", "a.yaml": "settings: {a: [&a [" + strings.Repeat("x,", 1000) + "]," +
				strings.Repeat("*a,", 997) + strings.Repeat("x,", n-1001*998-5-13) + "]}"}
		}, "a.yaml:1", "with this file the game has more than 1000000 values"},
		{"files read", "list", limit.GameBytes / limit.TextFileBytes * 2, func(n int) folder {
			files := yaml(oneCard+"tables:\n%s", series(n, "  t#: {data: {file: a.csv, range: 'A1:A2'}}\n"))
			row := strings.Repeat("a", 1<<16-2) + "\n"
			files["a.csv"] = strings.Repeat(row, limit.TextFileBytes/2>>16)
			return files
		}, "game.yaml:19", "256 MB"},
		{"symbols", "list", limit.Symbols, func(n int) folder {
			return yaml(oneCard+"symbols:\n%s", series(n, "  s#: coin\n"))
		}, "game.yaml:1003", "1000 symbols"},
		{"values in templates", "list", limit.TemplateValues, func(n int) folder {
			// Without their x's, a has 5 values, and b, which inherits them, 7.
			return yaml(oneCard+"templates:\n  a: {draw: [], fields: {x: [%s], y: 1}}\n  b: {extends: a, fields: {z: [%s]}}", strings.Repeat("x,", 40_000), strings.Repeat("x,", n-80_012))
		}, "game.yaml:4", "100000 values"},
		{"players", "list", limit.Players, func(n int) folder {
			return yaml(oneCard+"players: {max: %d}\nrules: [{check: players > 0}]", n)
		}, "game.yaml:2", "100 players"},
		{"copies", "list", limit.Copies, func(n int) folder {
			return yaml("components:\n  a: {count: 1}\n  b: {count: %d}", n-1)
		}, "game.yaml:3", "100000 copies"},
		{"for", "list", limit.Copies / 1000, func(n int) folder {
			return yaml(oneCard+"tables:\n  t: {for: {b: %d, a: 1000}}", n)
		}, "game.yaml:3", "100000 rows"},
		{"side", "check", int(frame.MaxSide), func(n int) folder {
			return yaml("components: {c: {kind: board, template: t}}\ntemplates: {t: {size: %dx10mm}}", n)
		}, "game.yaml:2", "5000 mm"},
		{"grid", "check", limit.GridCells, func(n int) folder {
			return drawing("[{grid: %d, columns: 1, cell: u}]\n  u: {draw: []}", n)
		}, "game.yaml:4", "40000 cells"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if status, said := test.game(test.most).examine(t, test.command); status != exitDone {
				t.Errorf("refused at the limit: %.600s", fmt.Sprint(said))
			}
			test.game(test.most+1).refuse(t, test.place, test.message, test.command)
		})
	}
}

// Each of these is a few lines that would take hours or gigabytes.
func TestSmallFilesThatMultiply(t *testing.T) {
	testtool.SkipIfShort(t)
	long := strings.Repeat("ab ", 30_000) + "c"
	for _, test := range []struct {
		name           string
		game           folder
		place, message string
	}{
		{"aliases", yaml("a0: &a0 [x, x]\n%s", series(60, "a#: &a# [*a@, *a@]\n")), "game.yaml:18", "1000000 values"},
		{"aliases of a text", yaml("a: &a %s\nb: [%s]", long, strings.Repeat("*a,", 400)), "game.yaml:2", "32 MB of text"},
		{"doubling lists", yaml(oneCard+"settings:\n  a0: [x, x]\n%s", series(60, "  a#: ${[settings.a@, settings.a@]}\n")), "game.yaml:21", "1000000 values"},
		{"conditions within conditions", yaml(oneCard + "tables: {t: {for: {a: 10000}}}\n" + `rules: [{check: 'count("t", "count(''t'', ''a > 0'')")'}]`), "game.yaml:3", "evaluations"},
		{"a condition in itself", yaml(oneCard + `settings: {c: 'count("c", settings.c)'}` + "\n" + `title: ${count("c", settings.c)}`), "game.yaml:2", "32 deep"},
		{"a long text in every row", yaml(oneCard+"settings: {s: %s}\ntables: {t: {for: {a: 5000}, fields: {x: '${settings.s}'}}}", long), "game.yaml:3", "evaluations"},
		{"fractions", yaml(oneCard+"tables: {t: {for: {a: 100000}, fields: {b: '${0%s}'}}}", strings.Repeat("+a/7", 200)), "game.yaml:2", "evaluations"},
		{"new expressions", folder{"game.yaml": oneCard + "tables: {t: a.csv}", "a.csv": "x\n" + series(5000, "${#"+strings.Repeat("+1", 400)+"}\n")}, "a.csv:1047", "evaluations"},
		{"ragged lists", yaml(oneCard+"settings: {l: [%s]}\ntables: {t: {for: {a: 9999}, fields: {b: '${count(settings.l)}'}}}", series(500, "{k#: 1},")), "game.yaml:3", "evaluations"},
		{"rivals", yaml(oneCard + `settings: {l: '${values("u", "a")}'}` + "\ntables: {u: {for: {a: 9999}}, t: {for: {a: 9999}, fields: {b: '${pick(settings.l, a, settings.l)}'}}}"),
			"game.yaml:3", "evaluations"},
		{"conditions on wide rows", yaml(oneCard+`tables: {u: [{%s}], t: {for: {a: 99999}, fields: {b: '${count("u", "a > 0")}'}}}`, series(16000, "K#: 1,")), "game.yaml:2", "evaluations"},
		{"rules", yaml(oneCard+"tables: {t: {for: {a: 50000}}}\nrules: [%s]", strings.Repeat("{of: t, unique: a},", 1000)), "game.yaml:3", "6250000 rows"},
		{"warnings", yaml(oneCard + "tables: {t: {for: {a: 60000}}}\nrules: [&r {of: t, each: a < 0, level: warning}, *r]"),
			"game.yaml:3", "100000 times"},
		{"lists in tables", folder{"game.yaml": oneCard + "tables:\n" + series(5, "  t#: a.json\n"), "a.json": `[{"a": [` + strings.Repeat("1,", 700_000) + "1]}]"}, "a.json:1", "2000000 cells"},
		{"one file as many tables", folder{"game.yaml": oneCard + "tables:\n" + series(5, "  t#: a.csv\n"), "a.csv": series(1000, "k#,") + "\n" + strings.Repeat("1\n", 700)},
			"a.csv:1", "2000000 cells"},
		{"every number of players", yaml(oneCard + "players: {max: 100}\ntables: {t: {for: {a: 10000}, fields: {b: '${a * players}'}}}"), "game.yaml:3", "evaluations"},
		{"unclosed links", folder{"game.yaml": oneCard + "rulebook: a.md", "a.md": "\n" + strings.Repeat("[a](", 250_000)}, "a.md:2", "100000 characters"},
		{"wide rows", yaml("components:\n  c: {for: {a: 100000}, items: [{%s}]}", series(1000, "k#: 1,")), "game.yaml:2", "2000000 cells"},
		{"long texts", drawing("[{shape: rect, if: false, repeat: 95000}, {text: %s}]", long), "game.yaml:4", "100000 elements"},
		{"long paths", drawing("[{shape: M0 0%s, repeat: 99000}]", strings.Repeat("l1 1", 20_000)), "game.yaml:4", "100000 elements"},
		{"pieces that show two more", yaml("templates: {t: {draw: [{piece: '${next}', repeat: 2}]}}\ncomponents:\n  c0: {count: 0, template: t, fields: {next: ''}}\n%s",
			series(30, "  c#: {template: t, fields: {next: c@}}\n")), "game.yaml:18", "100000 elements"},
		{"elements in a kit", yaml("templates: {t: {draw: [{shape: rect, repeat: 2000}]}}\ncomponents: {c: {template: t, for: {n: 10001}}}"), "game.yaml:2", "20000000 elements"},
		{"elements in small components", yaml("templates: {t: {draw: [{shape: rect, if: false, repeat: 20000}]}}\ncomponents:\n%s", series(11, "  c#: {template: t, for: {n: 100}}\n")),
			"game.yaml:3", "20000000 elements"},
		{"rows in columns", drawing("[%s{text: a b}%s]", strings.Repeat("{padding: 0.1, row: [{text: a b}, {padding: 0.1, column: [{text: a b}, ", 22), strings.Repeat("]}]}", 22)),
			"game.yaml:4", "too deeply to measure"},
		{"errors", yaml(oneCard + "tables: {t: {for: {a: 30000}, fields: {b: '${a / 0}'}}}"), ".:0", "too many errors"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			test.game.refuse(t, test.place, test.message, "check")
		})
	}
}

// Each card takes a little under its own allowance, and together more than the run's.
func TestLargeDeckIsNotShortOfEvaluations(t *testing.T) {
	const each = layout.EvaluationsPerPiece - 1000
	deck := yaml("settings: {s: %s}\ncomponents: {c: {template: t, for: {n: %d}}}\n"+
		"templates: {t: {draw: [{shape: rect, if: not settings.s, repeat: 4}]}}", strings.Repeat("a", 2*each), limit.Evaluations/each+1)
	if status, said := deck.examine(t, "check", "--no-guide"); status != exitDone {
		t.Errorf("got %v", said)
	}
}

func TestWideTableIsNotShortOfEvaluations(t *testing.T) {
	if testing.Short() {
		t.Skip("lays out 120,000 fields")
	}
	wide := folder{"game.yaml": "components: {c: a.csv}", "a.csv": series(400, "Column #,") + "title\n" + series(300, strings.Repeat("1,", 400)+"Card #\n")}
	if status, said := wide.examine(t, "check", "--no-guide"); status != exitDone {
		t.Errorf("got %.600s", fmt.Sprint(said))
	}
}

func TestDiagnosticsShown(t *testing.T) {
	for n, omitted := range map[int]int{diag.MaxShown: 0, diag.MaxShown + 1: 1} {
		if _, said := yaml(oneCard+"%s", series(n, "key#: 1\n")).examine(t, "check"); len(said.Diagnostics) != diag.MaxShown || said.Omitted != omitted {
			t.Errorf("of %d errors, %d are shown and %d counted", n, len(said.Diagnostics), said.Omitted)
		}
	}
}
