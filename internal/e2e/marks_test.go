package e2e

import "testing"

func TestPracticeIsMarkedLegiblyOnASmallPhone(t *testing.T) {
	t.Parallel()
	const fits = `(({ clientHeight, scrollHeight }) => clientHeight > 0 && scrollHeight <= clientHeight + 1)(
		document.querySelector(".motto"))`
	page := Open(t, "", Viewport(320, 568), ReducedMotion)
	// Bank It draws each new heading in the other of two elements.
	for _, link := range []string{
		"#seed=daily-2020-01-01", "#game=bank&seed=daily-2020-01-01", "#game=bank&seed=daily-2020-01-02",
	} {
		page.SetFragment(link)
		page.waitStill()
		same(t, link+": the mark fits", Eval[bool](page, fits), true)
	}
}
