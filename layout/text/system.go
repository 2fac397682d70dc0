package text

import (
	"cmp"
	"io"
	"io/fs"
	"iter"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/fontscan"
)

// systemFonts lists the installed fonts. Unlike fontscan's own index, it needs
// no cache file, and reads a font's character map only for a fallback.
var systemFonts = sync.OnceValue(func() *collection {
	// A system with no font folders has no fonts, which is no fault.
	folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0))
	return scan(folders)
})

func scan(folders []string) *collection {
	var faces []*face
	for _, path := range fontPaths(folders) {
		if found, err := describe(onDisk(path)); err == nil {
			faces = append(faces, found...)
		}
	}
	// Hidden families include a last resort that draws a box for anything.
	faces = slices.DeleteFunc(faces, func(f *face) bool {
		return strings.HasPrefix(f.family, ".") || strings.HasPrefix(familyKey(f.family), "lastresort")
	})
	c := collect(faces)
	slices.SortStableFunc(c.families, func(a, b *Family) int {
		return cmp.Or(cmp.Compare(oddness(a.name), oddness(b.name)), cmp.Compare(a.name, b.name))
	})
	return c
}

func fontPaths(folders []string) []string {
	var paths []string
	for _, folder := range folders {
		// What cannot be read is passed over.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
			extension := strings.ToLower(filepath.Ext(path))
			if err == nil && !entry.IsDir() && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, extension) {
				paths = append(paths, filepath.Join(folder, path))
			}
			return nil
		})
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// oddest is the oddness of a font of last resort.
const oddest = 3

// oddness ranks a family by how strange it would look beside Roboto.
func oddness(name string) int {
	switch key := familyKey(name); {
	case strings.Contains(key, "mono"), strings.Contains(key, "unifont"):
		return oddest
	case strings.HasPrefix(key, "notosans"):
		return 0
	case strings.Contains(key, "sans"):
		return 1
	}
	return 2
}

// A hanStyle is a language's way of drawing the characters that Chinese,
// Japanese and Korean share.
type hanStyle uint8

const (
	japaneseHan hanStyle = iota
	simplifiedHan
	traditionalHan
	koreanHan
)

func hanStyleOf(lang string) hanStyle {
	style, _ := statedHanStyle(lang)
	return style
}

// statedHanStyle also reports whether a language, in lower case, has a style of its own.
func statedHanStyle(lang string) (hanStyle, bool) {
	base, rest, _ := strings.Cut(lang, "-")
	switch {
	case base == "ko":
		return koreanHan, true
	case base == "yue", base == "zh" && (strings.HasPrefix(rest, "hant") || rest == "tw" || rest == "hk" || rest == "mo"):
		return traditionalHan, true
	case base == "zh":
		return simplifiedHan, true
	}
	return japaneseHan, base == "ja"
}

// hanFonts has, for each style, the usual families and a character that tells
// any other that would serve.
var hanFonts = [...]struct {
	names    []string
	telltale rune
}{
	japaneseHan: {[]string{"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Hiragino Sans", "Yu Gothic"}, '働'},
	simplifiedHan: {
		[]string{"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei"}, '们',
	},
	traditionalHan: {
		[]string{"Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "PingFang TC", "Microsoft JhengHei"}, '嗎',
	},
	koreanHan: {
		[]string{"Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Apple SD Gothic Neo", "Malgun Gothic"}, '한',
	},
}

// known returns the families of c that are known by name to suit h.
func (h hanStyle) known(c *collection) []*Family {
	var families []*Family
	for _, name := range hanFonts[h].names {
		if family := c.byKey[familyKey(name)]; family != nil {
			families = append(families, family)
		}
	}
	return families
}

// families yields the fonts of c that suit h, those known by name first.
func (h hanStyle) families(c *collection) iter.Seq[*Family] {
	return func(yield func(*Family) bool) {
		for _, family := range h.known(c) {
			if !yield(family) {
				return
			}
		}
		for _, family := range c.families {
			if family.face(Regular, false).has(hanFonts[h].telltale) && !yield(family) {
				return
			}
		}
	}
}
