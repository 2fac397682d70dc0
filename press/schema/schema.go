// Package schema describes the game format as a JSON Schema, so that editors can
// complete and explain its keys. Each key is declared by the decoder that reads it.
package schema

import (
	"maps"
	"slices"

	"kitpress/game"
	"kitpress/game/form"
	"kitpress/game/kit"
	"kitpress/game/rules"
	"kitpress/internal/output"
	"kitpress/layout/element"
)

// FileName is what a game's copy of the schema is called.
const FileName = "kitpress.schema.json"

// JSON returns the schema.
func JSON() ([]byte, error) {
	all := definitions()
	root := all["game"]
	delete(all, "game")
	root.Schema, root.Title, root.Definitions = "http://json-schema.org/draft-07/schema#", "kitpress game", all
	return output.JSON(root)
}

func definitions() form.Set {
	all := form.Set{}
	for _, set := range []form.Set{game.Forms(), kit.Forms(), rules.Forms(), element.Forms(), elements()} {
		maps.Copy(all, set)
	}
	return all
}

// elements defines an element as one of the kinds, or a patch with the keys of any.
func elements() form.Set {
	patch := form.Object("A change to the inherited element that has this id.", form.Set{"remove": form.Remove})
	patch.Required = []string{"id"}
	kinds, all := element.Kinds(), form.Set{"patch": patch}
	var choices []*form.Form
	for _, name := range slices.Sorted(maps.Keys(kinds)) {
		kind := kinds[name]
		kind.Help, kind.Required = kind.Properties[name].Help, []string{name}
		all[name+"-element"] = kind
		choices = append(choices, form.Ref(name+"-element"))
		for key, f := range kind.Properties {
			if patch.Properties[key] == nil {
				patch.Properties[key] = f
			}
		}
	}
	all["element"] = form.Either(append(choices, form.Ref("patch"))...).WithHelp("Something to draw.")
	return all
}
