package table

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kitpress/game/value"
	"kitpress/internal/diag"
)

// countNames are identifiers, without accents.
const countNames = "count qty quantity copies card_count number_of_copies" +
	" quantite qte exemplaires nombre_d_exemplaires" + // French
	" anzahl menge stuck stuckzahl kopien exemplare" + // German
	" cantidad copias ejemplares quantidade qtd qtde" + // Spanish, Portuguese
	" quantita qta copie" + // Italian
	" aantal exemplaren antal antall maara lukumaara kpl" + // Dutch, Nordic
	" ilosc liczba_kopii pocet darabszam mennyiseg" + // Polish, Czech, Hungarian
	" cantitate adet" + // Romanian, Turkish
	" количество кол_во кількість ποσοτητα" // Russian, Ukrainian, Greek

func isCountName(header string) bool { return isOneOf(header, countNames) }

// isOneOf reports whether text, whatever its case and accents, is among words.
func isOneOf(text, words string) bool {
	name := bare(text)
	return name != "" && strings.Contains(" "+words+" ", " "+name+" ")
}

// bare returns a text's identifier without its accents.
func bare(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return c
	}, norm.NFD.String(value.Identifier(text)))
}

// columnsOf returns the first field of each name.
func columnsOf(rows []value.Value) value.Fields {
	var columns value.Fields
	seen := map[string]bool{}
	for _, row := range rows {
		for i, field := range row.Map {
			if (i >= len(columns) || columns[i].Name != field.Name) && !seen[field.Name] {
				seen[field.Name] = true
				columns = append(columns, field)
			}
		}
	}
	return columns
}

func (r *reader) countColumn(rows []value.Value) string {
	columns := columnsOf(rows)
	if r.Count != "" {
		return r.namedCountColumn(columns)
	}
	candidates := slices.DeleteFunc(slices.Clone(columns), func(f value.Field) bool {
		// "Nombre" is a number in French and a name in Spanish.
		return !isCountName(f.Header()) && (!isOneOf(f.Name, "nombre") || !mostlyNumbers(rows, f.Name))
	})
	isHidden := func(f value.Field) bool { return f.Value.IsHidden }
	if shown := slices.DeleteFunc(slices.Clone(candidates), isHidden); len(shown) > 0 {
		candidates = shown
	}
	if len(candidates) > 1 {
		first, second := candidates[0], candidates[1]
		r.Errorf(second.At, diag.CountColumn, "both %q and %q could give the number of copies",
			first.Name, second.Name).
			WithNote(first.At, "the first is").
			WithHint("choose with %s or %s", r.option("count", first.Name), r.option("count", second.Name))
	}
	if len(candidates) > 0 {
		return candidates[0].Name
	}
	if name := r.guessCountColumn(rows, columns); name != "" {
		return name
	}
	i := slices.IndexFunc(columns, func(f value.Field) bool { return isOneOf(f.Name, "amount") })
	if i >= 0 && mostlyNumbers(rows, columns[i].Name) && !r.Has(diag.CountColumn) {
		r.askOfCount(columns[i], "money")
	}
	return ""
}

func (r *reader) askOfCount(column value.Field, other string) {
	r.Warningf(column.At, diag.CountColumn, "%q may be %s, so it was not taken for the number of copies",
		column.Name, other).
		WithHint("if it is the number of copies, use %s; if not, %s",
			r.option("count", column.Name), r.option("count", "none"))
}

const (
	howMany = `(num|number|no|nr|nb|nbr|n|count|qty|quantity|amount|total|anzahl|nombre|numero|cantidad|quantidade)`
	copies  = `(cards|copies|karten|kopien|cartes|exemplaires|cartas|copias|carte|copie)`
	inDeck  = `(in|per|im|pro|par|dans|en|por|no|nel)_((the|each|a|le|el)_)?` +
		`(deck|box|pack|game|stapel|spiel|paquet|jeu|mazo|baralho|mazzo)`
)

var (
	// countPhrase matches the longer ways to say "copies", as bare names.
	countPhrase = regexp.MustCompile(`^(` + howMany + `_?((of|de|di|d|der)_?)?` + copies + `(_` + inDeck + `)?` +
		`|((` + howMany + `|` + copies + `)_)?` + inDeck +
		`|(deck|print|cards?|copy)_?(count|qty|quantity|copies|amount)|(copies|qty|quantity|number)_to_print` +
		`|duplicat(es|ions?)|dupes|multiplicity|kartenanzahl|枚数|数量|數量|张数|張數)$`)
	// countHint matches what only may mean that.
	countHint = regexp.MustCompile(`^(freq|frequency|occurrences|repeats?|times|how_many|duplicate|copy|cards)$` +
		`|(^|_)(copies|qty)(_|$)`)
)

// guessCountColumn looks for a less usual name over small whole numbers, and asks if it is in doubt.
func (r *reader) guessCountColumn(rows []value.Value, columns value.Fields) string {
	const most = 3 // Each is a pass over the rows, and two are a doubt already.
	var sure, possible value.Fields
	for _, column := range columns {
		name := bare(strings.ReplaceAll(column.Name, "#", " num "))
		switch {
		case r.HasCount || len(sure)+len(possible) == most:
		case countPhrase.MatchString(name):
			sure = append(sure, column)
		case countHint.MatchString(name) && !r.mentions(column.Name):
			possible = append(possible, column)
		}
	}
	sure = slices.DeleteFunc(sure, func(f value.Field) bool { return !mostlyNumbers(rows, f.Name) })
	possible = slices.DeleteFunc(possible, func(f value.Field) bool { return !looksLikeCopies(rows, f.Name) })
	if len(sure) == 1 && looksLikeCopies(rows, sure[0].Name) && !r.mentions(sure[0].Name) {
		return sure[0].Name
	}
	if doubts := slices.Concat(sure, possible); len(doubts) > 0 {
		r.askOfCount(doubts[0], "something else")
	}
	return ""
}

// looksLikeCopies reports whether a column holds small whole numbers that do not just number the rows.
func looksLikeCopies(rows []value.Value, name string) bool {
	const most, shortestSeries = 100, 5
	isSeries := len(rows) >= shortestSeries
	for i, row := range rows {
		n, err := row.Map.Get(name).Int()
		if err != nil || n < 0 || n > most {
			return false
		}
		isSeries = isSeries && n == i+1
	}
	return !isSeries && mostlyNumbers(rows, name)
}

func (r *reader) namedCountColumn(columns value.Fields) string {
	wanted := value.HeaderKey(normalize(r.Count))
	for _, column := range columns {
		if value.HeaderKey(column.Name) == wanted {
			return column.Name
		}
	}
	if wanted != "none" {
		r.Errorf(r.optionsAt(), diag.CountColumn, "the table has no column %q to count by", r.Count).
			Suggest(r.Count, columns.Names())
	}
	return ""
}

func mostlyNumbers(rows []value.Value, name string) bool {
	lead := 0
	for _, row := range rows {
		if v := row.Map.Get(name); !v.IsEmpty() {
			if _, ok := v.AsNumber(); ok {
				lead++
			} else {
				lead--
			}
		}
	}
	return lead > 0
}
