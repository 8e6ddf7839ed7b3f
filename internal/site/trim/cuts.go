package trim

// A cut removes one feature from go-app's package app.
type cut struct {
	why   string
	files []string
	// decls are functions and variables ("Name"), and methods or interface
	// methods ("Type.Name"), in files that stay.
	decls []string
}

// Whatever _standins.go declares is cut as well, without being listed here.
// Code that uses something cut fails to compile in `make site`.
var cuts = []cut{
	{
		why:   "the server half links net/http, TLS and text/template",
		files: []string{"http.go", "resource.go", "static.go", "scripts.go", "wasmexec.go", "cache.go"},
		decls: []string{"GenerateStaticWebsite", "newClientStaticResourceResolver"},
	},
	{
		why:   "the router links regexp and net/url, crashes on #100%, and takes over links and history",
		files: []string{"route.go", "notfound.go", "page.go"},
		decls: []string{
			"onAchorClick", "onPopState", "goappNav", "navigate", "navigateTo", "performNavigate",
			"isExternalNavigation", "isMailTo", "isFragmentNavigation", "internalURLChecker", "lastURLVisited",
			"Context.Navigate", "uiContext.Navigate", "Context.NavigateTo", "uiContext.NavigateTo",
			"ClientDispatcher.Nav", "engine.Nav",
			"BrowserWindow.URL", "browserWindow.URL",
			"BrowserWindow.addHistory", "browserWindow.addHistory",
			"BrowserWindow.replaceHistory", "browserWindow.replaceHistory",
		},
	},
	{
		why:   "the state store reads, and may delete, the storage keys of every site on the origin",
		files: []string{"state.go", "storage.go"},
		decls: []string{
			"Context.SetState", "uiContext.SetState", "Dispatcher.SetState", "engine.SetState",
			"Context.GetState", "uiContext.GetState", "Dispatcher.GetState", "engine.GetState",
			"Context.DelState", "uiContext.DelState", "Dispatcher.DelState", "engine.DelState",
			"Context.ObserveState", "uiContext.ObserveState", "Dispatcher.ObserveState", "engine.ObserveState",
			"Context.LocalStorage", "uiContext.LocalStorage", "Context.SessionStorage", "uiContext.SessionStorage",
		},
	},
	{
		why:   "device ids and encryption link uuid and crypto/aes",
		files: []string{"crypto.go"},
		decls: []string{
			"Context.DeviceID", "uiContext.DeviceID", "uiContext.cryptoKey",
			"Context.Encrypt", "uiContext.Encrypt", "Context.Decrypt", "uiContext.Decrypt",
		},
	},
	{
		why: "printing HTML is for prerendering, and links the table of HTML entities",
		decls: []string{
			"HTMLString", "HTMLStringWithIndent", "PrintHTML", "PrintHTMLWithIndent",
			"UI.html", "Compo.html", "htmlElement.html", "text.html",
			"UI.htmlWithIndent", "Compo.htmlWithIndent", "htmlElement.htmlWithIndent", "text.htmlWithIndent",
		},
	},
	{
		why:   "notifications call into go-app's own loader, which is not shipped",
		files: []string{"notification.go"},
		decls: []string{"Context.Notifications", "uiContext.Notifications"},
	},
	{
		why:   "the test helpers depend on the store",
		files: []string{"testing.go"},
		decls: []string{"NewClientTester", "NewServerTester"},
	},
}
