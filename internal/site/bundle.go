package site

import (
	"encoding/json"
	"fmt"
	"path"

	"cardtable/internal/card"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	styleFile  = "project2.css"
	loaderFile = "project2.js"
	workerFile = "sw.js"
)

// oldestBrowsers are the first with DecompressionStream, 'wasm-unsafe-eval'
// and the style sheet's features. Newer syntax is rewritten for them.
var oldestBrowsers = []esbuild.Engine{
	{Name: esbuild.EngineChrome, Version: "111"},
	{Name: esbuild.EngineFirefox, Version: "121"},
	{Name: esbuild.EngineSafari, Version: "16.4"},
}

// constants are values that a script reads as globals; web/globals.d.ts
// declares their types.
type constants map[string]any

func (b *builder) addStyle() (err error) {
	b.files[styleFile], err = b.bundle(styleFile, nil)
	return err
}

func (b *builder) addLoader() (err error) {
	images := []string{card.BackSrc}
	for _, c := range standardDeck() {
		images = append(images, c.Src())
	}
	b.files[loaderFile], err = b.bundle(loaderFile, constants{"ENGINE": b.engine, "IMAGES": images})
	return err
}

// firstScreenScript is the part of the loader that goes inside the page.
func (b *builder) firstScreenScript() ([]byte, error) {
	var cards [][3]string
	for _, c := range standardDeck() {
		cards = append(cards, [3]string{c.String(), c.Src(), c.Name()})
	}
	return b.bundle("loader/first-screen.js", constants{"ENGINE": b.engine, "CARDS": cards})
}

// addWorker tells the service worker the digest of each file that play needs.
// The engine is not among them: it is stored unpacked, by the loader.
func (b *builder) addWorker() (err error) {
	digests := map[string]string{}
	for name, data := range b.files {
		switch path.Ext(name) {
		case ".html", ".css", ".js", ".json", ".svg":
			if name != indexFile && !engineFile.MatchString(name) {
				digests[name] = digest(data)
			}
		}
	}
	list, err := json.Marshal(digests)
	if err != nil {
		return err
	}
	b.files[workerFile], err = b.bundle(workerFile, constants{"ENGINE": b.engine, "FILES": digests, "RELEASE": digest(list)})
	return err
}

func standardDeck() card.Deck { return card.NewDeck(card.Ranks, card.StandardSuits) }

// bundle joins a script or style sheet under web/ with its imports, minified.
func (c Checkout) bundle(entry string, values constants) ([]byte, error) {
	define := map[string]string{}
	for name, value := range values {
		literal, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		define[name] = string(literal)
	}
	result := esbuild.Build(esbuild.BuildOptions{
		AbsWorkingDir:     c.Root,
		EntryPoints:       []string{"web/" + entry},
		Bundle:            true,
		Alias:             map[string]string{"wasm_exec": c.WasmExec()},
		External:          []string{"*.svg"},
		Define:            define,
		Engines:           oldestBrowsers,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
	})
	if len(result.Errors) > 0 {
		first := result.Errors[0]
		if at := first.Location; at != nil {
			return nil, fmt.Errorf("%s:%d: %s", at.File, at.Line, first.Text)
		}
		return nil, fmt.Errorf("web/%s: %s", entry, first.Text)
	}
	return result.OutputFiles[0].Contents, nil
}
