package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/internal/words"
)

func browserLanguages(tags ...string) Option {
	list, _ := json.Marshal(tags)
	return Before(fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: %s })`, list))
}

// allText is everything that the page shows or speaks.
const allText = `[...document.querySelectorAll("#app *")].flatMap((e) => [
	...["aria-label", "alt", "title", "placeholder"].map((name) => e.getAttribute(name) ?? ""),
	...[...e.childNodes].filter((node) => node instanceof Text && !e.matches("option[lang], textarea")).map((node) => node.data),
]).map((text) => text.trim()).filter(Boolean)`

// expectEveryLanguage changes the language of the screen as another tab would, and
// looks for English and for clipping. With PICTURES set, it leaves one of each in build/screens.
func expectEveryLanguage(t *testing.T, screen string, page *Page) {
	if screen == "notice" { // a notice stays in the language in which it was given
		return
	}
	english := Eval[[]string](page, allText)
	hasWord := regexp.MustCompile(`[A-Za-z]{3}`)
	for _, l := range words.Languages[1:] {
		messages, err := Checkout(t).ReadMessages(l.Tag)
		check(t, err)
		own := strings.Join(slices.Collect(maps.Values(messages)), "\n") + " Ann Wolfeschlegelsteinhausen " + strings.Repeat("W", 24) + strings.Repeat("M", 24)
		page.Run(fmt.Sprintf(`{
			const key = "cardtable:v2:settings";
			localStorage[key] = "0\n" + JSON.stringify({ ...JSON.parse(localStorage[key]?.slice(2) ?? "{}"), language: %q });
			dispatchEvent(new Event("storage"));
		}`, l.Tag))
		page.WaitFor(fmt.Sprintf(`menu.ariaLabel === %q && document.documentElement.lang === %q && await new Promise((r) => setTimeout(r, 0, true))`, messages[words.Menu], l.Tag))
		for _, text := range Eval[[]string](page, allText) {
			foreign := func(word string) bool { return hasWord.MatchString(word) && !strings.Contains(own, word) }
			if slices.Contains(english, text) && slices.ContainsFunc(strings.Fields(text), foreign) {
				t.Errorf("%s has %q", l.Tag, text)
			}
		}
		if faults := Eval[[]string](page, layoutFaults); len(faults) > 0 {
			t.Errorf("in %s: %q", l.Tag, faults)
		}
		if os.Getenv("PICTURES") != "" {
			page.Screenshot("build/screens/" + l.Tag + "/" + screen + ".png")
		}
	}
}

func isLanguage(name string) bool { return strings.HasPrefix(name, "lang/") }

func TestTheBrowsersLanguageShowsFromTheFirstFrameAndOffline(t *testing.T) {
	t.Parallel()
	root := &webRoot{files: Site(t)}
	host := Serve(t, root)
	page := Open(t, "", At(host.Folder), browserLanguages("ja", "es-MX", "de"), Before(`window.seen = new Set();
		requestAnimationFrame(function look() {
			const button = document.getElementById("higher");
			if (button?.checkVisibility({ visibilityProperty: true })) seen.add(button.textContent);
			requestAnimationFrame(look);
		})`))
	spanish, err := Checkout(t).ReadMessages("es")
	check(t, err)
	page.WaitFor("seen.size")
	same(t, "labels seen", Eval[string](page, "[...seen].join()"), spanish[words.Higher])
	page.WaitFor(`navigator.serviceWorker.controller && await caches.match("lang/es.js")`)
	same(t, "other languages fetched", root.count(func(name string) bool { return isLanguage(name) && name != "lang/es.js" }), 0)
	host.Stop()
	page.Reload()
	same(t, "offline", page.Text("#higher"), spanish[words.Higher])
}

func TestALinkAndTheMenuChooseTheLanguageAndItIsRemembered(t *testing.T) {
	t.Parallel()
	page := Open(t, "#lang=de&seed=v190", browserLanguages("es"))
	same(t, "from the link", page.Attr("html", "lang"), "de")
	page.playGuesses("l")
	page.clickAll("#menu")
	page.Run(`language.focus(); language.value = "en"; language.dispatchEvent(new Event("change"))`)
	page.WaitFor(`panel.open && panelTitle.textContent === "Menu" && document.activeElement.id === "language"`)
	page.Reload()
	same(t, "after a reload", page.Attr("html", "lang")+" "+page.row()[1], "en Ace of hearts")
}

func TestEnglishStandsInForALanguageThatCannotBeLoaded(t *testing.T) {
	t.Parallel()
	page := Open(t, "#lang=fr", At(Serve(t, override(Site(t), isLanguage, http.NotFound)).Folder), AllowErrors("Failed to load resource", "Refused to"))
	same(t, "page", page.Attr("html", "lang")+" "+page.Text("#higher"), "en Higher")
}
