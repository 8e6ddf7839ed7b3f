package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"path/filepath"
	"text/template"

	"cardtable/internal/replay"
	"cardtable/internal/ui"
	"cardtable/internal/words"
)

// PageFile is the page. It also ships as index.html.
const PageFile = "project2.html"

const indexFile = "index.html"

func (b *builder) addPage() error {
	script, err := b.firstScreenScript()
	if err != nil {
		return err
	}
	script = bytes.TrimSpace(script)
	scriptHash := sha256.Sum256(script)

	// The first game is the page. The loader swaps in another if it is asked for.
	otherShells := map[replay.Kind]string{}
	for _, rules := range replay.Games[1:] {
		otherShells[rules.Kind()] = Prerender(ui.Shell(rules.Kind()))
	}
	page, err := b.fill(PageFile, map[string]any{
		"FirstScreen":     string(script),
		"FirstScreenHash": base64.StdEncoding.EncodeToString(scriptHash[:]),
		"Icon":            base64.StdEncoding.EncodeToString(b.files["icon.svg"]),
		"Style":           b.versioned(styleFile),
		"Loader":          b.versioned(loaderFile),
		"Shell":           Prerender(ui.Shell(replay.Games[0].Kind())),
		"OtherShells":     otherShells,
	})
	b.files[PageFile], b.files[indexFile] = page, page
	return err
}

func (b *builder) addManifest() (err error) {
	b.files[manifestFile], err = b.fill(manifestFile, map[string]any{})
	return err
}

// fill completes a template under web/, which may also use the page's words.
func (b *builder) fill(name string, values map[string]any) ([]byte, error) {
	form, err := template.ParseFiles(filepath.Join(b.Root, "web", name))
	if err != nil {
		return nil, err
	}
	values["Words"] = words.Page
	var filled bytes.Buffer
	err = form.Option("missingkey=error").Execute(&filled, values)
	return filled.Bytes(), err
}

// versioned is a file's URL with a query that changes when the file does, so
// that a new page never gets an old copy from the browser's cache.
func (b *builder) versioned(name string) string { return name + "?v=" + digest(b.files[name]) }
