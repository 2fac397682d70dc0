package icon

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
)

const samplePack = `{
  "prefix": "demo", "width": 20, "info": {"name": "Demo"},
  "icons": {
    "corner": {"body": "<path fill=\"currentColor\" d=\"M0 0h4v2H0z\"/>"},
    "shifted": {"body": "<path fill=\"#00f\" d=\"M0 0h4v2H0z\"/>", "left": -1, "top": -2, "width": 8, "height": 6},
    "torn": {"body": "<g><path d=\"M0 0h4v2z\"/>"},
    "grainy": {"body": "<filter id=\"f\"><feTurbulence/></filter><path filter=\"url(#f)\" d=\"M0 0h4v2z\"/>"},
    "flat": {"body": "<path d=\"M0 0h4v2z\"/>", "height": 0}
  },
  "aliases": {
    "mirrored": {"parent": "corner", "hFlip": true},
    "restored": {"parent": "mirrored", "hFlip": true, "height": 10},
    "upset": {"parent": "corner", "vFlip": true},
    "turned": {"parent": "corner", "rotate": 1},
    "both": {"parent": "turned", "hFlip": true},
    "orphan": {"parent": "gone"},
    "loop": {"parent": "loop"}
  }
}`

func parse(t *testing.T, source string) *Pack {
	t.Helper()
	pack, err := ParsePack("demo.json", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestPackGeometry(t *testing.T) {
	pack := parse(t, "\uFEFF"+samplePack)
	for name, want := range map[string]string{
		"corner": "{20 16} {0 0 4 2}", "shifted": "{8 6} {1 2 4 2}", "mirrored": "{20 16} {16 0 4 2}", "restored": "{20 10} {0 0 4 2}",
		"upset": "{20 16} {0 14 4 2}", "turned": "{16 20} {14 0 2 4}", "both": "{16 20} {14 16 2 4}",
	} {
		icon, _ := pack.Find(name)
		f := icon.Frame(red)
		if got := fmt.Sprintf("{%g %g} %g", f.Size.W, f.Size.H, f.Bounds()); got != want || icon.Err() != nil || icon.Set() != "demo" {
			t.Errorf("%s is %s (%v), want %s", name, got, icon.Err(), want)
		}
	}
}

func TestPackNamesAndColours(t *testing.T) {
	pack := parse(t, samplePack)
	if names := pack.Names(); pack.Prefix() != "demo" || len(names) != 12 || !slices.IsSorted(names) {
		t.Errorf("%s has %v", pack.Prefix(), names)
	}
	if _, ok := pack.Find("gone"); ok {
		t.Error("found an icon that is not there")
	}
	for name, want := range map[string]frame.Color{"corner": red, "shifted": {B: 255, A: 255}} {
		icon, _ := pack.Find(name)
		if again, _ := pack.Find(name); again != icon || colorsIn(icon.Frame(red).Items)[0] != want {
			t.Errorf("%s is painted %v", name, colorsIn(icon.Frame(red).Items))
		}
	}
}

func TestBrokenIconsSayWhy(t *testing.T) {
	pack := parse(t, samplePack)
	for name, want := range map[string]string{"torn": "demo.json", "flat": "no size", "orphan": `"gone"`, "loop": "circle", "grainy": "filter"} {
		icon, _ := pack.Find(name)
		d, ok := errors.AsType[*diag.Diagnostic](icon.Err())
		if !ok || !strings.Contains(d.Message, name) || !strings.Contains(d.Message, want) {
			t.Fatalf("%s: got %v, want %q", name, icon.Err(), want)
		}
		if drawn := len(icon.Frame(red).Items) > 0; drawn != (d.Severity == diag.Warning) || drawn != (name == "grainy") {
			t.Errorf("%s: drawn is %v after a %s", name, drawn, d.Severity)
		}
	}
}

func TestLongestChainOfAliases(t *testing.T) {
	var aliases []string
	for i := range limit.Chain + 1 {
		aliases = append(aliases, fmt.Sprintf(`"%d": {"parent": "%d"}`, i+1, i))
	}
	pack := parse(t, `{"prefix": "a", "icons": {"0": {"body": "<g/>"}}, "aliases": {`+strings.Join(aliases, ",")+`}}`)
	longest, _ := pack.Find(fmt.Sprint(limit.Chain))
	tooLong, _ := pack.Find(fmt.Sprint(limit.Chain + 1))
	if longest.Err() != nil || tooLong.Err() == nil {
		t.Errorf("got %v and %v", longest.Err(), tooLong.Err())
	}
}

func TestBadPacks(t *testing.T) {
	largest := samplePack + strings.Repeat(" ", limit.TextFileBytes-len(samplePack))
	parse(t, largest)
	for _, c := range []struct{ source, want string }{
		{"", "demo.json:1:1: the icon pack is not valid JSON"},
		{"{\n \"é\": x}", "demo.json:2:7: the icon pack is not valid JSON"},
		{"{\"prefix\": \"a\",\n\"icons\": {\"b\": {\"width\": \"9\"}}}", "demo.json:2:28: width cannot be this string"},
		{"[1]", "an icon pack cannot be this array"},
		{`{"cards": []}`, "demo.json: this is not an Iconify icon pack"},
		{largest + " ", "larger than 32 MB"},
	} {
		if _, err := ParsePack("demo.json", []byte(c.source)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzParsePack(f *testing.F) {
	f.Add([]byte(samplePack))
	f.Fuzz(func(t *testing.T, data []byte) {
		pack, err := ParsePack("demo.json", data)
		if err != nil {
			return
		}
		for _, name := range pack.Names() {
			if icon, ok := pack.Find(name); !ok || icon.Frame(red) == nil {
				t.Errorf("%q is listed but has no frame", name)
			}
		}
	})
}
