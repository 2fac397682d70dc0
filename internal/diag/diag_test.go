package diag

import (
	"errors"
	"fmt"
	"testing"
)

var file = NewFile("game.yaml", "title: 将棋 \x1b\ncolour: red\n")

func TestPrintedForm(t *testing.T) {
	var list List
	list.Errorf(file.At(2, 1), UnknownKey, "unknown key").Suggest("colour", []string{"title", "colors"})
	list.Warningf(file.At(1, 10), Quote, "a bell\a").WithNote(file.At(2, 0), "see")
	const want = `game.yaml:1:10: warning: a bell� [quote]
  | title: 将棋 �
  |            ^
  note: see at game.yaml:2
game.yaml:2:1: error: unknown key [unknown-key]
  | colour: red
  | ^
  hint: did you mean "colors"?
`
	if got := list.String(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestRepeatsAreFolded(t *testing.T) {
	var list List
	for line := 1; line <= 3; line++ {
		list.Errorf(file.At(1, 1), BadValue, "the same")
		list.Errorf(file.At(1, 2), BadValue, "card %d", line).Once()
		list.Errorf(file.At(line, 3), BadValue, "no font").Cause = "font"
	}
	all := list.All()
	if len(all) != 3 || all[2].Notes[0].String() != "this happens in 3 places, the last at game.yaml:3:3" {
		t.Errorf("got\n%s", &list)
	}
}

func TestLimitsAndErrorsAreShownBeforeWarnings(t *testing.T) {
	var list List
	list.Warningf(file.At(1, 1), Quote, "first")
	for i := range MaxShown {
		list.Errorf(file.At(1, 2), BadValue, "error %d", i)
	}
	list.Errorf(file.At(2, 1), Limit, "last")
	shown, hidden := list.Shown()
	if hidden != 2 || shown[0].Message != "error 0" || shown[MaxShown-1].Message != "last" {
		t.Errorf("%d are hidden, and the first is %v", hidden, shown[0])
	}
}

func TestCheckPlacesAnErrorOnce(t *testing.T) {
	var list List
	for _, err := range []error{ErrReported, errors.New("plain"), Errorf(file.At(2, 1), Quote, "placed")} {
		if list.Check(err, file.At(1, 1), BadValue) {
			t.Errorf("%v passed", err)
		}
	}
	if got := fmt.Sprint(list.All()); got != "[game.yaml:1:1: plain game.yaml:2:1: placed]" {
		t.Errorf("got %s", got)
	}
}

func TestTooManyErrors(t *testing.T) {
	var list List
	for range MaxErrors {
		list.Errorf(Span{}, BadValue, "wrong")
		list.Warningf(Span{}, BadValue, "odd")
	}
	if list.HasTooManyErrors() {
		t.Error("stopped at the limit")
	}
	list.Errorf(Span{}, BadValue, "wrong")
	if !list.HasTooManyErrors() || !list.Has(Limit) {
		t.Error("went on past the limit")
	}
}

func TestClosest(t *testing.T) {
	for word, want := range map[string]string{"tilte": "title", "Two_Sided": "two-sided", "title": "", "size": ""} {
		if got := Closest(word, []string{"title", "two-sided"}); got != want {
			t.Errorf("%s: got %q, want %q", word, got, want)
		}
	}
}
