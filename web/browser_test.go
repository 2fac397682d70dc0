package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"kitpress/internal/testtool"
)

// A tab is a site's page in a real browser.
type tab struct {
	*site
	ctx       context.Context
	downloads string
}

// shorthands are what the tests' scripts may use.
const shorthands = `
	window.$ = (selector) => document.querySelector(selector);
	window.all = (selector) => [...document.querySelectorAll(selector)];
	window.tile = (name) => all("#pieces .tile").find((element) => element.dataset.key === name);
	window.picture = (name) => tile(name)?.querySelector(".ready img")?.src;
	window.isIdle = () => ["ready", "watching", "blocked"].includes($("#status").className);
`

func (s *site) open(width int64) *tab {
	s.Helper()
	if testing.Short() {
		s.Skip("a browser takes some seconds")
	}
	// The browser's helpers may outlive it for a moment, so these are removed without complaint.
	scratch, err := os.MkdirTemp("", "kitpress-browser")
	s.must(err)
	s.Cleanup(func() { _ = os.RemoveAll(scratch) })
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(testtool.Need(s, "chromium")), chromedp.UserDataDir(filepath.Join(scratch, "profile")),
		chromedp.Flag("no-sandbox", os.Getuid() == 0), chromedp.WSURLReadTimeout(patience),
	}
	for flag := range strings.FieldsSeq("headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update disable-sync") {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	s.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	s.Cleanup(closeTab)
	t := &tab{site: s, ctx: ctx, downloads: filepath.Join(scratch, "downloads")}
	t.do(chromedp.EmulateViewport(width, 800), chromedp.Navigate(s.url))
	_, err = chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: t.downloads})
	s.must(err)
	return t
}

func (t *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	t.must(chromedp.Do(t.ctx, steps...))
}

func (t *tab) try(script string) (string, error) {
	return chromedp.Run(t.ctx, chromedp.Evaluate[string](shorthands+"String("+script+")"))
}

func (t *tab) eval(script string) string {
	t.Helper()
	result, err := t.try(script)
	t.must(err)
	return result
}

// until waits for a script to be true. It may fail meanwhile, as the page loads.
func (t *tab) until(format string, args ...any) {
	t.Helper()
	script := fmt.Sprintf(format, args...)
	t.poll(script, func() bool {
		result, _ := t.try("Boolean(" + script + ")")
		return result == "true"
	})
}

func (t *tab) poll(what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s; the page says:\n%.1500s", what, t.eval("document.body.innerText"))
		}
	}
}

func (t *tab) click(selector string) {
	t.Helper()
	t.until("$(%q).checkVisibility()", selector)
	t.do(chromedp.Click(chromedp.CSS(selector)))
}

func (t *tab) choose(name, value string) {
	t.Helper()
	t.eval(fmt.Sprintf(`["input", "change"].map((type) => Object.assign($("select[name=%s]"), {value: %q}).dispatchEvent(new Event(type, {bubbles: true})))`, name, value))
}

func (t *tab) retype(selector, keys string) {
	t.Helper()
	t.eval(fmt.Sprintf("($(%[1]q).focus(), $(%[1]q).select())", selector))
	t.do(chromedp.KeyEvent(keys))
}

// download fetches the kit, has it checked, and returns its text.
func (t *tab) download(name string) string {
	t.Helper()
	t.click("#download")
	file := filepath.Join(t.downloads, name)
	t.poll(name, func() bool {
		info, err := os.Stat(file)
		return err == nil && info.Size() > 0
	})
	if out, err := exec.Command(testtool.Need(t, "qpdf"), "--check", file).CombinedOutput(); err != nil {
		t.Fatalf("qpdf: %v\n%s", err, out)
	}
	text, err := exec.Command(testtool.Need(t, "pdftotext"), file, "-").Output()
	t.must(err)
	return string(text)
}

func TestTeacherPicksAndDownloadsAGame(t *testing.T) {
	page := (&site{TB: t}).serve(defaults()).open(1200)
	page.until(`$("#games .cover .ready")`)
	page.click(`a[href$=two-cities]`)
	page.until(`isIdle() && $("#pieces .ready") && $("#title").textContent === "A Tale of Two Cities"`)

	page.retype(`[name="salary.blue"]`, "300"+kb.Enter)
	page.until(`isIdle() && $("#download").disabled && $("[name='salary.blue'][aria-invalid=true]").closest(".setting").innerText.includes("no tax rate")`)
	page.retype(`[name="salary.blue"]`, "510"+kb.Enter)
	page.until(`isIdle() && !$("#download").disabled && !$("#settings .fault")`)

	lang := page.eval(`all("[name=lang] option").at(-1).value`)
	if lang == "en" {
		t.Fatal("the game offers no other language")
	}
	page.choose("lang", lang)
	page.choose("players", "9")
	page.choose("paper", "letter")
	page.until(`isIdle() && $("[name=movers]").value === "6" && $("#command").textContent === %q`,
		"kitpress build two-cities --lang "+lang+" --paper letter --players 9 --set salary.blue=510")
	if text := page.download("two-cities-" + lang + "-letter.pdf"); !strings.Contains(text, "510") {
		t.Error("the kit does not have the new salary")
	}
	page.click("[value=pages]")
	page.until(`$("#pages .ready") && all("#pages .tile").length === +$("#page-count").textContent`)
}

func TestDesignerEditsBreaksAndMendsAGame(t *testing.T) {
	s := newDeck(t)
	s.write("cards.csv", manyCards(1000))
	page := s.serve(defaults()).open(1200)
	page.until(`isIdle() && picture("cards/c0")`)
	page.eval(`tile("cards/c500").scrollIntoView({block: "center"})`)
	page.until(`picture("cards/c500")`)
	page.until(`all(".ready").length < 100 && !picture("cards/c250")`)
	first, scroll := page.eval(`picture("cards/c500")`), page.eval("scrollY")

	s.edit("cards.csv", "Card number 500", "<script>alert(1)</script>")
	page.until(`picture("cards/c500") !== %q && tile("cards/c500").innerText.trim() === "<script>alert(1)</script>"`, first)
	page.until(`isIdle() && document.scripts.length === 1 && scrollY === %s`, scroll)
	second := page.eval(`picture("cards/c500")`)

	s.edit("cards.csv", "</script>,0", "</script>,<img>")
	page.until(`tile("cards/c500").querySelector(".error pre").textContent === "c500,<script>alert(1)</script>,<img>"`)
	page.until(`isIdle() && $("#download").disabled && picture("cards/c500") === %q && !$(".problem img")`, second)
	s.edit("cards.csv", "<img>", "0")
	page.until(`isIdle() && !$(".problem")`)

	s.edit("game.yaml", "title: Deck", "title: [Deck")
	page.until(`$("#problems").innerText.includes("game.yaml:") && $("#tally").innerText.includes("last good") && picture("cards/c500") === %q`, second)
	s.edit("game.yaml", "title: [Deck", "title: Mended")
	page.until(`isIdle() && $("#problems").hidden && !$(".stale") && $("#title").textContent === "Mended" && scrollY === %s`, scroll)
}

func TestToolsWorkByKeyboardInANarrowWindow(t *testing.T) {
	page := newDeck(t).serve(defaults()).open(380)
	page.until(`isIdle() && tile("cards/dock")`)
	page.eval(`tile("cards/anchor").firstChild.focus()`)
	page.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowDown + kb.Enter))
	page.until(`$("#closeup").open && $("#closeup-title").textContent === "Dock" && all("#closeup .ready").length === 2`)
	page.do(chromedp.KeyEvent(kb.ArrowLeft + kb.Escape))
	page.until(`!$("#closeup").open && document.activeElement === tile("cards/cove").firstChild`)

	page.do(chromedp.KeyEvent("/anch"))
	page.until(`all("#pieces .tile").length === 1 && picture("cards/anchor")`)
	// Past the search come the sides, and then the overlays.
	page.do(chromedp.KeyEvent(kb.Tab + kb.ArrowRight + kb.ArrowRight + kb.Tab + " " + kb.Tab + " "))
	page.choose("beside", "fr")
	page.until(`isIdle() && all("#pieces .ready").length === 4 && all("#pieces .cut").length === 4 && all("#pieces .safe").length === 4`)
	// Two fronts, and the one back at whatever sizes it has had.
	page.until(`new Set(all("#pieces img").map((image) => new URL(image.src).pathname)).size === 3`)
	page.until(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`)

	page.retype("[name=seed]", "x"+kb.Enter)
	page.until(`isIdle() && $("#download").disabled && $("#refusal").innerText.includes("whole number")`)
	page.click("#reseed")
	page.until(`isIdle() && $("#refusal").hidden && /--seed \d{6}$/.test($("#command").textContent)`)

	page.choose("lang", "fr")
	page.until(`isIdle() && tile("cards/anchor").innerText.trim() === "Ancre"`)
	if text := page.download("deck-fr-a4.pdf"); !strings.Contains(text, "Ancre") {
		t.Error("the kit is not in French")
	}
}
