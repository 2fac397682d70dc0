package rules

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kitpress/game/form"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// A bound says which values make sense for some settings.
type bound struct {
	names       []value.Value
	least, most value.Value
	choices     []value.Value
}

func decodeSetting(r *value.Reader, own value.Key) test {
	b := bound{
		names: own.As(form.Some).Get().Items(),
		choices: r.Key("choices", "The values that the setting may take.").
			As(form.List(form.Scalar)).Of(value.List).List,
		least: r.Key("min", "The setting's least value.").Of(value.Text),
		most:  r.Key("max", "The setting's greatest value.").Of(value.Text),
	}
	if isRange := !b.least.IsEmpty() || !b.most.IsEmpty(); isRange == (len(b.choices) > 0) {
		r.List.Errorf(r.At, diag.BadRule, `a rule for a setting needs "min" or "max", or else "choices"`)
	}
	return func(c *checker) error {
		for _, name := range b.names {
			setting, err := c.kit.Setting(name.Text)
			if !c.list.Check(err, name.At, diag.BadRule) {
				continue
			}
			// Each item of a list is held to the bound.
			items := setting.List
			if setting.Kind != value.List {
				items = []value.Value{setting}
			}
			for _, item := range items {
				if err := b.check(c, name.Text, item); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func (b bound) check(c *checker, name string, v value.Value) error {
	if len(b.choices) > 0 {
		var choices []string
		for _, choice := range b.choices {
			choices = append(choices, choice.Text)
		}
		if !slices.Contains(choices, v.Text) {
			c.fail(v.At, nil, "%s cannot be %s", name, v.Describe()).Suggest(v.Text, choices)
		}
		return nil
	}
	least, errLeast := c.env(nil).Eval(b.least)
	most, errMost := c.env(nil).Eval(b.most)
	low, errLow := least.Number()
	high, errHigh := most.Number()
	if err := cmp.Or(errLeast, errMost, errLow, errHigh); err != nil {
		return err
	}
	n, isNumber := v.AsNumber()
	kind := "a number"
	// A bound such as 0.5 or 2.0 allows fractions.
	if !strings.Contains(least.Text+most.Text, ".") {
		kind, isNumber = "a whole number", isNumber && n == math.Trunc(n)
	}
	if isNumber && !v.IsEmpty() && (least.IsEmpty() || n >= low) && (most.IsEmpty() || n <= high) {
		return nil
	}
	c.fail(v.At, nil, "%s must be %s%s, not %s", name, kind, describeRange(least.Text, most.Text), v.Describe())
	return nil
}

func describeRange(least, most string) string {
	switch {
	case most == "":
		return ", " + least + " or more"
	case least == "":
		return ", " + most + " or less"
	}
	return " from " + least + " to " + most
}
