package load

import (
	"slices"
	"strconv"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
	"kitpress/internal/limit"
)

// prepare checks a game file's version, expands its shorthands and brings in
// what it includes. Chain holds the files that are being included.
func (l *loader) prepare(document value.Value, chain []game.File) (value.Value, bool) {
	if document.IsEmpty() {
		document.Kind = value.Map
	}
	if !l.list.Check(document.Expect(value.Map, "a game file"), document.At, diag.WrongType) ||
		!l.checkVersion(document.Map.Get("kitpress")) {
		return document, false
	}
	parts, ok := []value.Value{value.OfMap(nil).Placed(document.At)}, true
	var own value.Fields
	for _, field := range document.Map {
		if field.Name != "include" {
			own = append(own, expandShorthand(field))
			continue
		}
		// What is included stands where include does, among the file's own keys.
		parts, own = append(parts, value.OfMap(own)), nil
		for _, name := range field.Value.Items() {
			part, isRead := l.include(name, chain)
			if l.list.Has(diag.Limit) {
				return l.join(parts, ""), false
			}
			parts, ok = append(parts, part), ok && isRead
		}
	}
	whole := l.join(append(parts, value.OfMap(own)), "")
	return whole, l.list.Check(checkKeys(whole), whole.At, diag.Limit) && ok
}

func (l *loader) checkVersion(v value.Value) bool {
	version, err := strconv.Atoi(v.Text)
	switch {
	case !v.Exists():
	case err != nil || version < 1:
		l.list.Errorf(v.At, diag.Version, "%s is not a format version", v.Describe()).
			WithHint("write kitpress: %d", game.Version)
	case version > game.Version:
		l.list.Errorf(v.At, diag.Version, "this game is in format %d, and this kitpress reads up to format %d",
			version, game.Version).WithHint("install a newer kitpress")
		return false
	}
	return true
}

// expandShorthand turns a table or component that is given as a list into
// {items: list}, and one given as a file name into {data: name}, so that all merge alike.
func expandShorthand(field value.Field) value.Field {
	if field.Name != "tables" && field.Name != "components" {
		return field
	}
	field.Value.Map = slices.Clone(field.Value.Map)
	for i, table := range field.Value.Map {
		key := "data"
		if table.Value.Kind == value.List {
			key = "items"
		}
		field.Value.Map[i].Value = game.Longhand(table.Value, key)
	}
	return field
}

func (l *loader) include(name value.Value, chain []game.File) (value.Value, bool) {
	nothing := value.OfMap(nil)
	if !l.list.Check(name.Expect(value.Text, "a file to include"), name.At, diag.WrongType) {
		return nothing, false
	}
	file, err := l.files.FindFrom(chain[0].Folder, name.Text)
	switch {
	case err != nil:
	case slices.Contains(chain, file):
		err = diag.Errorf(name.At, diag.Cycle, "%s includes itself", file.Name())
	case l.included[file]:
		return nothing, true
	case len(l.included) == limit.Includes:
		err = diag.Errorf(name.At, diag.Limit, "a game includes at most %d files", limit.Includes)
	case len(chain) > limit.Chain:
		err = diag.Errorf(name.At, diag.Limit, "files include each other more than %d deep", limit.Chain)
	}
	if !l.list.Check(err, name.At, diag.MissingFile) {
		return nothing, false
	}
	l.included[file] = true
	document, ok := l.readYAML(file, name.At)
	if ok {
		document, ok = l.prepare(document, append(slices.Clip(chain), file))
	}
	if !ok {
		return nothing, false
	}
	document.Map = document.Map.Without("kitpress")
	return document, true
}

// join puts the parts of one game together. Unlike an extension, no part
// may change what another says.
func (l *loader) join(parts []value.Value, key string) value.Value {
	whole := parts[0]
	if len(parts) == 1 {
		return whole
	}
	isJoinable := whole.Kind == value.Map || whole.Kind == value.List && (key == "items" || key == "rules")
	whole.List, whole.Map = nil, nil
	byName := map[string][]value.Value{}
	for i, part := range parts {
		if i > 0 && (!isJoinable || part.Kind != whole.Kind) {
			l.list.Errorf(part.At, diag.DuplicateKey, "%q is given twice", key).WithNote(whole.At, "it is first given")
			continue
		}
		whole.List = append(whole.List, part.List...)
		for _, field := range part.Map {
			if byName[field.Name] == nil {
				whole.Map = append(whole.Map, field)
			}
			byName[field.Name] = append(byName[field.Name], field.Value)
		}
	}
	for i, field := range whole.Map {
		whole.Map[i].Value = l.join(byName[field.Name], field.Name)
	}
	return whole
}
