//go:build audit

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"cardtable/internal/site"
)

// A command is one WebDriver command under both of its names. Debian has no
// geckodriver, so Firefox is driven through Marionette, the protocol beneath it.
type command struct{ marionette, method, path string }

var (
	navigate       = command{"Navigate", http.MethodPost, "/url"}
	executeScript  = command{"ExecuteScript", http.MethodPost, "/execute/sync"}
	performActions = command{"PerformActions", http.MethodPost, "/actions"}
	takeScreenshot = command{"TakeScreenshot", http.MethodGet, "/screenshot"}
)

type params = map[string]any

// A driver sends a command to a browser and decodes the value in its reply.
type driver func(c command, p params, value any) error

func startFirefox(t *testing.T) driver {
	t.Helper()
	address, port := freeAddress(t)
	profile := t.TempDir()
	// Without name look-ups, Firefox cannot call home.
	prefs := fmt.Appendf(nil, `user_pref("marionette.port", %s); user_pref("network.dns.disabled", true);`, port)
	check(t, site.Files{"user.js": prefs}.Write(profile))
	firefox := daemon(t, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	firefox.Env = append(os.Environ(), "HOME="+profile)
	startListening(t, firefox, address)

	conn, err := net.Dial("tcp", address)
	check(t, err)
	t.Cleanup(func() { conn.Close() })
	replies := bufio.NewReader(conn)
	// Each message is its length, a colon and JSON.
	receive := func(message any) error {
		var length int64
		if _, err := fmt.Fscanf(replies, "%d:", &length); err != nil {
			return err
		}
		return json.NewDecoder(io.LimitReader(replies, length)).Decode(message)
	}
	send := func(c command, p params, value any) error {
		request, err := json.Marshal([]any{0, 0, "WebDriver:" + c.marionette, p})
		if err != nil {
			return err
		}
		_ = conn.SetDeadline(time.Now().Add(patience)) // A dead connection shows in the reply.
		fmt.Fprintf(conn, "%d:%s", len(request), request)
		var failure struct{ Message string }
		if err := receive(&[]any{nil, nil, &failure, &struct{ Value any }{value}}); err != nil {
			return err
		}
		if failure.Message != "" {
			return fmt.Errorf("%s: %s", c.marionette, failure.Message)
		}
		return nil
	}
	check(t, receive(new(any))) // The greeting.
	check(t, send(command{marionette: "NewSession"}, params{}, nil))
	return send
}

func startWebKit(t *testing.T) driver {
	t.Helper()
	address, port := freeAddress(t)
	webkit := daemon(t, "WebKitWebDriver", "--port="+port)
	webkit.Env = append(os.Environ(), "HOME="+t.TempDir(), "DISPLAY="+startDisplay(t))
	startListening(t, webkit, address)

	client := http.Client{Timeout: patience}
	session := "http://" + address + "/session"
	send := func(c command, p params, value any) error {
		var body []byte
		if c.method == http.MethodPost {
			body, _ = json.Marshal(p) // Only strings, numbers, lists and maps.
		}
		request, err := http.NewRequest(c.method, session+c.path, bytes.NewReader(body))
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			failure, _ := io.ReadAll(response.Body)
			return fmt.Errorf("%s: %s", c.path, failure)
		}
		return json.NewDecoder(response.Body).Decode(&struct{ Value any }{value})
	}
	var created struct{ SessionID string }
	check(t, send(command{method: http.MethodPost}, params{"capabilities": params{}}, &created))
	session += "/" + created.SessionID
	t.Cleanup(func() { _ = send(command{method: http.MethodDelete}, nil, nil) }) // The signal follows anyway.
	return send
}

// startDisplay starts an X server, since WebKitGTK has no headless mode.
func startDisplay(t *testing.T) string {
	t.Helper()
	xvfb := daemon(t, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
	xvfb.Stdout = nil
	out, err := xvfb.StdoutPipe()
	check(t, err)
	check(t, xvfb.Start())
	number, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return ":" + strings.TrimSpace(number)
}
