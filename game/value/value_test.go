package value

import (
	"strings"
	"testing"

	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

func TestTallyLimits(t *testing.T) {
	var tally TableTotals
	if err := tally.Add("a", diag.Span{}, limit.AllRows, limit.Cells); err != nil {
		t.Errorf("refused at the limit: %v", err)
	}
	if tally.Add("b", diag.Span{}, 1, 0) == nil || tally.Add("b", diag.Span{}, 0, 1) == nil {
		t.Error("accepted one more row or cell")
	}
}

func TestNoWordIsBothYesAndNo(t *testing.T) {
	for _, words := range append(truthWords, anyTruthWords) {
		for side, want := range []truth{yes, no} {
			for word := range strings.FieldsSeq(words[side]) {
				if meanings()[word].truth != want {
					t.Errorf("%q has two meanings", word)
				}
			}
		}
	}
}
