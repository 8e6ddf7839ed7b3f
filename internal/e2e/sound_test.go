package e2e

import "testing"

var listenToAudio = Before(`window.contexts = []; window.sounds = 0; navigator.audioSession = {};
	window.AudioContext = class extends AudioContext {
		constructor() { super(); contexts.push(this) }
		createBufferSource() { sounds++; return super.createBufferSource() }
	}`)

func TestSoundWaitsForAGestureResumesAndMutes(t *testing.T) {
	t.Parallel()
	page := Open(t, warLink, ReducedMotion, listenToAudio)
	page.playFlips(1)
	same(t, "audio before a gesture", Eval[int](page, "contexts.length"), 0)

	page.Click("#stopAtWar")
	page.WaitFor(`contexts[0]?.state === "running"`)
	same(t, "mixes with music", Eval[string](page, "navigator.audioSession.type"), "ambient")
	page.Run("contexts[0].suspend()")
	page.Click("#stopAtWar")
	page.WaitFor(`contexts[0].state === "running"`)
	page.WaitFor(`contexts[0].state === "suspended"`) // by the game itself, in the silence
	page.playFlips(1)
	page.WaitFor(`sounds > 0 && contexts[0].state === "running"`)
	page.Click("#skip")

	page.Press("m")
	page.Reload()
	same(t, "muted after a reload", page.Attr("#mute", "aria-pressed"), "true")
	page.clickAll("#playAgain", "#flip")
	page.waitMoves(1)
	same(t, "audio while muted", Eval[int](page, "contexts.length"), 0)
}

func TestGameGoesOnWithoutAudio(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{`delete window.AudioContext`, `AudioContext.prototype.createBuffer = () => { throw new Error("no") }`} {
		page := Open(t, warLink, ReducedMotion, Before(fault))
		page.clickAll("#flip", "#mute", "#mute", "#flip")
		page.waitMoves(2)
	}
}
