package load

import (
	"strings"

	"kitpress/internal/diag"
	"kitpress/internal/value"
)

// set returns settings with an override such as salary.blue=600 applied.
func set(settings value.Value, override string, list *diag.List) value.Value {
	name, text, ok := strings.Cut(override, "=")
	if !ok {
		list.Errorf(diag.Span{}, diag.Usage, "--set %s has no value", override).WithHint("write --set NAME=VALUE")
		return settings
	}
	name = strings.TrimSpace(name)
	file := diag.NewFile("--set "+name, text)
	replace := func(old value.Value) value.Value {
		if old.Kind == value.Text {
			return value.Value{Text: text, At: file.At(0, 0)}
		}
		v, ok := ParseYAMLAt(file, text, 0, list)
		if !ok {
			return old
		}
		if err := v.Expect(old.Kind, name); err != nil {
			list.Add(diag.From(err, v.At, "type").WithHint("write --set %s", example(name, old)))
			return old
		}
		return v
	}
	changed, found := setPath(settings, strings.Split(name, "."), replace)
	if !found {
		var names []string
		for _, setting := range Flatten(settings) {
			names = append(names, setting.Name)
		}
		list.Errorf(diag.Span{}, diag.Usage, "--set: the game has no setting named %q", name).
			WithHint("`kitpress list GAME` shows its settings").Suggest(name, names)
	}
	return changed
}

// example shows how to override a setting that is a list or a map.
func example(name string, setting value.Value) string {
	switch {
	case len(setting.Map) > 0:
		return name + "." + setting.Map[0].Name + "=VALUE"
	case setting.Kind == value.Map:
		return "'" + name + "={a: 1}'"
	}
	return "'" + name + "=[1, 2, 3]'"
}

func setPath(v value.Value, path []string, replace func(old value.Value) value.Value) (value.Value, bool) {
	if len(path) == 0 {
		return replace(v), true
	}
	i := v.Map.Index(path[0])
	if i < 0 {
		return v, false
	}
	field := v.Map[i]
	changed, found := setPath(field.Value, path[1:], replace)
	field.Value = changed
	v.Map = v.Map.WithField(field)
	return v, found
}

// Flatten lists the values of nested maps under the dotted names that --set takes.
func Flatten(settings value.Value) value.Fields {
	var flat value.Fields
	for _, field := range settings.Map {
		if field.Value.Kind != value.Map {
			flat = append(flat, field)
			continue
		}
		for _, inner := range Flatten(field.Value) {
			inner.Name = field.Name + "." + inner.Name
			flat = append(flat, inner)
		}
	}
	return flat
}

// AsTyped returns a value as --set takes it.
func AsTyped(v value.Value) string {
	var parts []string
	for _, item := range v.List {
		parts = append(parts, AsTyped(item))
	}
	for _, field := range v.Map {
		parts = append(parts, field.Name+": "+AsTyped(field.Value))
	}
	return [...]string{value.Text: v.Text, value.List: "[" + strings.Join(parts, ", ") + "]", value.Map: "{" + strings.Join(parts, ", ") + "}"}[v.Kind]
}
