package text

import (
	"slices"
	"strings"
	"testing"
)

func (l *WordList) WordList() *WordList { return l }

// parted returns a text with a bar at each place where a line may break.
func parted(text string, words *WordList) string {
	s := &Shaper{text: &Text{options: Options{Words: words}}}
	var chars []char
	for _, r := range text {
		chars = append(chars, char{r: r})
	}
	s.setBreaks(chars)
	var out strings.Builder
	for _, c := range chars {
		if out.WriteRune(c.r); c.breaks {
			out.WriteByte('|')
		}
	}
	return out.String()
}

func TestLinesBreakOnlyWhereASyllableSurelyStarts(t *testing.T) {
	for _, want := range []string{
		"ผู้|เล่น|ทุกคน|จั่ว|การ์ดสอง|ใบจากกองกลาง|แล้ว|เลือก|ทิ้ง|การ์ดหนึ่ง|ใบ",
		"เปล่า|แหล่ง|ที่สนุก", "วิ|เคราะห์|สิทธิ์|ชาติ", "ต่างๆ|กัน", "ตัวอย่าง|3ใบ|card|นี้",
		"ຜູ້|ຫຼິ້ນ|ທຸກ|ຄົນ|ເລືອກ|ໄພ້ສອງ|ໃບ",
		"អ្នក|លេង|ទាំងអស់|ជ្រើស|រើស|បៀ|ពីរ", "កណ្ដាល|ជាតិ",
	} {
		if got := parted(strings.ReplaceAll(want, "|", ""), nil); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLinesBreakBetweenListedWords(t *testing.T) {
	words := ParseWordList("\uFEFF9\n# note\nผู้เล่น\r\nผู้/AB\nเล่น\nทุก\nคน\nก\nตา\nตาก\nกลม\nต่าง\nសួស្តី\nអ្នក\n")
	for _, want := range []string{"ผู้เล่น|ทุก|คน", "ต่างๆ|คน", "ตา|กลม|คน", "คน|มา|นี|ผู้เล่น", "សួស្តី|អ្នក"} {
		if got := parted(strings.ReplaceAll(want, "|", ""), words); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzWordList(f *testing.F) {
	f.Add("ผู้เล่น\nคน/A\n", "ผู้เล่นทุกคนๆเ")
	f.Add("អ្នក", "្អ្នកលេង្")
	f.Fuzz(func(t *testing.T, list, text string) {
		run := []rune(text)
		if len(run) == 0 {
			return
		}
		breaks := ParseWordList(list).breaks(run)
		if !slices.IsSorted(breaks) || slices.ContainsFunc(breaks, func(at int) bool { return areBound(run[at-1], run[at]) }) {
			t.Fatalf("%q breaks at %v", text, breaks)
		}
	})
}
