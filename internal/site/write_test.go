//go:build unix

package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// modes lists all that is under dir, with its permissions.
func modes(t *testing.T, dir string) map[string]fs.FileMode {
	t.Helper()
	found := map[string]fs.FileMode{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			found[name] = info.Mode().Perm()
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestInstallIsWorldReadableAndLeavesOtherFilesAlone(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	prefix := filepath.Join(t.TempDir(), "public_html")
	old := Files{"engine-000000000000.wasm.gz": nil, "project2.html": []byte("old")}
	if _, err := old.Install(prefix); err != nil {
		t.Fatal(err)
	}
	for _, theirs := range []string{"index.html", "Project2/engine-notes.js"} {
		if err := os.WriteFile(filepath.Join(prefix, theirs), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	next := Files{"engine-111111111111.wasm.gz": []byte("new"), "project2.html": []byte("new"), "cards/7H.svg": nil}
	if _, err := next.Install(prefix); err != nil {
		t.Fatal(err)
	}
	want := map[string]fs.FileMode{
		".":                                    0o755,
		"index.html":                           0o600,
		"Project2":                             0o755,
		"Project2/cards":                       0o755,
		"Project2/cards/7H.svg":                0o644,
		"Project2/engine-111111111111.wasm.gz": 0o644,
		"Project2/engine-notes.js":             0o600,
		"Project2/project2.html":               0o644,
	}
	if diff := cmp.Diff(want, modes(t, prefix)); diff != "" {
		t.Errorf("installed files (-want +got):\n%s", diff)
	}
}

func TestInstallSaysInOneLineWhereItCannotWrite(t *testing.T) {
	prefix := filepath.Join(t.TempDir(), "a-file")
	if err := os.WriteFile(prefix, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Files{"project2.html": nil}.Install(prefix)
	if err == nil || !strings.HasSuffix(err.Error(), "a-file/Project2: not a directory") {
		t.Errorf("got %v", err)
	}
}
