package site

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"cardtable/internal/ui/view"
)

// A Checkout is the source tree, and the Go toolchain that builds it.
type Checkout struct {
	Games  view.Games // that the source has
	Root   string     // The folder of go.mod.
	GoRoot string
	Stock  bool   // Build against unmodified go-app, which makes a larger engine.
	URL    string // The address of the site on its host, ending in a slash, or "" if it is not known.
}

// FindCheckout returns the checkout that holds the working directory.
func FindCheckout(games view.Games) (Checkout, error) {
	out, err := Checkout{}.goWasm("env", "GOMOD", "GOROOT")
	if err != nil {
		return Checkout{}, err
	}
	goMod, goRoot, _ := strings.Cut(out, "\n")
	if filepath.Base(goMod) != "go.mod" {
		return Checkout{}, errors.New("run this inside the Card Table source folder")
	}
	return Checkout{Games: games, Root: filepath.Dir(goMod), GoRoot: goRoot}, nil
}

// Scratch is a path under build/, the ignored folder for caches and tools.
func (c Checkout) Scratch(elem ...string) string {
	return filepath.Join(c.Root, "build", filepath.Join(elem...))
}

// Compile builds a main package for the browser, with extra `go build` flags.
func (c Checkout) Compile(pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "cardtable-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	// No paths, commit or build id go in, so that only the code decides the bytes.
	out := filepath.Join(dir, "out.wasm")
	args := append([]string{"build", "-o", out, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}, flags...)
	if _, err := c.goWasm(append(args, pkg)...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// WasmExec is the path of the script that Go programs need in a browser. It
// must come from the toolchain that compiled them.
func (c Checkout) WasmExec() string { return filepath.Join(c.GoRoot, "lib", "wasm", "wasm_exec.js") }

// goWasm runs the go command for js/wasm and returns what it printed.
func (c Checkout) goWasm(args ...string) (string, error) {
	var stderr bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = c.Root
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=off")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return strings.TrimSpace(string(out)), nil
}
