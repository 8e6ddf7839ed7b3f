//go:build audit

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardtable/internal/site"
)

// expectHosted plays from a real server, over plain HTTP and as a secure
// origin, where it checks which engine was fetched and that it was stored.
func expectHosted(t *testing.T, folder, engineSuffix string) {
	t.Helper()
	page := NewPage(t, At(folder), WithWorker)
	page.Visit(strings.TrimSuffix(folder, "/"))
	page.WaitReady()
	playAMove(page)
	waitOffline(page)
	fetched := Eval[string](page, `performance.getEntriesByType("resource")
		.find(({ name }) => name.includes("/engine-")).name`)
	if !strings.HasSuffix(fetched, engineSuffix) {
		t.Errorf("the engine came as %s, want %s", fetched, engineSuffix)
	}
	playAMove(Open(t, "#game=war", At(strings.Replace(folder, "127.0.0.1", plainHost, 1))))
}

func TestAuditApache(t *testing.T) {
	t.Parallel()
	t.Run("with every module that .htaccess uses", func(t *testing.T) {
		t.Parallel()
		folder := startApache(t, debianOverrides, "filter", "deflate", "headers", "negotiation")
		expectHosted(t, folder, ".br")
		expectWithin(t, relay(t, folder), brotliBudget)
	})
	t.Run("with no optional module", func(t *testing.T) { expectHosted(t, startApache(t, "FileInfo"), ".br") })
	t.Run("with overrides forbidden", func(t *testing.T) { expectHosted(t, startApache(t, "None"), ".gz") })
}

func TestAuditNginx(t *testing.T) {
	t.Parallel()
	t.Run("as it comes", func(t *testing.T) { expectHosted(t, startNginx(t, ""), ".gz") })
	t.Run("as docs/hosting.md sets it up", func(t *testing.T) {
		t.Parallel()
		manual, err := os.ReadFile(filepath.Join(Checkout(t).Root, "docs", "hosting.md"))
		check(t, err)
		_, settings, _ := strings.Cut(string(manual), "```nginx")
		settings, _, _ = strings.Cut(settings, "```")
		folder := startNginx(t, settings)
		expectHosted(t, folder, ".br")
		expectWithin(t, relay(t, folder), brotliBudget)
	})
}

// startNginx serves the installed site with extra server settings, and returns its address.
func startNginx(t *testing.T, settings string) string {
	t.Helper()
	dir := installForServer(t)
	address, _ := freeAddress(t)
	config := fmt.Appendf(nil, `
		daemon off;
		pid nginx.pid;
		events {}
		http {
			include /etc/nginx/mime.types;
			default_type application/octet-stream;
			access_log off;
			client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
			uwsgi_temp_path temp; scgi_temp_path temp;
			server {
				listen %s;
				root player/public_html;
				%s
			}
		}`, address, settings)
	check(t, site.Files{"nginx.conf": config}.Write(dir))
	startListening(t, daemon(t, "nginx", "-p", dir, "-c", "nginx.conf", "-e", "stderr"), address)
	return "http://" + address + "/" + site.Folder + "/"
}
