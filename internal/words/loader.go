package words

// Page holds what the build writes into the page and the manifest, by the name
// that their templates use.
var Page = map[string]Message{
	"Name":        "Card Table",
	"Description": "Play Higher or Lower, Bank It and War in your browser, online or off.",
	"Summary":     "Higher or Lower, Bank It and War, online or off.",
	"Preview":     "Playing cards and stacks of chips on green felt",
	"Loading":     "Loading the game",
	"NoScript":    "Card Table needs JavaScript. Turn it on for this page, then reload.",
}

// Loader holds what the loader says without the engine, by the name that its scripts use.
var Loader = map[string]Message{
	"notLoaded":   "The game did not finish loading. Check your connection, then try again.",
	"tryAgain":    "Try again",
	"unsupported": "Card Table needs a recent browser with WebAssembly turned on.",
	"crashed":     "Something went wrong and the game has stopped. Reload to carry on.",
	"reload":      "Reload",
	"noCardYet":   "The cards are on their way. Guess once you see one.",
	"keptHigher":  "You said higher. The card turns in a moment.",
	"keptLower":   "You said lower. The card turns in a moment.",
	"keptPress":   "Got it. The game is nearly here.",
}
