package apptest

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/internal/words"
)

func TestTheMenuAndALinkChooseTheLanguage(t *testing.T) {
	tab := Open(t, knownRow+"&lang=de")
	tab.ExpectText("#higher", tab.Translations("de")["Higher"])
	tab.play("l")
	tab.Press("#menu")
	tab.Select("#language", "Français")
	tab.Expect("panel", tab.Text("#keys"), tab.Translations("fr")["Keys"]+" ")
	tab.Reload()
	tab.ExpectText("#higher", tab.Translations("fr")["Higher"])
	tab.Press("#menu")
	tab.Select("#language", tab.Translations("fr")["Automatic#language"])
	tab.Expect("card", tab.row()[1], "Ace of hearts")
}

func TestALanguageThatCannotBeFetchedLeavesTheOneShowingAndSaysSo(t *testing.T) {
	tab := Open(t, knownRow+"&lang=de")
	german := tab.Translations("de")
	late := strings.ReplaceAll(german[words.LanguageLate], "{language}", "Français")
	tab.Offline = true
	tab.Press("#menu")
	tab.Select("#language", "Français")
	tab.ExpectText("#languageDelay", late)
	tab.Press("#close")
	tab.ExpectIn(tab.Notice(), late)
	tab.ExpectText("#higher", german["Higher"])

	tab.Offline = false
	tab.Press("#retryLanguage")
	tab.ExpectText("#higher", tab.Translations("fr")["Higher"])
	tab.Expect("notice", tab.Notice(), "")
}

func TestTheNoticeOfALateLanguageCanBeDismissed(t *testing.T) {
	browser := NewBrowser(t)
	browser.Offline = true
	tab := browser.Open("lang=pt")
	tab.ExpectIn(tab.Notice(), "Português (Brasil) has not loaded")
	tab.Press("#dismiss")
	tab.Expect("notice", tab.Notice(), "")
}

func TestTheTitleAndAStandingNoticeFollowTheLanguage(t *testing.T) {
	const badLink = "game=war&seed=x&moves=z"
	german := Open(t, "lang=de")
	german.Follow(badLink)
	want := german.Notice()

	tab := Open(t, badLink)
	tab.Expect("title", tab.Title(), "War · Card Table")
	tab.ExpectIn(tab.Notice(), "That link cannot be opened")
	tab.Press("#menu")
	tab.Select("#language", "Deutsch")
	tab.Press("#close")
	tab.Expect("title", tab.Title(), tab.Translations("de")["War"]+" · Card Table")
	tab.Expect("notice", tab.Notice(), want)
}

// allText is everything that the page shows or speaks.
func (tab *Tab) allText() (texts []string) {
	for _, element := range tab.All("#app :not(option[lang]):not(select)") {
		for _, name := range []string{"aria-label", "alt", "title", "placeholder"} {
			texts = append(texts, element.Attrs[name])
		}
		texts = append(texts, element.OwnText()...)
	}
	return texts
}

func TestNoEnglishIsLeftOnAnyScreen(t *testing.T) {
	screens := []struct{ link, moves, presses string }{
		{knownRow + "&coach=on", "lhh", ""},
		{"players=2&" + knownRow, "lhhll", "#newGame"},
		{hiloLink + "&rival=" + hiloMoves, "hhhl", "#rules"},
		{hiloLink, hiloMoves, "#review"},
		{hiloLink, hiloMoves, "#share"},
		{hiloLink, hiloMoves, "#watch #menu #records"},
		{bankLink + "&coach=on", "hlh", "#rules"},
		{bankLink, strings.Repeat("h", 51), "#review"},
		{bankLink, "", "#daily"},
		{partyOfTwo, "hlb", "#rules"},
		{partyOfTwo, partyMoves, "#opponent"},
		{bankLink, "", "#opponent"},
		{warLink, "fffffffff", "#rules"},
		{warLink, "fffffffffff", "#opponent"},
		{warLink, "", "#autoplay #skip #menu #setup"},
		{"", "", "#menu"},
		{"", "", "#menu #setup"},
		{"", "", "#menu #keys"},
		{"", "", "#menu #backup"},
		{"", "", "#menu #backup #erase"},
	}
	english := regexp.MustCompile(`[A-Za-z]{3,}`)
	for _, screen := range screens {
		tab := Open(t, screen.link)
		other := tab.Open("game=war&seed=x&moves=1") // A replay saves nothing but the language.
		tab.play(screen.moves)
		tab.Press(strings.Fields(screen.presses)...)
		for _, tag := range []string{"de", "es", "fr", "pt", "zh"} {
			other.Follow("game=war&seed=x&moves=1&lang=" + tag)
			own := strings.Join(slices.Collect(maps.Values(tab.Translations(tag))), "\n")
			for _, word := range english.FindAllString(strings.Join(tab.allText(), " "), -1) {
				if !strings.Contains(own, word) {
					t.Errorf("%s has %q on %v", tag, word, screen)
				}
			}
		}
	}
}

func TestALanguageThatComesLateLeavesAFormAsItWasFilledIn(t *testing.T) {
	for _, c := range []struct {
		link  string
		open  []string
		typed map[string]string
	}{
		{"", []string{"#setup", "#opponent1", "#more"}, map[string]string{"#name2": "Anna", "#seed": "x1"}},
		{"game=party", []string{"#setup", "#addSeat"}, map[string]string{"#seatName5": "Anna"}},
		{"", []string{"Your name"}, map[string]string{"#ownName": "Anna"}},
	} {
		tab := Open(t, c.link)
		tab.Offline = true
		tab.Press("#menu")
		tab.Select("#language", "Français")
		tab.Press(c.open...)
		for field, text := range c.typed {
			tab.Type(field, text)
		}
		tab.ComeOnline()
		tab.ExpectText("#higher", tab.Translations("fr")["Higher"])
		for field, text := range c.typed {
			tab.Expect(field, tab.Attr(field, "value"), text)
		}
	}
}
