package site

import (
	"fmt"
	"io/fs"
	"os"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"
)

const (
	styleFile = "project2.css"
	// gameSheets matches each game's style sheet. No sheet may depend on another game's, or on their order.
	gameSheets = "internal/games/*/*view/style.css"
	// gamesImport is the name under which web/project2.css imports all of those sheets.
	gamesImport = "cardtable:games"
)

// addStyle joins the shared style sheets and the games' own into one file.
func (b *builder) addStyle() error {
	sheets, err := fs.Glob(os.DirFS(b.Root), gameSheets)
	if err != nil {
		return err
	}
	var imports strings.Builder
	for _, sheet := range sheets {
		fmt.Fprintf(&imports, "@import %q;\n", "./"+sheet)
	}
	b.files[styleFile], err = b.bundle(styleFile, nil, virtualSheet(gamesImport, imports.String(), b.Root))
	return err
}

// virtualSheet lets a style sheet import css by name, as if it were a file in dir.
func virtualSheet(name, css, dir string) esbuild.Plugin {
	setup := func(build esbuild.PluginBuild) {
		build.OnResolve(esbuild.OnResolveOptions{Filter: "^" + name + "$"},
			func(esbuild.OnResolveArgs) (esbuild.OnResolveResult, error) {
				return esbuild.OnResolveResult{Path: name, Namespace: name}, nil
			})
		build.OnLoad(esbuild.OnLoadOptions{Filter: ".", Namespace: name},
			func(esbuild.OnLoadArgs) (esbuild.OnLoadResult, error) {
				return esbuild.OnLoadResult{Contents: &css, ResolveDir: dir, Loader: esbuild.LoaderCSS}, nil
			})
	}
	return esbuild.Plugin{Name: name, Setup: setup}
}
