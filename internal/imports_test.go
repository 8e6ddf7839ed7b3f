// Package internal_test holds the rules about which package may import which.
package internal_test

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// importsByPackage names packages as the diagram does: "ui", "cmd/game".
func importsByPackage(t *testing.T) map[string][]string {
	t.Helper()
	imports := map[string][]string{}
	for _, root := range []string{"../cmd", "."} {
		err := filepath.WalkDir(root, func(dir string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() || strings.Contains(dir, "test") {
				return err
			}
			if pkg, err := build.ImportDir(dir, 0); err == nil && len(pkg.GoFiles) > 0 {
				imports[strings.TrimPrefix(filepath.ToSlash(dir), "../")] = pkg.Imports
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return imports
}

func TestImportsFollowTheArchitectureDiagram(t *testing.T) {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	imports := importsByPackage(t)
	arrows := map[string][]string{}
	for _, arrow := range regexp.MustCompile(`(\S+) --> (\S+)`).FindAllStringSubmatch(string(page), -1) {
		from, to := arrow[1], arrow[2]
		arrows[from] = append(arrows[from], to)
		if !slices.Contains(imports[from], "cardtable/internal/"+to) {
			t.Errorf("the diagram has %s, but the code does not", arrow[0])
		}
	}
	var reaches func(from, to string) bool
	reaches = func(from, to string) bool {
		return slices.ContainsFunc(arrows[from], func(next string) bool { return next == to || reaches(next, to) })
	}
	for from, paths := range imports {
		for _, path := range paths {
			if to, ours := strings.CutPrefix(path, "cardtable/internal/"); ours && !reaches(from, to) {
				t.Errorf("%s imports %s, against the diagram", from, to)
			}
		}
	}
}

func TestPurePackagesReachNothingOutside(t *testing.T) {
	imports := importsByPackage(t)
	impureImport := regexp.MustCompile(`\.|^(os|net|syscall|log|crypto/rand)\b`)
	impureCall := regexp.MustCompile(`\btime\.(Now|Since|Until|Sleep|After|Tick|NewT|Local)\w*|\brand\.(Int|Uint|Float|Perm|Shuffle|N\b)\w*|\bfmt\.Print\w*`)
	for _, name := range []string{"card", "hilo", "bank", "war", "replay", "save", "save/version1", "stats", "sim", "sound", "words", "table", "table/hilotable", "table/banktable", "table/wartable"} {
		if i := slices.IndexFunc(imports[name], impureImport.MatchString); i >= 0 {
			t.Errorf("%s imports %s", name, imports[name][i])
		}
		pkg, err := build.ImportDir(name, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range pkg.GoFiles {
			source, err := os.ReadFile(filepath.Join(name, file))
			if call := impureCall.Find(source); err != nil || call != nil {
				t.Errorf("%s/%s: %s %v", name, file, call, err)
			}
		}
	}
}
