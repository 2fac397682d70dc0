// Package asset finds a game's fonts, pictures and icons, and reads each once.
// Layout reaches them all through a [Store].
package asset

import (
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"kitpress/game"
	"kitpress/internal/diag"
	"kitpress/internal/frame"
	"kitpress/internal/limit"
	"kitpress/internal/parallel"
	"kitpress/layout/icon"
	"kitpress/layout/picture"
	"kitpress/layout/svg"
	"kitpress/layout/text"
)

// A Store is safe for concurrent use. Its errors have no place unless they lie
// inside a file that it has read.
type Store struct {
	Fonts *text.Library

	files *game.Files
	packs func() (map[string]*icon.Pack, error)
	// shapers serve the text inside drawings.
	shapers sync.Pool

	loaded parallel.Cache[string, *source]
}

// A source is a picture file: a drawing or an image.
type source struct {
	drawing *svg.Document
	image   *frame.Image
}

// NewStore returns a store that has read nothing yet.
func NewStore(files *game.Files, fonts text.Source) *Store {
	var own []text.File
	for _, file := range files.In("fonts", ".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2") {
		read := func() ([]byte, error) { return file.Read(limit.LargeFileBytes) }
		own = append(own, text.File{Name: file.Name(), Read: read})
	}
	s := &Store{Fonts: text.NewLibrary(fonts, own), files: files}
	s.packs = sync.OnceValues(s.readPacks)
	s.shapers.New = func() any { return s.Fonts.NewShaper() }
	return s
}

// A Picture is art at its own size.
type Picture struct {
	Frame *frame.Frame
	// Image is set for a raster picture, whose frame has a unit per pixel.
	Image *frame.Image
	// Warnings name what the file has that cannot be drawn.
	Warnings []*diag.Diagnostic
}

// IsPicture reports whether a name looks like a picture's file rather than an icon's.
func IsPicture(name string) bool { return strings.ContainsAny(name, "./") }

// Picture returns a file, or one part of an SVG: "art/town.svg#house".
func (s *Store) Picture(name string, tint svg.Tint) (Picture, error) {
	return s.picture(name, tint, (*svg.Document).Part)
}

// Layer is like Picture, but a part of an SVG keeps its place on the drawing's page.
func (s *Store) Layer(name string, tint svg.Tint) (Picture, error) {
	return s.picture(name, tint, (*svg.Document).Layer)
}

type partPicker func(*svg.Document, string, svg.Tint) (*frame.Frame, []*diag.Diagnostic, error)

func (s *Store) picture(name string, tint svg.Tint, pick partPicker) (Picture, error) {
	file, part := name, ""
	i := strings.LastIndex(name, "#")
	if i >= 0 && strings.HasSuffix(strings.ToLower(name[:i]), ".svg") {
		file, part = name[:i], name[i+1:]
	}
	src, err := s.source(file)
	if err != nil {
		return Picture{}, err
	}
	if image := src.image; image != nil {
		box := frame.RectOf(0, 0, image.Width, image.Height)
		items := []frame.Item{&frame.Picture{Image: image, Box: box}}
		raster := Picture{Image: image, Frame: &frame.Frame{Size: box.Size(), Items: items}}
		if image.HasBadProfile {
			warning := diag.Warningf(diag.Span{}, diag.BadPicture, "%s %s", file, picture.BadProfile)
			raster.Warnings = append(raster.Warnings, warning)
		}
		return raster, nil
	}
	art, warnings, err := pick(src.drawing, part, tint)
	return Picture{Frame: art, Warnings: warnings}, err
}

func (s *Store) source(name string) (*source, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	return s.loaded.Get(name, func() (*source, error) { return s.read(name) })
}

func (s *Store) read(name string) (*source, error) {
	if address, err := url.Parse(name); err == nil && strings.HasPrefix(address.Scheme, "http") {
		return nil, diag.Errorf(diag.Span{}, diag.MissingFile, "pictures are not fetched from the web").
			Because(diag.ErrUnavailable).WithHint("save it in the game's folder")
	}
	file, err := s.files.Find(name)
	if err != nil {
		return nil, err
	}
	read := func() ([]byte, error) { return file.Read(limit.LargeFileBytes) }
	data, err := read()
	if err != nil {
		return nil, err
	}
	if picture.IsRaster(data) || !strings.EqualFold(path.Ext(name), ".svg") {
		image, err := picture.Load(file.Name(), data, read)
		if err != nil {
			fault := diag.From(err, diag.Span{}, diag.BadPicture)
			fault.Message = file.Name() + ": " + fault.Message
			if fault.Code == diag.Limit {
				return nil, fault
			}
			return nil, fault.Because(diag.ErrUnavailable)
		}
		return &source{image: image}, nil
	}
	src := &source{}
	// A drawing serves every edition, so its own words choose its Han font.
	han := s.Fonts.HanFont("", func(yield func(string) bool) { src.drawing.Texts()(yield) })
	src.drawing, err = svg.Parse(file.Name(), data, s.resources(path.Dir(name), han))
	return src, err
}

// resources gives a drawing the files beside it, and the game's fonts.
func (s *Store) resources(dir string, han *text.HanFont) svg.Resources {
	beside := func(href string) (*source, error) {
		if !path.IsAbs(href) {
			href = path.Join(dir, href)
		}
		return s.source(href)
	}
	return svg.Resources{
		Open: func(href string) (*svg.Document, error) {
			src, err := beside(href)
			if err != nil {
				return nil, err
			}
			if src.drawing == nil {
				return nil, diag.Errorf(diag.Span{}, diag.BadPicture, "%s is not an SVG", href).
					Because(diag.ErrUnavailable)
			}
			return src.drawing, nil
		},
		Image: func(href string) (*frame.Image, error) {
			src, err := beside(href)
			if err != nil {
				return nil, err
			}
			if src.image == nil {
				return nil, diag.Errorf(diag.Span{}, diag.BadPicture, "%s is not a picture made of pixels", href).
					Because(diag.ErrUnavailable)
			}
			return src.image, nil
		},
		Text: func(run svg.TextRun) ([]frame.Item, frame.Length, error) { return s.shapeRun(run, han) },
		HasFont: func(family string) bool {
			_, err := s.Fonts.Family(family)
			return err == nil
		},
	}
}

func (s *Store) readPacks() (map[string]*icon.Pack, error) {
	packs := map[string]*icon.Pack{}
	for _, file := range s.files.In("icons", ".json") {
		data, err := file.Read(limit.TextFileBytes)
		if err != nil {
			return nil, err
		}
		pack, err := icon.ParsePack(file.Name(), data)
		if err != nil {
			return nil, err
		}
		if packs[pack.Prefix()] == nil {
			packs[pack.Prefix()] = pack
		}
	}
	return packs, nil
}

// FindIcon returns a built-in icon, or one of the game's packs as "prefix:name".
// The error is that of a pack that cannot be read.
func (s *Store) FindIcon(name string) (found *icon.Icon, ok bool, err error) {
	prefix, inPack, hasPrefix := strings.Cut(name, ":")
	if !hasPrefix {
		found, ok = icon.Find(name)
		return found, ok, nil
	}
	packs, err := s.packs()
	if pack := packs[prefix]; pack != nil {
		found, ok = pack.Find(inPack)
	}
	return found, ok, err
}

// UnknownIcon returns the error for a name that FindIcon does not know.
func (s *Store) UnknownIcon(name string) *diag.Diagnostic {
	names := icon.Names()
	packs, _ := s.packs() // FindIcon has returned this error.
	for _, prefix := range slices.Sorted(maps.Keys(packs)) {
		for _, inPack := range packs[prefix].Names() {
			names = append(names, prefix+":"+inPack)
		}
	}
	return diag.Errorf(diag.Span{}, diag.UnknownIcon, "there is no icon named %q", name).
		Because(diag.ErrUnavailable).WithHint("`kitpress icons WORD` searches the built-in ones").Suggest(name, names)
}
