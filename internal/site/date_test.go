package site

import (
	"archive/zip"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func expectZipDated(t *testing.T, root string, want time.Time) {
	t.Helper()
	date, err := Checkout{Root: root}.Date()
	if err != nil {
		t.Fatal(err)
	}
	packed, err := Files{PageFile: nil}.Zip(date)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	got := archive.File[0].Modified
	if !got.Equal(want) {
		t.Errorf("the zip is dated %v, want %v", got, want)
	}
}

// commitAt makes dir a repository with one empty commit.
func commitAt(t *testing.T, dir string, date time.Time) {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	commit := []string{"-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--allow-empty", "-mTest"}
	for _, args := range [][]string{{"init"}, commit} {
		git := exec.Command("git", args...)
		git.Dir = dir
		git.Env = []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_COMMITTER_DATE=" + date.Format(time.RFC3339)}
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
}

func TestZipIsDatedByTheCommit(t *testing.T) {
	root := t.TempDir()
	committed := time.Date(2024, time.May, 6, 7, 8, 9, 0, time.FixedZone("", 2*60*60))
	commitAt(t, root, committed)
	expectZipDated(t, root, committed)
}

func TestZipOfUnpackedSourcesIsDatedByTheNewest(t *testing.T) {
	outer := t.TempDir()
	commitAt(t, outer, time.Now())
	root := filepath.Join(outer, "sources")
	sources := Files{"cmd/a": nil, "internal/b": nil, "web/c": nil, "go.mod": nil, "proposal.md": nil}
	if err := sources.Write(root); err != nil {
		t.Fatal(err)
	}
	edited := time.Now().Add(time.Hour).Truncate(time.Second)
	if err := os.Chtimes(filepath.Join(root, "web", "c"), edited, edited); err != nil {
		t.Fatal(err)
	}
	expectZipDated(t, root, edited)
}
