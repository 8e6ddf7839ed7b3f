package site

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addLicences gathers the notices of Go and of each module in the engine.
func (b *builder) addLicences() error {
	version, err := b.goWasm("env", "GOVERSION")
	if err != nil {
		return err
	}
	const dependency = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	listed, err := b.goWasm("list", "-deps", "-f", dependency, enginePackage)
	if err != nil {
		return err
	}
	modules := slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n")))

	notices := []byte("Card Table is built with the following software.\n")
	for _, module := range slices.Insert(modules, 0, version+"\t"+b.GoRoot) {
		name, dir, _ := strings.Cut(module, "\t")
		licence, err := readLicence(dir)
		if err != nil {
			return fmt.Errorf("the licence of %s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	b.files["licences.txt"] = notices
	return nil
}

// readLicence reads the LICENSE file of a module or of GOROOT. Homebrew puts Go's licence
// beside GOROOT. Debian leaves it out, but a package that Go vendors has the same text.
func readLicence(dir string) (licence []byte, err error) {
	for _, place := range []string{".", "..", "src/vendor/golang.org/x/net"} {
		licence, err = os.ReadFile(filepath.Join(dir, place, "LICENSE"))
		if err == nil {
			break
		}
	}
	return licence, err
}
