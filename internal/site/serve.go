package site

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strings"
	"time"
)

// textTypes are the kinds of file that an ordinary host compresses.
var textTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".md":   "text/plain; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
}

// ServeHTTP serves the files as an ordinary static host would: it compresses
// text, answers conditional requests, and knows nothing about the engine.
func (f Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexFile)
	data, found := f[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("ETag", `W/"`+digest(data)+`"`)
	if contentType, isText := textTypes[path.Ext(name)]; isText {
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Vary", "Accept-Encoding")
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			data = packGzip(data, Smallest)
		}
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
