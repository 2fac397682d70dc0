package main

import (
	"context"
	"io"
	"slices"
	"strings"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/internal/output"
	"kitpress/press"
	"kitpress/render/pdf"
)

// An edition is a kit in one language, ready to be written.
type edition struct {
	*press.Proof
	printing *press.Printing
}

// layOut checks a game and lays out its pieces, once for each language.
func (f *printFlags) layOut(ctx context.Context, location game.Location, list *diag.List) ([]*press.Proof, error) {
	job, _ := press.Open(location, f.game.setup, list)
	if job == nil {
		return nil, nil
	}
	var proofs []*press.Proof
	for _, lang := range job.Editions(f.game.setup.Languages, list) {
		options := f.options
		options.Lang = lang
		proof, err := job.LayOut(ctx, options, list)
		if proof == nil || err != nil {
			return nil, err
		}
		proofs = append(proofs, proof)
	}
	return proofs, nil
}

// imposeAll returns the editions of those games that are sound.
func (f *printFlags) imposeAll(ctx context.Context, locations []game.Location, list *diag.List) ([]edition, error) {
	var all []edition
	for _, location := range locations {
		editions, err := f.impose(ctx, location, list)
		if err != nil {
			return nil, err
		}
		all = append(all, editions...)
	}
	return all, nil
}

// impose takes a game as far as its pages. It returns nothing if the game is faulty.
func (f *printFlags) impose(ctx context.Context, location game.Location, list *diag.List) ([]edition, error) {
	var own diag.List
	defer list.Merge(&own)
	proofs, err := f.layOut(ctx, location, &own)
	var editions []edition
	for _, proof := range proofs {
		editions = append(editions, edition{proof, proof.Impose(&own)})
	}
	if !f.game.isSound(&own) {
		return nil, err
	}
	return editions, err
}

// stem returns the name of a proof's files, such as NAME-LANG-a4. A partial
// printing has a name of its own, so that it never replaces the whole kit.
func stem(proof *press.Proof, medium string) string {
	words := []string{proof.FileName(), proof.Edition.Lang, medium}
	if only := strings.Join(slices.Sorted(slices.Values(proof.Options.Only)), ","); only != "" {
		words = append(words, "only", press.FileWord(only))
	}
	if proof.Options.Since != nil {
		words = append(words, "update")
	}
	if proof.Options.Draft {
		words = append(words, "draft")
	}
	return strings.Join(words, "-")
}

func stagePDF(ctx context.Context, batch *output.Batch, path string, document pdf.Document) error {
	return batch.Write(path, func(w io.Writer) error { return pdf.Write(ctx, w, document) })
}

// writePDF writes a document that has no other files to go with it.
func writePDF(ctx context.Context, path string, document pdf.Document) error {
	var batch output.Batch
	defer batch.Discard()
	if err := stagePDF(ctx, &batch, path, document); err != nil {
		return err
	}
	return batch.Commit()
}

func copiesIn(parts []*press.Part) int {
	copies := 0
	for _, part := range parts {
		copies += len(part.Order)
	}
	return copies
}
