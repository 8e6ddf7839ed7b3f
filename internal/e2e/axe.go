package e2e

import "os"

// ExpectAccessible fails the test for each breach of WCAG 2.2 AA that axe-core
// finds in the page as it is now. It is for tests that `make audit` runs: those
// with the audit build tag and Audit in their name.
func (p *Page) ExpectAccessible() {
	p.t.Helper()
	for _, violation := range p.axeViolations() {
		p.t.Error(violation)
	}
}

func (p *Page) axeViolations() []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile(os.Getenv("AXE"))
		if err != nil {
			p.t.Fatal("AXE is not the path of axe-core; `make audit` fetches it and sets that")
		}
		p.Run(string(source))
	}
	p.WaitFor(stillness) // Something half faded in would fail on contrast.
	return Eval[[]string](p, `axe
		.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] })
		.then(({ violations }) => violations.flatMap(({ id, nodes }) =>
			nodes.map(({ target, failureSummary }) => id + " at " + target + ": " + failureSummary)))`)
}
