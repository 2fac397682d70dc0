package export

import (
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/output"
	"kitpress/render/png"
)

// PNG lists an image per face: COMPONENT/ID.png and COMPONENT/ID.back.png, or
// one COMPONENT/_back.png where several pieces all have the same back.
func PNG(sets []Set, bleed frame.Length, list *diag.List) Export {
	var (
		files   []File
		lots    []Lot
		folders output.Names
	)
	for _, set := range sets {
		var names output.Names
		folder := folders.For(set.ID) + "/"
		lots = append(lots, Lot{Name: set.ID, Copies: len(set.Order)})
		isShared := len(set.Pieces) > 1 && shareBack(set.Pieces)
		for _, piece := range set.Pieces {
			name := folder + names.For(piece.ID)
			files = append(files, piece.picture(name+".png", piece.Front, bleed, list))
			if piece.Back != nil && !isShared {
				files = append(files, piece.picture(name+".back.png", piece.Back, bleed, list))
			}
		}
		if isShared {
			files = append(files, set.Pieces[0].picture(folder+"_back.png", set.Pieces[0].Back, bleed, list))
		}
	}
	return Export{files, lots}
}

// picture returns a face on white, as paper would show it, and clear outside its contour.
func (p Artwork) picture(name string, face *frame.Frame, bleed frame.Length, list *diag.List) File {
	contour := p.Contour.Path(face.Size.Rect(), bleed)
	view := contour.Bounds()
	file := File{Name: name, Picture: face, Options: png.Options{
		View: view, Width: png.Pixels(view.W, DPI), Height: png.Pixels(view.H, DPI), DPI: DPI, Background: frame.White,
	}}
	if p.Contour != frame.Rectangle {
		paper := &frame.Shape{Path: frame.RectPath(view), Fill: frame.Solid(frame.White)}
		file.Picture, file.Options.Background = frame.Clip(contour, paper, face), frame.Color{}
	}
	if o := file.Options; o.Width*o.Height > limit.Pixels {
		list.Errorf(p.At, diag.Limit, "%s would be %d × %d pixels, and a picture has at most %d million",
			p.ID, o.Width, o.Height, limit.Pixels/1_000_000).WithHint("leave it out with --only").Once()
	}
	return file
}
