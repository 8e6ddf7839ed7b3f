package panel

import (
	"cardtable/internal/stats"
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// RunningScore writes the player's wins and a friend's.
func RunningScore(r stats.Rivalry) string {
	return words.RunningScore.With("won", r.Won, "lost", r.Lost, "name", words.Player{Name: r.Friend})
}

// friends lists the running score against each named friend.
func friends(rivalries []stats.Rivalry) app.UI {
	if len(rivalries) == 0 {
		return widget.Placeholder()
	}
	rows := make([]app.UI, len(rivalries))
	for i, r := range rivalries {
		rows[i] = app.Li().Text(RunningScore(r))
	}
	return app.Div().ID("friends").Body(app.H3().Text(words.Friends.String()), app.Ul().Body(rows...))
}
