//go:build audit || bench

package e2e

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// freeAddress is a loopback address that nothing listens on, and its port.
func freeAddress(t *testing.T) (address, port string) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	address = listener.Addr().String()
	_, port, err = net.SplitHostPort(address)
	check(t, err)
	return address, port
}

// daemon prepares a program that runs until the test ends. Its output is
// shown if the test fails.
func daemon(t *testing.T, program string, args ...string) *exec.Cmd {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		program = filepath.Join("/usr/sbin", program) // Not on an ordinary user's PATH.
	}
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	check(t, err)

	ctx, stop := context.WithCancel(context.Background())
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = output, output
	// A process group of its own, so that its children end with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) }
	cmd.WaitDelay = 10 * time.Second
	t.Cleanup(func() {
		stop()
		_ = cmd.Wait() // It reports the signal.
		output.Close()
		if t.Failed() {
			printed, _ := os.ReadFile(output.Name())
			t.Logf("%s printed:\n%s", program, printed)
		}
	})
	return cmd
}

// startListening starts a daemon and waits until it listens at the address.
func startListening(t *testing.T, cmd *exec.Cmd, address string) {
	t.Helper()
	if err := cmd.Start(); err != nil {
		t.Fatalf("%v; `make audit` installs it", err)
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
		conn, err := net.Dial("tcp", address)
		if err == nil {
			conn.Close()
			return
		}
	}
	t.Fatalf("%s never listened at %s", cmd.Path, address)
}
