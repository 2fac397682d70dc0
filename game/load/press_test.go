package load_test

import (
	"testing"

	"kitpress/game/load"
	"kitpress/internal/diag"
	"kitpress/templates"
)

func TestTheIndexFindsEveryBuiltInTemplate(t *testing.T) {
	all, index := load.BuiltInTemplates(templates.FS, new(diag.List)), load.BuiltInIndex(templates.FS, func(*diag.List) {})
	if len(all) == 0 || len(index) != len(all) {
		t.Errorf("the index has %d names for %d templates", len(index), len(all))
	}
	for _, name := range all.Names() {
		if parse := index[name]; parse == nil || !parse().Has(name) {
			t.Errorf("%s is not found", name)
		}
	}
}
