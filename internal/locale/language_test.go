package locale

import (
	"strings"
	"testing"

	"golang.org/x/text/language"
)

func TestDecimalMark(t *testing.T) {
	for want, codes := range map[string]string{",": "fr fr-CA es de pt-BR ru tr id ar-MA", ".": "en ja zh he ar fa hi es-MX de-CH und"} {
		for code := range strings.FieldsSeq(codes) {
			if got := DecimalMark(language.Make(code)); got != want {
				t.Errorf("%s has %q, want %q", code, got, want)
			}
		}
	}
}
