package svg

import (
	"fmt"
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/frame"
)

// sketch wraps elements in a root, on its first line.
func sketch(elements string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` + elements + `</svg>`
}

func parse(tb testing.TB, source string, r Resources) *Document {
	tb.Helper()
	doc, err := Parse("art.svg", []byte(source), r)
	if err != nil {
		tb.Fatal(err)
	}
	return doc
}

// build returns a part that has nothing wrong with it.
func build(tb testing.TB, doc *Document, id string, tint Tint) *frame.Frame {
	tb.Helper()
	f, warnings, err := doc.Part(id, tint)
	if err != nil || len(warnings) > 0 {
		tb.Fatalf("part %q: %v, %v", id, err, warnings)
	}
	return f
}

// outcome returns the error or the warnings of a whole picture, a line each.
func outcome(source string, r Resources) string {
	doc, err := Parse("art.svg", []byte(source), r)
	var warnings []*diag.Diagnostic
	if err == nil {
		_, warnings, err = doc.Part("", Tint{})
	}
	if err != nil {
		return "error " + err.Error()
	}
	var lines []string
	for _, w := range warnings {
		lines = append(lines, strings.TrimSpace(w.Error()+" "+w.Hint))
	}
	return strings.Join(lines, "\n")
}

// folder serves files that may refer to each other.
func folder(tb testing.TB, files map[string]string) Resources {
	tb.Helper()
	docs := map[string]*Document{}
	r := Resources{Open: func(href string) (*Document, error) {
		if docs[href] == nil {
			return nil, fmt.Errorf("no file %q", href)
		}
		return docs[href], nil
	}}
	for name, source := range files {
		var err error
		if docs[name], err = Parse(name, []byte(source), r); err != nil {
			tb.Fatal(err)
		}
	}
	return r
}

// structure spells out items: colours for shapes, and brackets for costly groups.
func structure(items []frame.Item) string {
	var words []string
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Frame:
			words = append(words, structure(item.Items))
		case *frame.Group:
			inner := structure(item.Items)
			if item.Clip != nil {
				inner = "clip(" + inner + ")"
			}
			if item.Transparency != 0 {
				inner = "fade(" + inner + ")"
			}
			words = append(words, inner)
		case *frame.Shape:
			word := item.Fill.Color.String()
			if item.Fill.Gradient != nil {
				word = item.Fill.Gradient.Stops[0].Color.String() + ".."
			} else if item.Fill.IsNone() {
				word = ""
			}
			if item.Stroke != nil {
				word += "/" + item.Stroke.Paint.Color.String()
			}
			words = append(words, word)
		case *frame.Picture:
			words = append(words, "picture")
		}
	}
	return strings.Join(words, " ")
}

func spellBox(r frame.Rect) string {
	return fmt.Sprintf("%.4g,%.4g %.4g×%.4g", tidy(r.X), tidy(r.Y), tidy(r.W), tidy(r.H))
}
