package site

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Date is when the checkout's commit was made. Without git, it is when a source last changed.
func (c Checkout) Date() (time.Time, error) {
	committed, err := c.commitDate()
	if err != nil {
		return c.lastChange()
	}
	return committed, nil
}

func (c Checkout) commitDate() (time.Time, error) {
	// Naming the folder keeps git from answering for another repository that holds this one.
	gitDir := "--git-dir=" + filepath.Join(c.Root, ".git")
	out, err := exec.Command("git", gitDir, "log", "-1", "--no-show-signature", "--format=%ct").Output()
	if err != nil {
		return time.Time{}, err
	}
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	return time.Unix(seconds, 0), err
}

func (c Checkout) lastChange() (latest time.Time, err error) {
	note := func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil && info.ModTime().After(latest) {
			latest = info.ModTime()
		}
		return err
	}
	for _, source := range []string{"cmd", "internal", "web", "go.mod", "proposal.md"} {
		if err := fs.WalkDir(os.DirFS(c.Root), source, note); err != nil {
			return time.Time{}, err
		}
	}
	return latest, nil
}
