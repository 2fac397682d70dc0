package load

import (
	"kitpress/game/table"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

const (
	// MaxKeys is how many keys one map of a game may have. Maps are searched from
	// the start, so the time grows with the square of this.
	MaxKeys = table.MaxColumns
	// MaxIncludes is how many files one game may include.
	MaxIncludes = 1000
	// MaxBytes is how much YAML and how many tables a game may read, a file
	// counting each time that it is named.
	MaxBytes = 256 << 20
)

func checkKeys(v value.Value) error {
	if len(v.Map) > MaxKeys {
		return diag.Errorf(v.Map[MaxKeys].At, diag.Limit, "a map has at most %d keys", MaxKeys).WithHint("make a table of them")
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
