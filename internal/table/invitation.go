package table

import (
	"cardtable/internal/replay"
	"cardtable/internal/save"
)

// An Invitation says that today's daily deal is waiting.
type Invitation struct {
	Shown  bool
	Kind   replay.Kind // the game to play it in
	Streak int         // that is at stake; 0 if there is none, or it is not known
}

// An inviter invites the player on each day after their first, until they decline or finish a daily deal.
type inviter struct {
	store    *save.Store
	calendar Calendar

	// The streak is worked out again only when one of these changes, and not at every guess.
	date    replay.Date
	reads   int
	streak  int
	reading bool
}

// start is told of the first action. A first visit has enough to take in without an invitation.
func (v *inviter) start() {
	if v.store.Choices.Get().Table == "" {
		v.decline()
	}
}

func (v *inviter) decline() {
	_, today := v.calendar.Now()
	v.store.SetInvited(today)
}

// invitation is none while a daily attempt of today is on screen.
func (v *inviter) invitation(m *Match) Invitation {
	_, today := v.calendar.Now()
	if v.store.Invited() >= today {
		return Invitation{}
	}
	if v.date != today || v.reads != v.store.History.Reads() {
		dailies := readDailies(v.store, v.calendar)
		v.date = today
		v.reads = v.store.History.Reads()
		v.streak = dailies.knownStreak()
		v.reading = dailies.Reading
		if dailies.Kept[today] {
			v.decline()
			return Invitation{}
		}
	}
	if v.reading || m.Entry.IsDailyDeal(today) {
		return Invitation{}
	}
	kind := replay.DefaultKind
	if m.Game.Rules.Traits().HasDaily {
		kind = m.Game.Kind()
	}
	return Invitation{Shown: true, Kind: kind, Streak: v.streak}
}

// DeclineDaily puts the invitation away until tomorrow.
type DeclineDaily struct{}

func (DeclineDaily) apply(t *Table) { t.inviter.decline() }
