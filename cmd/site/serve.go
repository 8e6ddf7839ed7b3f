package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"cardtable/internal/site"
)

// A steady port keeps saved games, which browsers store by origin.
const usualPort = "8080"

func serve(port string, how recipe) error {
	listener, err := listen(port)
	if err != nil {
		return err
	}
	defer listener.Close()
	files, err := how.build()
	if err != nil {
		return err
	}

	// In a folder, the service worker cannot shadow whatever uses the port next.
	const folder = "/" + site.Folder + "/"
	mux := http.NewServeMux()
	mux.Handle(folder, http.StripPrefix(folder, files))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/"+site.Folder+r.URL.RequestURI(), http.StatusFound)
	})
	fmt.Printf("Card Table is at http://%s%s (Ctrl+C stops it)\n", listener.Addr(), folder)
	server := http.Server{Handler: mux, ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

func listen(port string) (net.Listener, error) {
	if port == "" {
		listener, err := listen(usualPort)
		if err == nil {
			return listener, nil
		}
		port = "0"
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return nil, fmt.Errorf("%q is not a port: use a number up to 65535", port)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+port)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("port %s is in use: pick another with `make run PORT=...`", port)
	}
	return listener, err
}
