package press

import (
	"kitpress/game/kit"
	"kitpress/game/playtest/chart"
	"kitpress/internal/diag"
	"kitpress/layout"
	"kitpress/layout/book"
	"kitpress/render/pdf"
)

// Report sets a playtest's findings and charts on pages, in the game's theme.
// They are in English, whatever the game's language.
func (j *Job) Report(d chart.Document, list *diag.List) pdf.Document {
	const lang = "en"
	o := j.Options.Sheet
	edition := j.library.Edition(layout.Options{Appearance: kit.Appearance{Lang: lang}, Page: o.Room()})
	return pdf.Document{
		Title: j.Kit.Title().Text + ": playtest report", Lang: lang,
		Pages: book.Report(edition.NewWorker(), d, o.Paper.Size, o.Margin, list),
	}
}
