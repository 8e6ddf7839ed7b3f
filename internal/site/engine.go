package site

import (
	"encoding/base64"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"cardtable/internal/site/trim"
)

const enginePackage = "./cmd/game"

// The loader fetches this tiny brotli file first. If it arrives as its text,
// the host labels .br files and the browser unpacks them, so the smaller
// engine is safe to ask for.
const (
	probeFile = "probe.txt.br"
	probeText = "brotli"
)

// engineFile matches the engine's files in any release.
var engineFile = regexp.MustCompile(`^engine-[0-9a-f]{12}\.(wasm\.gz|wasm\.br|js)$`)

// engineInfo is what the scripts are told about the engine.
type engineInfo struct {
	// Name holds a digest, so that a loader can only ever get its own engine.
	Name      string `json:"name"`
	Size      int    `json:"size"`
	ProbeFile string `json:"probeFile"`
	ProbeText string `json:"probeText"`
}

// compileEngine builds the engine as it ships, but for any extra `go build` flags.
func (c Checkout) compileEngine(extra ...string) ([]byte, error) {
	// Without inlining the code repeats less, and the download is smaller.
	flags := []string{"-gcflags=all=-l"}
	if !c.Stock {
		modFile, err := c.trimmedModFile()
		if err != nil {
			return nil, fmt.Errorf("trimming go-app: %w", err)
		}
		flags = append(flags, "-modfile="+modFile)
	}
	return c.Compile(enginePackage, append(flags, extra...)...)
}

// addEngine ships the engine three ways: gzip for any host, brotli for hosts
// that label it, and a script for file://, where fetch is refused.
func (b *builder) addEngine() error {
	wasm, err := b.compileEngine()
	if err != nil {
		return err
	}
	wasm, err = mergeSegments(wasm)
	if err != nil {
		return err
	}
	gz, br, err := b.compressEngine(wasm)
	if err != nil {
		return err
	}
	name := "engine-" + digest(wasm)
	b.engine = engineInfo{Name: name, Size: len(wasm), ProbeFile: probeFile, ProbeText: probeText}
	b.files[name+".wasm.gz"] = gz
	b.files[name+".wasm.br"] = br
	b.files[name+".js"] = fmt.Appendf(nil, "window.cardTableEngine=%q;\n", base64.StdEncoding.EncodeToString(gz))
	b.files[probeFile] = packBrotli([]byte(probeText), Quick)
	return nil
}

// trimmedModFile writes the trimmed go-app under build/, and returns a copy
// of go.mod that puts it in place of the real module.
func (c Checkout) trimmedModFile() (string, error) {
	// Listing a package, unlike listing its module, downloads it if need be.
	original, err := c.goWasm("list", "-f", "{{.Module.Dir}}", trim.Module+"/pkg/errors")
	if err != nil {
		return "", err
	}
	trimmed, err := trim.Copy(os.DirFS(original))
	if err != nil {
		return "", err
	}
	files := Files(trimmed)
	// The path is compiled into the engine, so it is relative. Its digest keeps
	// out the leftovers of an older trim.
	dir := path.Join("build", "go-app", files.digest())

	goMod, err := os.ReadFile(filepath.Join(c.Root, "go.mod"))
	if err != nil {
		return "", err
	}
	files["engine.mod"] = fmt.Appendf(goMod, "\nreplace %s => ./%s\n", trim.Module, dir)
	files["engine.sum"], err = os.ReadFile(filepath.Join(c.Root, "go.sum"))
	if err != nil {
		return "", err
	}
	return path.Join(dir, "engine.mod"), files.Write(filepath.Join(c.Root, dir))
}
