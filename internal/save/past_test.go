package save_test

import (
	"strings"
	"testing"

	"cardtable/internal/replay"
	. "cardtable/internal/save"
)

func (b tab) lookUp(deal replay.Script) (past Past) {
	b.LookUp(deal, func(answer Past) { past = answer })
	b.settle()
	return past
}

func TestVersion2sGamesAreFoundByTheirDealAtAnyStepOfRefiling(t *testing.T) {
	deal := replay.Script{Rules: game(1, "seed=v91").Rules, Seed: "v91"}
	for steps := range 4 {
		b := version2(t)
		for range steps {
			b.database.Step()
		}
		check(t, "result", b.lookUp(deal).Result().ID, "g00000000005")
		for key := range b.database.Records {
			check(t, "old key "+key, strings.HasPrefix(key, "game:"), false)
		}
	}
}

func TestALookUpReadsNoOtherDealsRecords(t *testing.T) {
	b := fresh().save(game(1, "seed=v9&moves=h"), game(2, wonLink), game(3, "seed=next")).settle()
	var read []string
	b.database.OnRead = func(key string) { read = append(read, key) }
	past := b.lookUp(game(1, "seed=v9").Deal())
	check(t, "games", len(past.Games), 1)
	check(t, "records read", len(read), 1)
}

func TestOtherRulesAreAnotherDeal(t *testing.T) {
	b := fresh().save(game(1, wonLink)).settle()
	check(t, "met", b.lookUp(game(2, "seed=v91&points=2").Deal()).Met(), false)
}

func TestAGameThatAChallengerJoinedIsStillOneGame(t *testing.T) {
	alone := upto(game(1, wonLink), 3)
	joined := game(1, wonLink)
	joined.Script = joined.Against(joined.Moves)
	b := fresh().save(judged(joined)).settle()
	report := b.mustMerge(t, fresh().save(alone).export(), Ask)
	check(t, "added", report.Added, 0)
	check(t, "asks", report.Asks, false)
}

func TestABadRaceInABackupIsNamed(t *testing.T) {
	const file = `{"format": "cardtable-backup", "version": 3, "met": [{"link": "seed=a", "friend": "Bo"}]}`
	_, err := fresh().merge(file, Ask)
	check(t, "error", err, error(Error{Problem: BadEntry, Key: "met", Number: 1, Cause: Error{Problem: BadRace}}))
}
