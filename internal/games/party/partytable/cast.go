package partytable

import (
	"slices"

	"cardtable/internal/card"
	"cardtable/internal/games/party"
	"cardtable/internal/replay"
	"cardtable/internal/words"
)

// A Member is whoever sits in a seat, as the others see them.
type Member struct {
	Player words.Player
	Kind   party.Player
	// These are a computer's.
	Portrait    card.Card
	Temperament words.Message
}

// IsPerson reports whether the seat waits for presses.
func (m Member) IsPerson() bool { return m.Kind == party.Person }

type character struct {
	name     words.Message
	portrait card.Card
}

// characters are each level's, in the order in which they sit down. There are only twelve court
// cards, so a level's fifth borrows a face. Its owner is never there, since the table is then full.
var characters = map[party.Player][party.MaxSeats - 1]character{
	party.Easy: {
		{msgMilo, card.New(card.Jack, card.Hearts)},
		{msgTilly, card.New(card.Queen, card.Diamonds)},
		{msgOtto, card.New(card.King, card.Clubs)},
		{msgRobin, card.New(card.Jack, card.Diamonds)},
		{msgPosy, card.New(card.Queen, card.Clubs)},
	},
	party.Normal: {
		{msgMabel, card.New(card.Queen, card.Hearts)},
		{msgBruno, card.New(card.King, card.Diamonds)},
		{msgFelix, card.New(card.Jack, card.Clubs)},
		{msgGreta, card.New(card.Queen, card.Clubs)},
		{msgHugo, card.New(card.King, card.Hearts)},
	},
	party.Hard: {
		{msgIvan, card.New(card.King, card.Spades)},
		{msgVera, card.New(card.Queen, card.Spades)},
		{msgSilas, card.New(card.Jack, card.Spades)},
		{msgNero, card.New(card.King, card.Hearts)},
		{msgZora, card.New(card.Queen, card.Diamonds)},
	},
}

var temperaments = map[party.Player]words.Message{party.Easy: msgTimid, party.Normal: msgSteady, party.Hard: msgCunning}

// Cast says who sits in each seat. No two have the same name.
func Cast(seats party.Seats, names replay.Names) []Member {
	cast := make([]Member, len(seats))
	var taken []string
	for seat := range cast {
		member := unnamedMember(seats, seat)
		if names[seat] != "" {
			member.Player.Name = names[seat]
		}
		for slices.Contains(taken, member.Player.String()) {
			member.Player.Name = member.Player.String() + " " + words.Number(seat+1)
		}
		taken = append(taken, member.Player.String())
		cast[seat] = member
	}
	return cast
}

func unnamedMember(seats party.Seats, seat int) Member {
	member := Member{Kind: seats.At(seat)}
	if !member.IsPerson() {
		c := characters[member.Kind][seats[:seat].Count(member.Kind)]
		member.Player.Name = c.name.String()
		member.Portrait = c.portrait
		member.Temperament = temperaments[member.Kind]
	} else if seats.Count(party.Person) > 1 { // A person who is alone is "You".
		member.Player.Name = words.PlayerN.With("n", seat+1)
	}
	return member
}

// Tags give the make-up of the seats: "2 people", "1 × Hard".
func Tags(rules replay.Rules) (tags []string) {
	seats := SeatsOf(rules)
	tags = append(tags, msgNPeople.With("n", seats.Count(party.Person)))
	for i, level := range party.Players()[1:] {
		if seats.Count(level) > 0 {
			tags = append(tags, msgNOfLevel.With("n", seats.Count(level), "level", words.Levels[i]))
		}
	}
	return tags
}
