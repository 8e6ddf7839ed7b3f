//go:build audit || bench

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardtable/internal/site"
)

// What Debian allows in a user's public_html.
const debianOverrides = "FileInfo AuthConfig Limit Indexes"

// installForServer installs the site in a user's public_html under a new
// folder that a web server's own user can read, and returns that folder.
func installForServer(t *testing.T, files site.Files) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "cardtable-host-") // t.TempDir's parent is private.
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	check(t, os.Chmod(dir, 0o755))
	_, err = files.Install(filepath.Join(dir, "player", "public_html"))
	check(t, err)
	return dir
}

// startApache serves the installed site through mod_userdir, with the given
// AllowOverride and extra modules, and returns the site's address.
func startApache(t *testing.T, files site.Files, overrides string, extraModules ...string) string {
	t.Helper()
	dir := installForServer(t, files)
	address, _ := freeAddress(t)

	var config strings.Builder
	for _, module := range append([]string{"mpm_event", "authz_core", "mime", "dir", "userdir"}, extraModules...) {
		fmt.Fprintf(&config, "LoadModule %s_module /usr/lib/apache2/modules/mod_%[1]s.so\n", module)
	}
	fmt.Fprintf(&config, `
		ServerName localhost
		Listen %s
		User nobody
		Group nogroup
		PidFile apache.pid
		ErrorLog /dev/stderr
		DocumentRoot %s
		TypesConfig /etc/mime.types
		# As in Debian's mime.conf, where .br means Breton.
		AddLanguage br .br
		UserDir %[2]s/*/public_html
		<Directory %[2]s/*/public_html>
			AllowOverride %s
			Options MultiViews Indexes SymLinksIfOwnerMatch IncludesNoExec
			Require all granted
		</Directory>
		`, address, dir, overrides)
	check(t, site.Files{"apache.conf": []byte(config.String())}.Write(dir))
	startListening(t, daemon(t, "apache2", "-d", dir, "-f", "apache.conf", "-DFOREGROUND"), address)
	return "http://" + address + userFolder
}

// relay passes requests to a real server untouched, so that a test can count them.
func relay(t *testing.T, folder string) http.Handler {
	t.Helper()
	target, err := url.Parse(folder)
	check(t, err)
	return httputil.NewSingleHostReverseProxy(target)
}
