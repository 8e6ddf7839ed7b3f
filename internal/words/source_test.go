package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// These tests read the source, to check what the compiler cannot.

// inspect visits every node of the code under a folder, tests aside.
func inspect(t *testing.T, root string, visit func(path string, node ast.Node)) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.Contains(path, "test") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(path, node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func literal(node ast.Node) (text string, ok bool) {
	if lit, isLit := node.(*ast.BasicLit); isLit && lit.Kind == token.STRING {
		text, _ = strconv.Unquote(lit.Value)
		return text, true
	}
	return "", false
}

// constants maps the name of each message to its English.
func constants(t *testing.T) map[string]string {
	messages := map[string]string{}
	inspect(t, ".", func(_ string, node ast.Node) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if text, ok := literal(spec.Values[0]); ok {
				messages[spec.Names[0].Name] = text
			}
		}
	})
	return messages
}

func TestNoTwoMessagesShareAKey(t *testing.T) {
	names := map[string]string{}
	for name, text := range constants(t) {
		if other, taken := names[text]; taken {
			t.Errorf("%s and %s are both %q: use one, or add a #note", name, other, text)
		}
		names[text] = name
	}
}

func TestEveryMessageIsUsedWithItsOwnBlanks(t *testing.T) {
	messages, uses := constants(t), map[string]int{}
	blank := regexp.MustCompile(`\{(\w+)`)
	inspect(t, "../..", func(path string, node ast.Node) {
		if name, ok := node.(*ast.Ident); ok {
			uses[name.Name]++
		}
		call, _ := node.(*ast.CallExpr)
		if call == nil {
			return
		}
		pkg, rest, _ := strings.Cut(types.ExprString(call.Fun), ".")
		name, _, _ := strings.Cut(rest, ".")
		if pkg != "words" || messages[name] == "" || strings.HasSuffix(rest, ".Around") {
			return
		}
		var want, got []string
		for _, match := range blank.FindAllStringSubmatch(messages[name], -1) {
			want = append(want, match[1])
		}
		for i := 0; i < len(call.Args); i += 2 {
			text, _ := literal(call.Args[i])
			got = append(got, text)
		}
		slices.Sort(want)
		if slices.Sort(got); !slices.Equal(got, slices.Compact(want)) {
			t.Errorf("%s fills %v of %s, which is %q", path, got, name, messages[name])
		}
	})
	for name := range messages {
		if uses[name] < 2 {
			t.Errorf("nothing uses %s", name)
		}
	}
}

func TestNoOtherPackageHasTextForPlayers(t *testing.T) {
	prose := regexp.MustCompile(`^[A-Z][a-z]+\b|[a-z]{2} [a-z]+[.!?]`)
	for _, root := range []string{"../ui", "../table"} {
		inspect(t, root, func(path string, node ast.Node) {
			if text, _ := literal(node); prose.MatchString(text) {
				t.Errorf("%s has %q", path, text)
			}
		})
	}
}
