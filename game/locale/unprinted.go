package locale

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"

	"kitpress/game"
	"kitpress/game/expression"
	"kitpress/game/kit"
	"kitpress/game/value"
)

// AddUnprinted adds what a kit did not print, but would with another seed or other
// settings: the other rows of each field that it printed, and each text of its
// templates.
func (x *Extractor) AddUnprinted(k *kit.Kit) {
	for _, table := range k.Tables() {
		rows := make([]value.Value, len(table.Pieces))
		for i, piece := range table.Pieces {
			rows[i] = value.OfMap(piece.Fields)
		}
		x.Usage = unprintedRow(table.ID)
		x.addColumns(value.OfList(rows...))
	}
	x.Usage = Usage{Part: "A setting, printed with another seed or other settings"}
	x.addColumns(k.Settings)
	x.addDefaults(k.Game)
	for _, template := range k.Game.Templates {
		x.Usage = Usage{Part: "In the template " + template.Name + ", printed only in some kits"}
		x.addElements(template.Name, template.Value)
	}
}

func unprintedRow(table string) Usage {
	return Usage{Part: "A row of " + table + ", printed with another seed or other settings"}
}

// addColumns adds each text of v whose neighbour in a list has been printed.
// Lists of maps are followed key by key, which keeps ids and colours out.
func (x *Extractor) addColumns(v value.Value) {
	isPrinted := map[string]bool{}
	eachText(v, "", func(path string, leaf value.Value) {
		if !isPrinted[path] {
			var first firstMessage
			_, _ = leaf.Say(&first) // Resolving the kit has reported any fault.
			isPrinted[path] = first.message != nil && x.texts[keyOf(*first.message)] != nil
		}
	})
	eachText(v, "", func(path string, leaf value.Value) {
		if isPrinted[path] {
			_, _ = leaf.Say(x)
		}
	})
}

func eachText(v value.Value, path string, visit func(path string, leaf value.Value)) {
	for _, item := range v.List {
		eachText(item, path+"[]", visit)
	}
	for _, field := range v.Map {
		eachText(field.Value, path+"."+field.Name, visit)
	}
	if v.Text != "" {
		visit(path, v)
	}
}

// A firstMessage is a translator that notes a value's own message, the first that it is asked for.
type firstMessage struct{ message *value.Message }

func (*firstMessage) Language() language.Tag { return language.Und }

func (f *firstMessage) Translate(m value.Message) (value.Value, bool) {
	f.message = cmp.Or(f.message, &m)
	return value.Value{}, false
}

// addDefaults adds the other choices of a computed field that was printed.
func (x *Extractor) addDefaults(g *game.Game) {
	isPrinted := map[string]bool{}
	for k := range x.texts {
		isPrinted[k.context] = true
	}
	add := func(table *game.Table) {
		x.Usage = unprintedRow(table.ID)
		for _, field := range table.Fields {
			if context := table.ID + "." + value.Identifier(field.Name); isPrinted[context] {
				x.addChoices(value.Message{Context: context, At: field.Value.At}, field.Value.Text)
			}
		}
	}
	for _, table := range g.Tables {
		add(table)
	}
	for _, component := range g.Components {
		add(component.Table)
	}
}

// addElements adds the text elements of a template as it was written.
func (x *Extractor) addElements(template string, v value.Value) {
	for _, item := range v.List {
		x.addElements(template, item)
	}
	for _, field := range v.Map {
		switch field.Name {
		case "with", "fields":
		case "text":
			x.addText(template, field.Value)
		default:
			x.addElements(template, field.Value)
		}
	}
}

func (x *Extractor) addText(context string, v value.Value) {
	m := value.Message{Context: context, Source: v.Text, At: v.At}
	if zero, ok := v.Map.Lookup("zero"); ok {
		x.addText(context, zero)
	}
	if other, isPlural := v.Map.Lookup("other"); isPlural {
		one, ok := v.Map.Lookup("one")
		if !ok {
			one = other
		}
		m.Source, m.Plural, m.At = one.Text, other.Text, one.At
	}
	// A template that extends this one may have printed it, in its own context.
	if !x.written[occurrence{m.At, sourceTextOf(m.Source, m.Plural)}] {
		x.Translate(m)
	}
}

// addChoices adds the quoted words that the expressions of a text may print.
func (x *Extractor) addChoices(m value.Message, text string) {
	placeholders, _ := expression.Placeholders(text)
	for _, placeholder := range placeholders {
		for _, words := range expression.QuotedChoices(placeholder) {
			choice := value.Message{Context: m.Context, Source: words, Note: m.Note, At: m.At}
			if x.texts[keyOf(choice)] == nil && !strings.Contains(text, "<"+placeholder) {
				x.Translate(choice)
			}
		}
	}
}
