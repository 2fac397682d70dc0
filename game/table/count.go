package table

import (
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
	bare := strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return c
	}, norm.NFD.String(value.Identifier(text)))
	return bare != "" && strings.Contains(" "+words+" ", " "+bare+" ")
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
		return !isCountName(f.Name) && (!isOneOf(f.Name, "nombre") || !mostlyNumbers(rows, f.Name))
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
	i := slices.IndexFunc(columns, func(f value.Field) bool { return isOneOf(f.Name, "amount") })
	if i >= 0 && mostlyNumbers(rows, columns[i].Name) {
		name, at := columns[i].Name, columns[i].At
		r.Warningf(at, diag.CountColumn, "%q may be money, so it was not taken for the number of copies", name).
			WithHint("if it is the number of copies, use %s; if not, %s",
				r.option("count", name), r.option("count", "none"))
	}
	return ""
}

func (r *reader) namedCountColumn(columns value.Fields) string {
	wanted := identifier(normalize(r.Count))
	for _, column := range columns {
		if identifier(column.Name) == wanted {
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
