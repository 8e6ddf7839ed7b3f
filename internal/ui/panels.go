package ui

import (
	"time"

	"cardtable/internal/browser"
	"cardtable/internal/replay"
	"cardtable/internal/save"
	"cardtable/internal/stats"
	"cardtable/internal/table"
	"cardtable/internal/ui/panel"
	"cardtable/internal/ui/view"
	"cardtable/internal/words"
)

// panels opens each panel. What is slow to read is read once, as the panel opens.
type panels struct {
	host      Host
	table     *table.Table
	do        func(func()) // App.do, for what the browser answers later
	afterDeal func()
}

func (p panels) open(content panel.Content) { p.table.SetPanel(content) }

func (p panels) close() { p.table.SetPanel(nil) }

// current is the component of the open panel, or nil.
func (p panels) current() panel.Panel {
	switch t := p.table; open := t.Panel.(type) {
	case panel.Content:
		return open()
	case table.Offer:
		return offerQuestion(t, open, p.close)
	case table.Invitation:
		return dailyPanel(t)
	case table.Merge:
		return mergeQuestion(t, open)
	}
	return nil
}

func (p panels) game() view.View { return viewOf(p.table.Match.Plugin.Kind) }

func (p panels) menu() {
	p.open(func() panel.Panel {
		return &panel.Menu{
			Settings: p.table.Settings, SetupHint: p.game().SetupHint, HasCoach: p.game().HasCoach,
			OnAdjust: p.table.Adjust, OnSetup: p.setup, OnRecords: p.records, OnKeys: p.keys, OnBackup: p.backup,
		}
	})
}

func (p panels) rules() {
	p.open(func() panel.Panel {
		return &panel.Rules{Rules: p.game().Rules(p.table.Match.Entry.Rules), OnChange: p.setup}
	})
}

func (p panels) setup() {
	dealer := p.table.Dealer()
	from, fields := dealer.Setup(), func(draft table.Setup, change func(table.Setup)) panel.Fields {
		return p.game().Fields(p.table, draft, change)
	}
	p.open(func() panel.Panel {
		return &panel.Setup{From: from, Fields: fields, OnlyRenames: dealer.OnlyRenames, OnDeal: func(setup table.Setup) {
			p.afterDeal()
			dealer.Deal(setup)
		}}
	})
}

func (p panels) opponents() { p.open(func() panel.Panel { return opponentsPanel(p.table, p.setup) }) }

func (p panels) sign() {
	p.open(func() panel.Panel {
		return &panel.Sign{Name: p.table.Settings.Name, OnSend: func(name string) {
			p.table.Adjust(func(s *save.Settings) { s.Name = replay.TidyName(name) })
			p.close()
			p.share()
		}}
	})
}

func (p panels) keys() {
	p.open(func() panel.Panel {
		return &panel.Keys{Keys: keyList(), Letters: !p.table.Settings.NoLetterKeys, OnToggleLetters: func() {
			p.table.Adjust(func(s *save.Settings) { s.NoLetterKeys = !s.NoLetterKeys })
		}}
	})
}

func (p panels) daily() { p.table.SetPanel(table.Invitation{}) }

func (p panels) review() { p.open(p.game().Review(p.table)) }

// records opens when the database has answered or, if that is slow, before.
func (p panels) records() {
	const patience = 60 * time.Millisecond
	var records []stats.Record
	counting, opened := true, false
	open := func() {
		if !opened && p.table.Panel != nil { // the menu may have been closed meanwhile
			p.open(func() panel.Panel { return recordsPanel(p.table, records, counting) })
		}
		opened = true
	}
	p.host.Clock.After(patience, func() { p.do(open) })
	p.table.Data().Records(func(all []stats.Record) {
		records, counting = all, false
		open()
	})
}

func (p panels) backup() {
	data := p.table.Data()
	export := func() {
		_, today := p.host.Clock.Now()
		data.Export(func(file []byte) { p.host.Sharing.SaveFile("card-table-"+today+".json", file) })
	}
	p.open(func() panel.Panel {
		return &panel.Backup{OnExport: export, OnErase: p.erase, OnImport: p.importFile}
	})
}

func (p panels) importFile(file browser.File) {
	data := p.table.Data()
	if file.Size() > save.MaxBackup { // it is refused by its size alone
		data.Import(table.File{Size: file.Size()})
		return
	}
	p.host.Sharing.ReadFile(file, func(text string, ok bool) {
		p.do(func() { data.Import(table.File{Text: text, Size: file.Size(), Unread: !ok}) })
	})
}

func (p panels) erase() {
	p.open(func() panel.Panel {
		return &panel.Question{
			Heading: words.EraseTitle, Text: words.EraseText.String(),
			No:  panel.Answer{ID: "keepAll", Label: words.KeepThem, OnPress: p.backup},
			Yes: panel.Answer{ID: "eraseAll", Class: "danger", Label: words.Erase, OnPress: p.table.Data().Erase},
		}
	})
}

// share tries the browser's share sheet, and falls back on a panel.
func (p panels) share() {
	text, fragment := p.table.Share()
	link := p.host.Address.LinkTo(fragment)
	p.host.Sharing.Share(text, link, func(copied bool) {
		p.do(func() {
			p.open(func() panel.Panel { return &panel.Share{Message: text + "\n" + link, Copied: copied} })
		})
	})
}
