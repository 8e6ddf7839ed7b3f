package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An icon is the strokes of a 24 by 24 drawing.
type icon string

const (
	iconUp      icon = "M12 20V5M5 11l7-7 7 7"
	iconDown    icon = "M12 4v15M5 13l7 7 7-7"
	iconSound   icon = "M3 9.5h3.5L11 5v14l-4.5-4.5H3zM15 9q2.5 3 0 6M18.2 6q5 6 0 12"
	iconMuted   icon = "M3 9.5h3.5L11 5v14l-4.5-4.5H3zM16 9.5l5 5M21 9.5l-5 5"
	iconMenu    icon = "M4 6.5h16M4 12h16M4 17.5h16"
	iconCross   icon = "M6 6l12 12M18 6L6 18"
	iconTick    icon = "M5 12.5l5 5 9-10.5"
	iconEqual   icon = "M6 9h12M6 15h12"
	iconPlay    icon = "M7 5v14l12-7z"
	iconPause   icon = "M8 5v14M16 5v14"
	iconBack    icon = "M15 5l-7 7 7 7"
	iconForward icon = "M9 5l7 7-7 7"
	iconSkip    icon = "M5 5v14l10-7zM19 5v14"
)

func (i icon) draw() app.UI { return drawing("icon", 24, 24, svg("path").Attr("d", string(i))) }

// iconButton is a button whose name is spoken, and shown as a tooltip.
func (a *App) iconButton(id string, picture icon, name string, press func()) app.HTMLButton {
	return a.button(id, press).Class("round").Aria("label", name).Title("%s", name).Body(picture.draw())
}
