// Command site builds Card Table's static site, then serves, installs or packs it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"cardtable/internal/games"
	"cardtable/internal/site"
)

const usage = `Usage: go run ./cmd/site [-quick] [-stock] [-url ADDRESS] COMMAND

  serve [PORT]    serve the site on loopback; by default on 8080, or else any free port
  install FOLDER  write the site to FOLDER/Project2
  zip FOLDER      write the site to FOLDER/Project2.zip

`

func main() {
	quick := flag.Bool("quick", false, "compress the engine lightly, for development")
	stock := flag.Bool("stock", false, "build against unmodified go-app")
	address := flag.String("url", "", "the address of the site's folder, for link previews and sandboxed frames")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() == 0 || flag.NArg() > 2 {
		flag.Usage()
		os.Exit(2)
	}
	effort := site.Smallest
	if *quick {
		effort = site.Quick
	}
	if err := run(flag.Arg(0), flag.Arg(1), recipe{effort, *stock, *address}); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(command, arg string, how recipe) error {
	switch command {
	case "serve":
		return serve(arg, how)
	case "install":
		return write(arg, how, site.Files.Install)
	case "zip":
		return write(arg, how, writeZip)
	}
	return fmt.Errorf("%q is not a command: use serve, install or zip", command)
}

// A recipe is how the site is built.
type recipe struct {
	effort site.Effort
	stock  bool
	url    string
}

func (how recipe) build() (site.Files, error) {
	checkout, err := site.FindCheckout(games.All)
	if err != nil {
		return nil, err
	}
	checkout.Stock = how.stock
	checkout.URL, err = site.FolderURL(how.url)
	if err != nil {
		return nil, err
	}
	return checkout.Build(how.effort)
}

// write builds the site, and calls put to write it to folder.
func write(folder string, how recipe, put func(site.Files, string) (string, error)) error {
	if folder == "" {
		return errors.New("name the folder to write to")
	}
	// Not every shell expands the tilde in `make install PREFIX=~/www`.
	if folder == "~" || strings.HasPrefix(folder, "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return err
		}
		folder = filepath.Join(home, folder[1:])
	}
	files, err := how.build()
	if err != nil {
		return err
	}
	written, err := put(files, folder)
	if err != nil {
		return err
	}
	fmt.Println("Wrote", written)
	return nil
}

func writeZip(files site.Files, folder string) (string, error) {
	const name = site.Folder + ".zip"
	checkout, err := site.FindCheckout(games.All)
	if err != nil {
		return "", err
	}
	date, err := checkout.Date()
	if err != nil {
		return "", err
	}
	packed, err := files.Zip(date)
	if err != nil {
		return "", err
	}
	return filepath.Join(folder, name), site.Files{name: packed}.Write(folder)
}
