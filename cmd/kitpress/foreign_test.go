package main

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// A folder is a game's files by name.
type folder map[string]string

func (f folder) write(t *testing.T, dir string) {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// say runs a command, and returns both of its streams as one.
func say(t *testing.T, args ...string) (exitStatus, string) {
	t.Helper()
	var said bytes.Buffer
	status := run(t.Context(), args, &said, &said)
	return status, said.String()
}

func TestEscapesNeverReachTheTerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold an escape")
	}
	const escape, quoted = "\x1b[2J\u009b\a\u202e", `\e[2J\x9b\a\u202e`
	top := t.TempDir()
	sound, faulty, out := filepath.Join(top, "sound"+escape), filepath.Join(top, "faulty"+escape), filepath.Join(top, "out")
	common := strings.ReplaceAll(`title: "a^"
summary: "b^"
players: 2
settings: {"c^": "d^"}
templates: {t: {size: 20mm}}
components: {"e^": {title: "f^", template: t, data: "g^.csv"}}
`, "^", quoted)
	cards := "id,suit,count\nh" + escape + ",i" + escape + ",2\nj,k,1\n"
	folder{"game.yaml": common, "g" + escape + ".csv": cards}.write(t, sound)
	folder{
		"game.yaml":           common + strings.ReplaceAll(`rules: [{id: "j^", of: "e^", each: "false", message: "k^", "l^": 1}]`, "^", quoted),
		"g" + escape + ".csv": cards + "x,y,z" + escape,
	}.write(t, faulty)

	seen := 0
	for _, dir := range []string{sound, faulty} {
		for _, command := range [][]string{
			{"check", dir}, {"list", dir}, {"build", dir, "--no-guide", "--draft", "--out", out}, {"export", "png", dir, "--out", out},
			{"check", dir, "--only", "x"}, {"check", dir, "--set", "x=1"}, {"check", dir, "--lang", "fr"}, {"check", dir, dir},
			{"playtest", dir}, {"translate", dir, "fr"}, {"new", dir + "-copy", "--from", dir, "--copy"},
		} {
			_, said := say(t, command...)
			if seen += strings.Count(said, "\ufffd[2J"); strings.ContainsAny(said, "\x1b\u009b\a\u202e") {
				t.Errorf("%q said %q", command, said)
			}
		}
	}
	if seen < 20 {
		t.Errorf("only %d escapes came near the terminal", seen)
	}
}

func TestGameFromWindowsPrintsTheSame(t *testing.T) {
	game := folder{
		"game.yaml":       "include: parts/look.yaml\nrulebook: text/rules.md\ncomponents:\n  c: {template: t, data: data/cards.csv}\n",
		"parts/look.yaml": "templates:\n  t:\n    draw:\n      - image: art/dot.svg\n      - box: [5, 5, 50, 50]\n        text: |\n          ${title}\n          Two\n",
		"data/cards.csv":  "title\n\"One\nline more\"\n",
		"text/rules.md":   "# Rules\n\nPlay\nwell.\n",
		"art/dot.svg":     "<svg viewBox=\"0 0 9 9\">\n<circle r=\"4\"></circle>\n</svg>\n",
	}
	windows := folder{}
	for name, text := range game {
		windows[name] = "\ufeff" + strings.NewReplacer("\n", "\r\n", "</", "</", "/", `\`).Replace(text)
	}
	var kits []string
	for _, files := range []folder{game, windows} {
		dir := filepath.Join(t.TempDir(), "g")
		files.write(t, dir)
		if status, said := say(t, "build", dir, "--strict", "--out", dir); status != exitDone {
			t.Fatal(said)
		}
		kits = append(kits, readFile(t, filepath.Join(dir, "g-en-a4.pdf"))+readFile(t, filepath.Join(dir, "g-en-a4.json")))
	}
	if kits[0] != kits[1] {
		t.Error("the kits differ")
	}
}

func TestUnwritableFolderKeepsTheEarlierKit(t *testing.T) {
	if runtime.GOOS == "windows" || os.Geteuid() == 0 {
		t.Skip("permissions do not stop this user")
	}
	dir := filepath.Join(t.TempDir(), "g")
	folder{"game.yaml": oneCard, "out/g-en-a4.pdf": "earlier"}.write(t, dir)
	out := filepath.Join(dir, "out")
	if err := os.Chmod(out, 0o500); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(out, 0o700) })
	status, said := say(t, "build", dir, "--out", out)
	if status != exitFaulty || !strings.Contains(said, "g-en-a4.pdf: permission denied") || readFile(t, filepath.Join(out, "g-en-a4.pdf")) != "earlier" {
		t.Errorf("status %d: %s", status, said)
	}
}
