package load

import (
	"strings"

	"kitpress/game"
	"kitpress/game/value"
	"kitpress/internal/diag"
)

// set applies an override such as salary.blue=600.
func set(g *game.Game, override string, list *diag.List) {
	name, text, ok := strings.Cut(override, "=")
	if !ok {
		list.Errorf(diag.Span{}, diag.Usage, "--set %s has no value", override).WithHint("write --set NAME=VALUE")
		return
	}
	name = strings.TrimSpace(name)
	old, ok := g.Setting(name)
	if !ok {
		list.Errorf(diag.Span{}, diag.Usage, "--set: the game has no setting named %q", name).
			WithHint("`kitpress list GAME` shows its settings").Suggest(name, Flatten(g.Settings).Names())
		return
	}
	file := diag.NewFile("--set "+name, text)
	v := value.Value{Text: text, At: file.At(0, 0)}
	if old.Kind != value.Text {
		v, ok = ParseYAMLAt(file, text, 0, list)
		if !ok {
			return
		}
	}
	if err := v.Expect(old.Kind, name); err != nil {
		list.Add(diag.From(err, v.At, diag.WrongType).WithHint("write --set %s", example(name, old)))
		return
	}
	g.Settings = g.WithSetting(name, v).Settings
	g.Overrides = append(g.Overrides, game.Override{Name: name, Old: old, New: v})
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
	switch v.Kind {
	case value.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case value.Map:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return v.Text
}
