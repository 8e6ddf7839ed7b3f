package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"sync"

	"github.com/andybalholm/brotli"
)

// Effort is how hard a build compresses the engine. Nothing else differs.
type Effort int

const (
	// Smallest is for shipping. It is slow, so its results are cached.
	Smallest Effort = iota
	// Quick is for development.
	Quick
)

func (b *builder) compressEngine(wasm []byte) (gz, br []byte, err error) {
	if b.effort == Quick {
		return packGzip(wasm, Quick), packBrotli(wasm, Quick), nil
	}
	const cache = "compressed"
	gzName := digest(wasm) + ".gz"
	brName := digest(wasm) + ".br"
	gz, gzErr := os.ReadFile(b.Scratch(cache, gzName))
	br, brErr := os.ReadFile(b.Scratch(cache, brName))
	if gzErr == nil && brErr == nil {
		return gz, br, nil
	}
	var both sync.WaitGroup
	both.Go(func() { gz = packGzip(wasm, Smallest) })
	both.Go(func() { br = packBrotli(wasm, Smallest) })
	both.Wait()
	return gz, br, Files{gzName: gz, brName: br}.Write(b.Scratch(cache))
}

func packGzip(data []byte, effort Effort) []byte {
	level := gzip.BestCompression
	if effort == Quick {
		level = gzip.BestSpeed
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, level) // Both levels are valid.
	writeAndClose(w, data)
	return packed.Bytes()
}

func packBrotli(data []byte, effort Effort) []byte {
	// The window is the largest that browsers take, and spans the whole engine.
	options := brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24}
	if effort == Quick {
		options.Quality = brotli.BestSpeed
	}
	var packed bytes.Buffer
	writeAndClose(brotli.NewWriterOptions(&packed, options), data)
	return packed.Bytes()
}

// writeAndClose is for compressors that write to memory, and so cannot fail.
func writeAndClose(w io.WriteCloser, data []byte) {
	_, _ = w.Write(data)
	_ = w.Close()
}
