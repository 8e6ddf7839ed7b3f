package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func browserLanguages(tags ...string) Option {
	list, _ := json.Marshal(tags)
	return Before(fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: %s })`, list))
}

// translations reads a language's file, which goes from each English message to its own.
func translations(t testing.TB, tag string) map[string]string {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(Checkout(t).Root, "web", "lang", tag+".json"))
	check(t, err)
	var messages map[string]string
	check(t, json.Unmarshal(file, &messages))
	return messages
}

// changeLanguage changes the setting as another tab would, so that the screen stays as it is.
func changeLanguage(page *Page, tag string) {
	page.t.Helper()
	page.Run(fmt.Sprintf(`{
		const key = "cardtable:v3:settings";
		const settings = JSON.parse(localStorage[key]?.slice(2) ?? "{}");
		localStorage[key] = "0\n" + JSON.stringify({ ...settings, language: %q });
		dispatchEvent(new Event("storage"));
	}`, tag))
	menu := translations(page.t, tag)["Menu"]
	page.WaitFor(fmt.Sprintf(`menu.ariaLabel === %q && document.documentElement.lang === %q`, menu, tag))
	page.Run("new Promise((done) => setTimeout(done))") // An open panel is shown again in the next task.
}

func isLanguage(name string) bool { return strings.HasPrefix(name, "lang/") }

func TestTheBrowsersLanguageShowsFromTheFirstFrameAndOffline(t *testing.T) {
	t.Parallel()
	root := &webRoot{files: Site(t)}
	host := Serve(t, root)
	watchLabels := Before(`window.seen = new Set();
		requestAnimationFrame(function look() {
			const button = document.getElementById("higher");
			if (button?.checkVisibility({ visibilityProperty: true })) seen.add(button.textContent);
			requestAnimationFrame(look);
		})`)
	page := Open(t, "", At(host.Folder), WithWorker, browserLanguages("ja", "es-MX", "de"), watchLabels)
	higher := translations(t, "es")["Higher"]
	page.WaitFor("seen.size")
	same(t, "labels seen", Eval[string](page, "[...seen].join()"), higher)
	page.WaitFor(`navigator.serviceWorker.controller && await caches.match("lang/es.js")`)
	isOtherLanguage := func(name string) bool { return isLanguage(name) && name != "lang/es.js" }
	same(t, "other languages fetched", root.count(isOtherLanguage), 0)
	host.Stop()
	page.Reload()
	same(t, "offline", page.Text("#higher"), higher)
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
	host := Serve(t, override(Site(t), isLanguage, http.NotFound))
	page := Open(t, "#lang=fr", At(host.Folder), AllowErrors("Failed to load resource", "Refused to"))
	same(t, "page", page.Attr("html", "lang")+" "+page.Text("#higher"), "en Higher")
}
