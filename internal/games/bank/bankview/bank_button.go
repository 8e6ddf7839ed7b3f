package bankview

import (
	"cardtable/internal/ui/widget"
	"cardtable/internal/words"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// BankButton banks the pot.
type BankButton struct {
	app.Compo
	Pot    int
	OnBank func()
}

// Render draws the button, which says how much it would bank.
func (c *BankButton) Render() app.UI {
	label := words.Bank.String()
	if c.Pot > 0 {
		label = words.BankPot.With("n", c.Pot)
	}
	return widget.Button("bank", func() { c.OnBank() }).Aria("disabled", c.Pot == 0).Text(label)
}
