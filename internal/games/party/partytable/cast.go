package partytable

import (
	"slices"

	"cardtable/internal/games/party"
	"cardtable/internal/guessing/guesstable"
	"cardtable/internal/replay"
	"cardtable/internal/words"
)

// A Member is whoever sits in a seat, with how they play.
type Member struct {
	guesstable.Member
	Kind party.Player
}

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
	if level := slices.Index(party.Players()[1:], member.Kind); level >= 0 {
		member.Member = guesstable.Character(level, seats[:seat].Count(member.Kind))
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
