package web

import (
	"context"
	"net/http"
	"path/filepath"
	"sync/atomic"
	"time"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/press"
	"kitpress/render/pdf"
)

// An edition is an order, laid out from one version of the game's files.
type edition struct {
	order
	version int
	files   *game.Files
	// proof is nil if the game could not be read.
	proof  *press.Proof
	list   diag.List
	pieces piecesView

	// Pages are set only when they are asked for, so that a piece need not wait for the rulebook.
	imposing gate
	printing atomic.Pointer[printing]
	// lastPages stand in until then, and if that fails.
	lastPages []pageView
}

// A printing is an edition set on paper.
type printing struct {
	view pagesView
	// document is nil if a build would refuse, and report says why.
	document *pdf.Document
	report   string
}

// edition returns what a request asks for, as the game's files now stand.
func (s *server) edition(r *http.Request) (*edition, error) {
	o, err := s.readOrder(r)
	if err != nil {
		return nil, err
	}
	if err := s.layout.enter(r.Context()); err != nil {
		return nil, err
	}
	defer s.layout.leave()
	s.watcher.catchUp()
	version, _ := s.watcher.current()
	if e := s.shelf.take(o, version); e != nil {
		return e, nil
	}
	e := &edition{order: o, version: version, imposing: newGate(1)}
	if err := s.layOut(r.Context(), e); err != nil {
		return nil, err
	}
	e.pieces = viewPieces(e)
	if last := s.shelf.nearest(o); last != nil {
		e.lastPages = last.pages()
		if e.list.HasErrors() {
			e.pieces.fillFrom(last.pieces)
		}
	}
	s.shelf.put(e)
	return e, nil
}

// layOut returns an error only if it is cancelled.
func (s *server) layOut(ctx context.Context, e *edition) (err error) {
	defer s.settle(e, &e.list, time.Now())
	var job *press.Job
	if job, e.files = press.Open(e.location, e.setup, &e.list); job == nil {
		return nil
	}
	options := e.options
	if options.Lang != "" {
		editions := job.Editions([]string{options.Lang}, &e.list)
		if len(editions) == 0 {
			return nil
		}
		options.Lang = editions[0]
	}
	e.proof, err = job.LayOut(ctx, options, &e.list)
	return err
}

// settle ends a stage that began at a time: it applies --strict, and watches what has been read.
func (s *server) settle(e *edition, list *diag.List, began time.Time) {
	if s.Strict {
		list.Escalate()
	}
	paths := e.files.Touched()
	if !e.location.IsBundled() {
		paths = append(paths, filepath.Join(e.location.Dir, e.location.File))
	}
	if err := s.watcher.watch(paths, began); err != nil {
		list.Warningf(diag.Span{}, diag.Watch, "the page will be slow to follow the game's files: %v", err).
			WithHint("close other programs that watch files, and start `kitpress serve` again")
	}
}

func (s *server) printing(r *http.Request) (*printing, error) {
	e, err := s.edition(r)
	if err != nil {
		return nil, err
	}
	if err := e.imposing.enter(r.Context()); err != nil {
		return nil, err
	}
	defer e.imposing.leave()
	if e.printing.Load() == nil {
		e.printing.Store(s.impose(e))
	}
	return e.printing.Load(), nil
}

func (s *server) impose(e *edition) *printing {
	var (
		own, all diag.List
		printed  *press.Printing
	)
	if began := time.Now(); e.proof != nil {
		printed = e.proof.Impose(&own)
		s.settle(e, &own, began)
	}
	all.Merge(&e.list)
	all.Merge(&own)
	p := &printing{report: all.String(), view: pagesView{Pages: e.lastPages, Stale: true, problems: viewProblems(&all, e.proof)}}
	if printed == nil || len(printed.Documents) == 0 {
		return p
	}
	document := &printed.Documents[0].Document
	if !all.HasErrors() {
		p.document, p.view.File = document, s.Stem(e.proof, e.options.Sheet.Paper.Name)+".pdf"
	}
	if !all.HasErrors() || !e.pieces.isStale() {
		p.view.Pages, p.view.Stale = viewPages(document.Pages), false
	}
	return p
}

// pages returns the latest pages that could be set.
func (e *edition) pages() []pageView {
	if p := e.printing.Load(); p != nil {
		return p.view.Pages
	}
	return e.lastPages
}
