package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"path/filepath"
	"text/template"

	"cardtable/internal/ui"
)

// PageFile is the page. It also ships as index.html.
const PageFile = "project2.html"

const indexFile = "index.html"

func (b *builder) addPage() error {
	page, err := template.ParseFiles(filepath.Join(b.Root, "web", PageFile))
	if err != nil {
		return err
	}
	script, err := b.firstScreenScript()
	if err != nil {
		return err
	}
	script = bytes.TrimSpace(script)
	scriptHash := sha256.Sum256(script)

	var html bytes.Buffer
	err = page.Option("missingkey=error").Execute(&html, map[string]string{
		"FirstScreen":     string(script),
		"FirstScreenHash": base64.StdEncoding.EncodeToString(scriptHash[:]),
		"Style":           b.versioned(styleFile),
		"Loader":          b.versioned(loaderFile),
		"Hilo":            prerender(ui.Shell("hilo")),
		"War":             prerender(ui.Shell("war")),
	})
	b.files[PageFile] = html.Bytes()
	b.files[indexFile] = html.Bytes()
	return err
}

// versioned is a file's URL with a query that changes when the file does, so
// that a new page never gets an old copy from the browser's cache.
func (b *builder) versioned(name string) string { return name + "?v=" + digest(b.files[name]) }
