// Package trim makes the copy of go-app that the engine is compiled against:
// its elements and components, without the parts that would double the
// download or meddle with the address and with other sites' storage.
//
// The table in cuts.go says what goes and why; _standins.go fills the gaps.
package trim

import (
	"bytes"
	_ "embed"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Module is the module that this package trims.
const Module = "github.com/maxence-charriere/go-app/v9"

const (
	appDir     = "pkg/app/"
	errorsFile = "pkg/errors/errors.go"
)

//go:embed _standins.go
var standIns []byte

// Copy reads go-app's module and returns the files of the trimmed one, by
// path. It fails if a cut finds nothing to remove, since the table is then
// out of step with the module.
func Copy(module fs.FS) (map[string][]byte, error) {
	fset := token.NewFileSet()
	unwanted, err := newCutList(fset)
	if err != nil {
		return nil, err
	}
	errorsSource, err := fs.ReadFile(module, errorsFile)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{
		"go.mod":               []byte("module " + Module + "\n\ngo 1.18\n"),
		errorsFile:             errorsSource,
		appDir + "standins.go": standIns,
	}

	names, err := fs.Glob(module, appDir+"*.go")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		isCut := unwanted.take(path.Base(name))
		if isCut {
			continue
		}
		source, err := fs.ReadFile(module, name)
		if err != nil {
			return nil, err
		}
		files[name], err = unwanted.apply(fset, name, source)
		if err != nil {
			return nil, err
		}
	}
	return files, unwanted.checkAllTaken()
}

// A cutList holds the names of the files and declarations to remove, and
// whether each has been met.
type cutList map[string]bool

func newCutList(fset *token.FileSet) (cutList, error) {
	list := cutList{}
	for _, c := range cuts {
		for _, name := range c.names() {
			list[name] = false
		}
	}
	file, err := parser.ParseFile(fset, "_standins.go", standIns, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			list[funcName(fn)] = true // Its original may have gone with a whole file.
		}
	}
	return list, nil
}

// take reports whether name is to be removed, and notes that it was met.
func (l cutList) take(name string) bool {
	_, listed := l[name]
	if listed {
		l[name] = true
	}
	return listed
}

// takeFunc is take for a function or method, which may also be listed for every element.
func (l cutList) takeFunc(name string) bool {
	receiver, method, _ := strings.Cut(name, ".")
	ofElement := strings.HasPrefix(strings.ToLower(receiver), "html")
	return l.take(name) || ofElement && l.take(anyElement+"."+method)
}

func (l cutList) checkAllTaken() error {
	for _, c := range cuts {
		for _, name := range c.names() {
			if !l[name] {
				return fmt.Errorf("go-app has no %s, which is cut because %s", name, c.why)
			}
		}
	}
	return nil
}

// apply returns a file's source without the listed declarations.
func (l cutList) apply(fset *token.FileSet, name string, source []byte) ([]byte, error) {
	file, err := parser.ParseFile(fset, name, source, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	file.Decls = slices.DeleteFunc(file.Decls, func(decl ast.Decl) bool {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			return l.takeFunc(funcName(decl))
		case *ast.GenDecl:
			decl.Specs = slices.DeleteFunc(decl.Specs, l.takeSpec)
			return len(decl.Specs) == 0
		}
		return false
	})
	dropUnusedImports(file)

	var out bytes.Buffer
	err = format.Node(&out, fset, file)
	return out.Bytes(), err
}

// takeSpec reports whether a variable is to be removed. From an interface it
// removes the listed methods.
func (l cutList) takeSpec(spec ast.Spec) bool {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		return l.take(spec.Names[0].Name)
	case *ast.TypeSpec:
		if iface, ok := spec.Type.(*ast.InterfaceType); ok {
			iface.Methods.List = slices.DeleteFunc(iface.Methods.List, func(method *ast.Field) bool {
				return len(method.Names) == 1 && l.takeFunc(spec.Name.Name+"."+method.Names[0].Name)
			})
		}
	}
	return false
}

// funcName is "Name" for a function and "Type.Name" for a method.
func funcName(fn *ast.FuncDecl) string {
	if fn.Recv != nil {
		for node := range ast.Preorder(fn.Recv.List[0].Type) {
			if receiver, ok := node.(*ast.Ident); ok {
				return receiver.Name + "." + fn.Name.Name
			}
		}
	}
	return fn.Name.Name
}

func dropUnusedImports(file *ast.File) {
	used := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if qualifier, ok := selector.X.(*ast.Ident); ok {
				used[qualifier.Name] = true
			}
		}
	}
	for _, decl := range file.Decls {
		if imports, ok := decl.(*ast.GenDecl); ok && imports.Tok == token.IMPORT {
			imports.Specs = slices.DeleteFunc(imports.Specs, func(spec ast.Spec) bool {
				imported, _ := strconv.Unquote(spec.(*ast.ImportSpec).Path.Value)
				return !used[path.Base(imported)]
			})
		}
	}
}
