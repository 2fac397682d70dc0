package load

import (
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

func checkKeys(v value.Value) error {
	if len(v.Map) > limit.Columns {
		return diag.Errorf(v.Map[limit.Columns].At, diag.Limit, "a map has at most %d keys", limit.Columns).WithHint("make a table of them")
	}
	for _, item := range v.List {
		if err := checkKeys(item); err != nil {
			return err
		}
	}
	for _, field := range v.Map {
		if err := checkKeys(field.Value); err != nil {
			return err
		}
	}
	return nil
}
