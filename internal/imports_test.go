// Package internal_test holds the rules about which package may import which.
package internal_test

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/internal/games"
)

const ours = "cardtable/internal/"

// packages finds every package under internal, by its path there. It leaves out those that only tests use.
func packages(t *testing.T) map[string]*build.Package {
	t.Helper()
	found := map[string]*build.Package{}
	err := filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() || strings.Contains(dir, "test") || dir == "e2e" {
			return err
		}
		pkg, _ := build.ImportDir(dir, 0) // A folder with no Go in it has no GoFiles.
		if len(pkg.GoFiles) > 0 {
			found[filepath.ToSlash(dir)] = pkg
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func read(t *testing.T, name ...string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(name...))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// gameOf is the game whose folder holds a package, or "".
func gameOf(name string) string {
	rest, inGames := strings.CutPrefix(name, "games/")
	if !inGames {
		return ""
	}
	game, _, _ := strings.Cut(rest, "/")
	return game
}

// inDiagram is a package's name in the diagram, where NAME stands for any game.
func inDiagram(name string) string {
	if gameOf(name) == "" {
		return name
	}
	return strings.ReplaceAll(path.Base(name), gameOf(name), "NAME")
}

func TestOnlyTheListImportsAGame(t *testing.T) {
	for name, pkg := range packages(t) {
		for _, imported := range pkg.Imports {
			imported = strings.TrimPrefix(imported, ours)
			otherGame := gameOf(imported) != "" && gameOf(imported) != gameOf(name)
			if imported == "games" || otherGame && name != "games" {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	}
}

func TestNoSharedPackageNamesAGame(t *testing.T) {
	const theDefault = `const DefaultKind Kind = "hilo"`
	for name, pkg := range packages(t) {
		// The sounds have names of their own, one of which is "war". Banking is a move of more than one game.
		if gameOf(name) != "" || name == "sound" {
			continue
		}
		for _, file := range pkg.GoFiles {
			source := strings.Replace(read(t, name, file), theDefault, "", 1)
			for _, game := range games.All {
				isMove := game.Kind() == "bank" && strings.HasPrefix(name, "guessing")
				if strings.Contains(source, `"`+string(game.Kind())+`"`) && !isMove {
					t.Errorf("%s/%s names %s", name, file, game.Kind())
				}
			}
		}
	}
}

func TestImportsFollowTheArchitectureDiagram(t *testing.T) {
	imports := map[string][]string{}
	for name, pkg := range packages(t) {
		for _, imported := range pkg.Imports {
			if to, found := strings.CutPrefix(imported, ours); found {
				imports[inDiagram(name)] = append(imports[inDiagram(name)], inDiagram(to))
			}
		}
	}
	arrows := map[string][]string{}
	page := read(t, "../docs/architecture.md")
	for _, arrow := range regexp.MustCompile(`(\S+) --> (\S+)`).FindAllStringSubmatch(page, -1) {
		from, to := arrow[1], arrow[2]
		arrows[from] = append(arrows[from], to)
		if !slices.Contains(imports[from], to) {
			t.Errorf("the diagram has %s, but the code does not", arrow[0])
		}
	}
	var reaches func(from, to string) bool
	reaches = func(from, to string) bool {
		return slices.ContainsFunc(arrows[from], func(next string) bool { return next == to || reaches(next, to) })
	}
	for from, list := range imports {
		for _, to := range list {
			if !reaches(from, to) {
				t.Errorf("%s imports %s, against the diagram", from, to)
			}
		}
	}
}

func TestPurePackagesReachNothingOutside(t *testing.T) {
	mayBeImpure := regexp.MustCompile(`^(ui|browser|site|art)\b|view$`)
	impureImport := regexp.MustCompile(`\.|^(os|net|net/http|syscall/.*|log|crypto/rand)$`)
	impureCall := regexp.MustCompile(`\btime\.(Now|Since|Until|Sleep|After|Tick|NewT|Local)\w*` +
		`|\brand\.(Int|Uint|Float|Perm|Shuffle|N\b)\w*|\bfmt\.Print\w*`)
	for name, pkg := range packages(t) {
		if mayBeImpure.MatchString(name) {
			continue
		}
		for _, imported := range pkg.Imports {
			if impureImport.MatchString(imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for _, file := range pkg.GoFiles {
			if call := impureCall.FindString(read(t, name, file)); call != "" {
				t.Errorf("%s/%s calls %s", name, file, call)
			}
		}
	}
}
