package ui

import (
	"strconv"
	"strings"

	"cardtable/internal/browser"
	"cardtable/internal/card"
	"cardtable/internal/hilo"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/sim"
	"cardtable/internal/table"
	"cardtable/internal/war"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

const longestName = 24 // characters

func (a *App) setupPanel() app.UI { return &setupPanel{app: a} }

// setupPanel edits a draft of the next game. Nothing changes until it is dealt.
type setupPanel struct {
	app.Compo
	app *App

	draft      save.Game
	firstNames [2]string
	seed       string
	seedError  string
	typical    map[war.Options]int
}

func (p *setupPanel) OnInit() {
	p.draft = p.app.table.Setup()
	p.firstNames = p.draft.Names
	p.typical = map[war.Options]int{}
}

func (p *setupPanel) Render() app.UI {
	a := p.app
	opponent, rules := p.hiloFields()
	if p.draft.Kind == replay.War {
		opponent, rules = p.warFields()
	}
	name := func(player int) app.UI {
		seat := strconv.Itoa(player + 1)
		return labelled("Name of player "+seat,
			a.textField("name"+seat, p.firstNames[player], &p.draft.Names[player]).MaxLength(longestName).Placeholder("Optional"))
	}
	return a.sheet("Set up a game", app.Form().OnSubmit(a.handler(p.deal)).Body(
		opponent,
		app.Div().Class("pair").Hidden(p.draft.Opponent != save.Friend).Body(name(0), name(1)),
		rules,
		labelled("Seed, to play a particular deal",
			a.textField("seed", "", &p.seed).Placeholder("Optional").Attr("autocapitalize", "none").Attr("spellcheck", "false").
				Aria("invalid", p.seedError != "").Aria("describedby", "seedError")),
		app.P().ID("seedError").Class("error").Role("alert").Text(p.seedError),
		app.Div().Class("foot").Body(p.length(), app.Button().ID("deal").Class("main").Type("submit").Text("Deal")),
	))
}

func (p *setupPanel) hiloFields() (opponent, rules app.UI) {
	a, o := p.app, &p.draft.HiLo
	seat := func(who save.Opponent) {
		p.draft.Opponent, o.Players = who, 2
		if who == "" {
			o.Players = 1
		}
	}
	type who = option[save.Opponent]
	computer := p.draft.Opponent != "" && p.draft.Opponent != save.Friend
	kind := p.draft.Opponent
	if computer {
		kind = save.Opponent(hilo.Middle)
	}
	opponent = app.Div().Class("stack").Body(
		choice(a, "opponent", "Players", kind, seat, who{"", "Solo"}, who{save.Friend, "Two players"}, who{save.Opponent(hilo.Middle), "Computer"}),
		app.Div().Class("stack").Hidden(!computer).Body(
			choice(a, "level", "Computer’s level", p.draft.Opponent, seat,
				who{save.Opponent(hilo.Coin), "Coin"}, who{save.Opponent(hilo.Middle), "Middle"}, who{save.Opponent(hilo.Counter), "Counter"}),
			app.P().Class("hint").Text("Coin guesses at random. Middle goes by the card showing. Counter remembers every card seen."),
		),
	)
	rules = app.Div().Class("stack").Body(
		choice(a, "points", "Points to win", o.Points, func(n int) { o.Points = n }, numbers(1, 2, 3, 4, 5)...),
		app.Div().Class("pair").Body(
			choice(a, "ace", "Aces are", o.AceHigh, func(high bool) { o.AceHigh = high }, option[bool]{false, "Low"}, option[bool]{true, "High"}),
			choice(a, "tie", "A tie is a", o.TieIsMiss, func(miss bool) { o.TieIsMiss = miss }, option[bool]{false, "Reset"}, option[bool]{true, "Miss"}),
		),
	)
	return opponent, rules
}

func (p *setupPanel) warFields() (opponent, rules app.UI) {
	a, o := p.app, &p.draft.War
	opponent = choice(a, "opponent", "Play against", p.draft.Opponent, func(who save.Opponent) { p.draft.Opponent = who },
		option[save.Opponent]{save.Computer, "Computer"}, option[save.Opponent]{save.Friend, "A friend"})
	rules = app.Div().Class("stack").Body(
		choice(a, "ranks", "Ranks, from the ace down", o.Ranks, func(n int) { o.Ranks = n }, numbers(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)...).Class("many"),
		choice(a, "suits", "Suits (six adds moons and stars)", o.Suits, func(n int) { o.Suits = n }, numbers(2, 4, 6)...),
		choice(a, "down", "Face-down cards in a war", o.Down, func(n int) { o.Down = n }, numbers(1, 2, 3)...),
		choice(a, "pickup", "Pickup", o.Ordered, func(ordered bool) { o.Ordered = ordered }, option[bool]{false, "Shuffled"}, option[bool]{true, "In order"}),
	)
	return opponent, rules
}

// length tells how long the drafted game of War usually is, by playing some.
func (p *setupPanel) length() app.UI {
	const games = 600 // enough for a median within about 5%, in a blink
	if p.draft.Kind != replay.War {
		return nil
	}
	o := p.draft.War
	if p.typical[o] == 0 {
		p.typical[o] = sim.WarLengths(o, games).Percentile(50)
	}
	return app.P().ID("typical").Role("status").Text(table.Count(o.Cards(), "card") + ". A typical game takes about " + table.Count(p.typical[o], "flip") + ".")
}

func (p *setupPanel) deal(_ app.Context, e app.Event) {
	e.PreventDefault()
	game := p.draft
	if strings.TrimSpace(p.seed) != "" {
		seed, err := card.ParseSeed(p.seed)
		if err != nil {
			p.seedError = table.Capital(err.Error()) + "."
			browser.Element("seed").Focus()
			return
		}
		game.Seed = seed
	}
	for i, name := range game.Names {
		game.Names[i] = strings.TrimSpace(name)
	}
	p.app.panel = nil
	p.app.table.Deal(game)
	p.app.focusOn = p.app.mainControl()
}
