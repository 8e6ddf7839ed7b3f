package bankview

import (
	"cardtable/internal/ui/widget"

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
	label := msgBank.String()
	if c.Pot > 0 {
		label = msgBankPot.With("n", c.Pot)
	}
	return widget.Button("bank", func() { c.OnBank() }).Aria("disabled", c.Pot == 0).Text(label)
}
