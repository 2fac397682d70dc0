package frame

import "testing"

func TestParseColor(t *testing.T) {
	for text, want := range map[string]string{
		"#f80": "#ff8800", "#F808": "#ff880088", " #0a1B2c ": "#0a1b2c", "#0a1b2c3d": "#0a1b2c3d",
		"Tomato": "#ff6347", "rebeccapurple": "#663399", "none": "#00000000", "transparent": "#00000000",
		"rgb(1, 2, 3)": "#010203", "RGB(100%,50%,0%)": "#ff8000", "rgb(300,-4,0)": "#ff0000",
		"rgba(1,2,3,.5)": "#01020380", "rgb(1 2 3 / 20%)": "#01020333",
		"hsl(120, 100%, 25%)": "#008000", "hsl(-120deg 100% 50%)": "#0000ff", "hsla(30,100%,50%,0.2)": "#ff800033",
	} {
		if got, ok := ParseColor(text); !ok || got.String() != want {
			t.Errorf("ParseColor(%q) = %v, %v; want %s", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "#", "#12", "#12345", "#ggg", "#+12", "fff", "reddish", "rgb(1,2)", "rgb(1,2,3", "rgb(nan,0,0)", "lab(1 2 3)"} {
		if got, ok := ParseColor(text); ok {
			t.Errorf("ParseColor(%q) = %v; want a refusal", text, got)
		}
	}
}

func FuzzParseColor(f *testing.F) {
	for _, seed := range append(ColorNames()[:3], "#f808", "rgb(1 2 3 / 20%)", "hsl(1e9,5%,5%)") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if c, ok := ParseColor(text); ok {
			if again, _ := ParseColor(c.String()); again != c {
				t.Errorf("%q is %v, which reads back as %v", text, c, again)
			}
		}
	})
}
