package site

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// A web server runs as another user, so all that is written is world-readable
// whatever the umask.
const (
	fileMode = 0o644
	dirMode  = 0o755
)

// Install writes the site to its folder under prefix. The only other files it
// touches are the engines of older releases, which it removes.
func (f Files) Install(prefix string) (dir string, err error) {
	dir = filepath.Join(prefix, Folder)
	if err := f.Write(dir); err != nil {
		return "", err
	}
	if err := os.Chmod(dir, dirMode); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if engineFile.MatchString(name) && f[name] == nil {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		}
	}
	return dir, err
}

// Write puts the files under dir, making folders as needed.
func (f Files) Write(dir string) error {
	for _, name := range f.Names() {
		if err := writeFile(filepath.Join(dir, filepath.FromSlash(name)), f[name]); err != nil {
			return fmt.Errorf("cannot write to %s: %w", dir, innermost(err))
		}
	}
	return nil
}

// writeFile replaces a file in one step, so that neither a visitor nor a
// build running alongside reads half of it.
func writeFile(name string, data []byte) error {
	if err := makeDir(filepath.Dir(name)); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(name), ".writing-")
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name())

	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Chmod(fileMode), temp.Close()); err != nil {
		return err
	}
	return os.Rename(temp.Name(), name)
}

// makeDir is os.MkdirAll without the umask. Folders that exist stay as they are.
func makeDir(dir string) error {
	_, err := os.Stat(dir)
	if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := makeDir(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, dirMode); err != nil {
		return err
	}
	return os.Chmod(dir, dirMode)
}

// innermost is the cause alone, without the calls and temporary names around it.
func innermost(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Zip packs the site inside its folder. The same files and date give the same
// bytes. Hosts make ETags from dates and sizes, so each release needs its own date.
func (f Files) Zip(date time.Time) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.Names() {
		header := &zip.FileHeader{
			Name:     path.Join(Folder, name),
			Method:   zip.Deflate,
			Modified: date.UTC(),
		}
		header.SetMode(fileMode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
