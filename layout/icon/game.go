package icon

import (
	"sync"

	"kitpress/internal/frame"
	"kitpress/layout/svg"
	"kitpress/templates"
)

const gameFile = "icons/game.svg"

// gameIcons panics if the embedded file is broken, which no input can cause.
var gameIcons = sync.OnceValue(func() map[string]*Icon {
	data, err := templates.FS.ReadFile(gameFile)
	if err != nil {
		panic(err)
	}
	document, err := svg.Parse(gameFile, data, svg.Resources{})
	if err != nil {
		panic(err)
	}
	icons := map[string]*Icon{}
	for _, name := range document.Parts() {
		icons[name] = newIcon("game", func(c frame.Color) (*frame.Frame, error) { return part(document, name, c) })
	}
	return icons
})

// part draws some of a document. It returns the first warning as its error,
// along with the frame.
func part(document *svg.Document, id string, color frame.Color) (*frame.Frame, error) {
	f, warnings, err := document.Part(id, svg.Tint{Color: color})
	if err == nil && len(warnings) > 0 {
		return f, warnings[0]
	}
	return f, err
}
