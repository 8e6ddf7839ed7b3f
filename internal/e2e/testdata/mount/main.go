// Command mount has go-app mount the trees of the prerender test.
package main

import (
	"cardtable/internal/e2e/testdata/trees"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

type root struct{ app.Compo }

func (*root) Render() app.UI { return trees.All() }

func main() {
	app.Route("/", &root{})
	app.RunWhenOnBrowser()
}
