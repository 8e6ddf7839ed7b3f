package e2e

import (
	"testing"

	"cardtable/internal/site"
)

func TestOneBuildRunsInAnyFolder(t *testing.T) {
	for _, folder := range []string{"/", "/repo/", userFolder, "/card games/100%/"} {
		t.Run(folder, func(t *testing.T) {
			host := ServeAt(t, folder, Site(t))
			page := NewPage(t, At(host.Folder))
			for _, name := range []string{"", site.PageFile + "?from=a%20friend"} {
				page.Visit(host.Folder + name)
				page.WaitReady()
			}
		})
	}
}

func TestAnyFragmentLeavesTheTableMounted(t *testing.T) {
	page := Open(t, "#100%")
	page.Run(`window.mounted = document.querySelector("#app"); window.entries = history.length`)
	fragments := []string{"#%zz", "#controls", "#100%"}
	for _, fragment := range fragments {
		page.SetFragment(fragment)
	}
	page.WaitReady()
	if !Eval[bool](page, "mounted.isConnected") {
		t.Error("editing the fragment mounted the table again")
	}
	if got := Eval[int](page, "history.length - entries"); got != len(fragments) {
		t.Errorf("%d edits made %d history entries", len(fragments), got)
	}
}

func TestRunsWithStorageBlocked(t *testing.T) {
	page := Open(t, "", BlockedStorage)
	page.Reload()
}
